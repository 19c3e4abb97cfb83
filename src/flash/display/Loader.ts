import { requireArgument } from "../../as3/errors.ts";
import { Event } from "../events/Event.ts";
import { Download } from "../net/loading/Download.ts";
import type { URLRequest } from "../net/URLRequest.ts";
import type { LoaderContext } from "../system/LoaderContext.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import { Bitmap } from "./Bitmap.ts";
import type { BitmapData } from "./BitmapData.ts";
import { decodeImageFile } from "./bitmap/image-file.ts";
import type { DisplayObject } from "./DisplayObject.ts";
import { DisplayObjectContainer } from "./DisplayObjectContainer.ts";
import { LoaderInfo } from "./LoaderInfo.ts";

/** Loads an image and shows it. The events come from `contentLoaderInfo`. A SWF file ends in IO_ERROR #2124. */
export class Loader extends DisplayObjectContainer {
  readonly #info: LoaderInfo = new LoaderInfo(this);
  #download: Download<BitmapData> | null = null;

  get contentLoaderInfo(): LoaderInfo {
    return this.#info;
  }

  /** The image as a Bitmap; null until it has loaded. */
  get content(): DisplayObject {
    return this.#info.content;
  }

  load(request: URLRequest, _context: LoaderContext | null = null): void {
    requireArgument(request, "request");
    this.#start(request);
  }

  /** Decodes an image file that is already in memory. It too finishes later. */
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
    this.close();
    this.unload();
  }

  #start(source: URLRequest | Blob): void {
    this.unloadAndStop();
    const info = this.#info;
    const address = source instanceof Blob ? "" : source.url;
    this.#download = new Download(info, source, {
      notFound: [2035, "URL Not Found."],
      unreadable: [2124, "Loaded file is an unknown type."],
      decode: decodeImageFile,
      progress: (bytesLoaded, bytesTotal) => Object.assign(info.$facts, { bytesLoaded, bytesTotal }),
      finish: (bitmapData) => {
        const content = Object.assign(new Bitmap(bitmapData), { $loaderInfo: info });
        const url = new URL(address, document.baseURI).href;
        Object.assign(info.$facts, { url, content, width: bitmapData.width, height: bitmapData.height });
        super.addChild(content);
        info.dispatchEvent(new Event(Event.INIT));
      },
    });
  }
}
