import { nameClass } from "../../as3/declarations.ts";
import { numberedError } from "../../as3/errors.ts";
import { SecurityError } from "../../as3/exceptions.ts";
import type { uint } from "../../as3/types.ts";
import { Clipboard } from "../desktop/Clipboard.ts";
import { ClipboardFormats } from "../desktop/ClipboardFormats.ts";

/** Statistics panels ask on every frame, and the browser takes a twentieth of a millisecond to answer. */
const FRESH_FOR = 100;
let reading = { time: -Infinity, usedJSHeapSize: 0, totalJSHeapSize: 0 };

/** Only Chromium's browsers tell a page the size of its heap. */
function heap(): typeof reading {
  const time = performance.now();
  if (time - reading.time > FRESH_FOR) {
    const { usedJSHeapSize = 0, totalJSHeapSize = 0 } = Reflect.get(performance, "memory") ?? {};
    reading = { time, usedJSHeapSize, totalJSHeapSize };
  }
  return reading;
}

/** Memory figures, in bytes, for the whole page. They are 0 in a browser that does not give them. */
export class System {
  /** Has no effect: text is read as Unicode. */
  static useCodePage: boolean = false;
  /** Trackers put this in their user agent if it is not empty. No AVM is running here. */
  static readonly vmVersion: string = "";

  static get totalMemory(): uint {
    return heap().usedJSHeapSize >>> 0;
  }

  static get totalMemoryNumber(): number {
    return heap().usedJSHeapSize;
  }

  static get freeMemory(): number {
    return heap().totalJSHeapSize - heap().usedJSHeapSize;
  }

  static get privateMemory(): number {
    return heap().totalJSHeapSize;
  }

  /** Has no effect, as in the release Flash Player. */
  static gc(): void {}

  /** Has no effect: XML is collected like anything else. */
  static disposeXML(_node: unknown): void {}

  /** Always throws #2017, as in a browser's Flash Player. */
  static exit(_code: uint): void {
    throw numberedError(SecurityError, 2017, "Only trusted local files may cause the Flash Player to exit.");
  }

  /** Has no effect: a page has no say in when garbage is collected. */
  static pauseForGCIfCollectionImminent(_imminence: number = 0.75): void {}

  /** A browser allows this only just after a click or a key. */
  static setClipboard(string: string): void {
    Clipboard.generalClipboard.setData(ClipboardFormats.TEXT_FORMAT, string);
  }
}

nameClass(System, "flash.system::System");
