import { nameClass } from "../../as3/declarations.ts";
import { numberedError } from "../../as3/errors.ts";
import { IOError } from "../errors/IOError.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import { Download } from "./loading/Download.ts";
import { InputStream } from "./loading/InputStream.ts";
import type { URLRequest } from "./URLRequest.ts";

/** Loads a file, which can be read as it arrives. It ends, always later, in COMPLETE or IO_ERROR. */
export class URLStream extends InputStream {
  #download: Download<void> | null = null;

  /** True from `load` until `close` or a failure. */
  get connected(): boolean {
    return this.#download !== null;
  }

  /** Abandons any load under way. */
  load(request: URLRequest): void {
    this.#reset();
    this.#download = new Download(this, request, {
      notFound: [2032, "Stream Error."],
      receive: (bytes) => this.$append(bytes),
      fail: () => this.#reset(),
    });
  }

  /** Also drops what has not been read. */
  close(): void {
    this.$opened();
    this.#reset();
  }

  /** @internal */
  $opened(): ByteArray {
    if (this.#download) return this.$buffer;
    throw numberedError(IOError, 2029, "This URLStream object does not have a stream opened.", "Call load first.");
  }

  #reset(): void {
    this.#download?.cancel();
    this.#download = null;
    this.$buffer.clear();
  }
}

nameClass(URLStream, "flash.net::URLStream", { description: { implements: ["flash.utils::IDataInput"] } });
