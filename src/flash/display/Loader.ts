import { nameClass } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import { Event } from "../events/Event.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import type { UncaughtErrorEvents } from "../events/UncaughtErrorEvents.ts";
import { Download } from "../net/loading/Download.ts";
import type { URLRequest } from "../net/URLRequest.ts";
import type { LoaderContext } from "../system/LoaderContext.ts";
import type { Runtime } from "../system/runtime.ts";
import { ByteArray } from "../utils/ByteArray.ts";
import { Bitmap } from "./Bitmap.ts";
import { decodeImageFile } from "./bitmap/image-file.ts";
import type { DisplayObject } from "./DisplayObject.ts";
import { DisplayObjectContainer } from "./DisplayObjectContainer.ts";
import { LoaderInfo, type LoadFacts, SWF_TYPE } from "./LoaderInfo.ts";
import { frameSteps } from "./tree/frame-steps.ts";

/** @internal What a file turned out to be. */
export interface Loaded {
  readonly width: number;
  readonly height: number;
  readonly frameRate?: number;
  readonly classes?: LoadFacts["classes"];
  /** `attach` gets the content before any of its own code runs. */
  make(attach: (content: DisplayObject) => void): DisplayObject;
}

/** @internal Set if the program was ported with SWFs to load. It gives nothing for any other file. */
export const portedMovies: { open?(file: Uint8Array): Promise<Loaded | undefined> } = {};

type Opened = Loaded & Pick<LoadFacts, "bytes" | "contentType">;

async function open(file: Blob): Promise<Opened> {
  const bytes = ByteArray.from(await file.arrayBuffer());
  const contentType = { 255: "image/jpeg", 137: "image/png", 71: "image/gif" }[bytes.$bytes()[0]] ?? SWF_TYPE;
  if (!/^[FCZ]WS$/.test(await file.slice(0, 3).text())) return { ...(await openImage(file)), bytes, contentType };
  const movie = await portedMovies.open?.(bytes.$bytes());
  if (movie) return { ...movie, bytes, contentType };
  console.warn("A SWF can be loaded only if it was in the project, just as it is now, when that was ported.");
  throw new TypeError();
}

async function openImage(file: Blob): Promise<Loaded> {
  const pixels = await decodeImageFile(file);
  const make: Loaded["make"] = (attach) => {
    const bitmap = new Bitmap(pixels);
    attach(bitmap);
    return bitmap;
  };
  return { width: pixels.width, height: pixels.height, make };
}

/** Resolves once the movie has played a frame. */
function nextFrame({ broadcasts }: Runtime): Promise<void> {
  const listener = new EventDispatcher();
  broadcasts.setMember(Event.ENTER_FRAME, listener, true);
  return new Promise((resolve) => {
    listener.addEventListener(Event.ENTER_FRAME, () => {
      broadcasts.setMember(Event.ENTER_FRAME, listener, false);
      resolve();
    });
  });
}

/** Loads an image or one of the project's SWFs, and shows it. The events come from `contentLoaderInfo`. */
export class Loader extends DisplayObjectContainer {
  readonly #info: LoaderInfo = new LoaderInfo(this);
  #download: Download<Opened> | null = null;

  get contentLoaderInfo(): LoaderInfo {
    return this.#info;
  }

  /** The image as a Bitmap, or the root of the SWF; null until it has loaded. */
  get content(): DisplayObject {
    return this.#info.content;
  }

  /** An error in a loaded SWF's code goes to the movie's own `uncaughtErrorEvents`, not to these. */
  get uncaughtErrorEvents(): UncaughtErrorEvents {
    return this.#info.uncaughtErrorEvents;
  }

  load(request: URLRequest, _context: LoaderContext | null = null): void {
    requireArgument(request, "request");
    this.#start(request);
  }

  /** Loads a file that is already in memory. It too finishes later. */
  loadBytes(bytes: ByteArray, _context: LoaderContext | null = null): void {
    requireArgument(bytes, "bytes");
    this.#start(new Blob([bytes.$bytes() as BlobPart]));
  }

  close(): void {
    this.#download?.cancel();
  }

  unload(): void {
    const { content } = this.#info;
    this.#info.$facts = {};
    if (content?.$parent === this) super.removeChild(content);
    if (content) this.#info.dispatchEvent(new Event(Event.UNLOAD));
  }

  unloadAndStop(_gc: boolean = true): void {
    const { content } = this.#info;
    if (content instanceof DisplayObjectContainer) content.stopAllMovieClips();
    this.close();
    this.unload();
  }

  #start(source: URLRequest | Blob): void {
    this.close();
    this.unload();
    const info = this.#info;
    const address = source instanceof Blob ? "" : source.url;
    const runtime = this.$actingRuntime();
    const frame = runtime && nextFrame(runtime);
    this.#download = new Download(info, source, {
      notFound: [2035, "URL Not Found."],
      unreadable: [2124, "Loaded file is an unknown type."],
      async decode(file) {
        const opened = await open(file);
        // Flash finishes a load at the end of a frame, and programs count on their ENTER_FRAME having run by then.
        if (runtime?.clock.running) await frame;
        return opened;
      },
      progress: (bytesLoaded, bytesTotal) => Object.assign(info.$facts, { bytesLoaded, bytesTotal }),
      finish: ({ make, ...facts }) => {
        const { href: url, searchParams } = new URL(address, document.baseURI);
        const parameters = address && facts.contentType === SWF_TYPE ? Object.fromEntries(searchParams) : {};
        Object.assign(info.$facts, facts, { url, parameters });
        const content = make((born) => Object.assign(born, { $loaderInfo: info }));
        info.$facts.content = content;
        super.addChild(content);
        // The scripts of a movie's first frame have run by INIT.
        frameSteps.director?.runScripts(this.$runtime);
        info.dispatchEvent(new Event(Event.INIT));
      },
    });
  }
}

nameClass(Loader, "flash.display::Loader");
