import { nameClass } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import { Event } from "../events/Event.ts";
import { locate } from "../net/loading/address.ts";
import { Download } from "../net/loading/Download.ts";
import { InputStream } from "../net/loading/InputStream.ts";
import { after, currentClock } from "../system/clock.ts";
import { currentRuntime } from "../system/runtime.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import type { File } from "./File.ts";
import { FileMode } from "./FileMode.ts";
import { fileSystemError } from "./files/errors.ts";
import { fetchAtOnce } from "./files/fetch-at-once.ts";
import { listedEntry } from "./files/listing.ts";

/** Reads one of the application's files. */
export class FileStream extends InputStream {
  #isOpen: boolean = false;
  #download: Download<void> | null = null;

  get position(): number {
    return this.$buffer.position;
  }
  set position(value: number) {
    this.$buffer.position = value;
  }

  /** Holds up the page until the whole file is there. */
  open(file: File, fileMode: string): void {
    this.#prepare(file, fileMode);
    const bytes = fetchAtOnce(locate(file.url, currentRuntime()), listedEntry(file.nativePath.slice(1))?.size);
    if (!bytes) throw fileSystemError(3003, { hint: `${file.url} was not found.` });
    this.$append(bytes);
    this.#isOpen = true;
  }

  /** Ends in COMPLETE or IO_ERROR. */
  openAsync(file: File, fileMode: string): void {
    this.#prepare(file, fileMode);
    this.#download = new Download(this, file.$source(), {
      notFound: [3003, "File or directory does not exist."],
      receive: (bytes) => this.$append(bytes),
    });
    this.#isOpen = true;
  }

  /** After `openAsync`, it ends in CLOSE. */
  close(): void {
    if (this.#download) after(currentClock(), 0, () => this.dispatchEvent(new Event(Event.CLOSE)));
    this.#download?.cancel();
    this.#download = null;
    this.#isOpen = false;
    this.$buffer.clear();
  }

  /** @internal */
  $opened(): ByteArray {
    if (this.#isOpen) return this.$buffer;
    throw fileSystemError(2029, { hint: "Call open first." });
  }

  #prepare(file: File, fileMode: string): void {
    requireArgument(file, "file");
    if (fileMode !== FileMode.READ) {
      throw fileSystemError(3001, { hint: `A file cannot be opened to ${fileMode}. Keep data in a SharedObject.` });
    }
    this.close();
  }
}

nameClass(FileStream, "flash.filesystem::FileStream", {
  description: { implements: ["flash.utils::IDataInput", "flash.utils::IDataOutput"] },
});
