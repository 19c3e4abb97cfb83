import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { ByteArray } from "../utils/ByteArray.ts";
import { Download } from "./loading/Download.ts";
import { URLLoaderDataFormat } from "./URLLoaderDataFormat.ts";
import type { URLRequest } from "./URLRequest.ts";
import { URLVariables } from "./URLVariables.ts";

/** Loads a file as text, bytes or variables. It ends, always later, in COMPLETE or IO_ERROR. */
export class URLLoader extends EventDispatcher {
  #download: Download<ByteArray> | null = null;
  /** What was loaded, in the form that `dataFormat` names. */
  data: Untyped;
  /** A URLLoaderDataFormat. */
  dataFormat: string = URLLoaderDataFormat.TEXT;
  bytesLoaded: uint = 0;
  bytesTotal: uint = 0;

  constructor(request: URLRequest | null = null) {
    super();
    if (request) this.#load(request);
  }

  /** Abandons any load under way. */
  load(request: URLRequest): void {
    this.#load(request);
  }

  close(): void {
    this.#download?.cancel();
  }

  #load(request: URLRequest): void {
    this.#download?.cancel();
    this.#download = new Download(this, request, {
      notFound: [2032, "Stream Error."],
      decode: async (file) => ByteArray.from(await file.arrayBuffer()),
      progress: (bytesLoaded, bytesTotal) => Object.assign(this, { bytesLoaded, bytesTotal }),
      finish: (bytes) => {
        if (this.dataFormat === URLLoaderDataFormat.BINARY) this.data = bytes;
        else if (this.dataFormat === URLLoaderDataFormat.VARIABLES) this.data = new URLVariables(bytes.toString());
        else this.data = bytes.toString();
      },
    });
  }
}

nameClass(URLLoader, "flash.net::URLLoader");
