import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";
import { ClipboardFormats } from "./ClipboardFormats.ts";

let general: Clipboard | undefined;

/** Data to copy and paste. Of `generalClipboard`, only plain text passes to and from other programs. */
export class Clipboard {
  /** @internal By format. The player fills it from the browser's before each PASTE. */
  readonly $data: Map<string, unknown> = new Map();

  static get generalClipboard(): Clipboard {
    general ??= new Clipboard();
    return general;
  }

  get formats(): string[] {
    return [...this.$data.keys()];
  }

  hasFormat(format: string): boolean {
    return this.$data.has(format);
  }

  /** Null if there is none. */
  getData(format: string, _transferMode: string = "originalPreferred"): Untyped {
    return this.$data.get(format) ?? null;
  }

  setData(format: string, data: unknown, _serializable: boolean = true): boolean {
    this.$data.set(format, data);
    if (this === general && format === ClipboardFormats.TEXT_FORMAT) {
      globalThis.navigator?.clipboard
        ?.writeText(String(data))
        .catch((error) => console.warn(`The clipboard was not set: ${error}`));
    }
    return true;
  }

  clearData(format: string): void {
    this.$data.delete(format);
  }

  clear(): void {
    this.$data.clear();
  }
}

nameClass(Clipboard, "flash.desktop::Clipboard");
