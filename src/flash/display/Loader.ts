import { nameClass } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import { Event } from "../events/Event.ts";
import { Download } from "../net/loading/Download.ts";
import type { URLRequest } from "../net/URLRequest.ts";
import type { LoaderContext } from "../system/LoaderContext.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import { Bitmap } from "./Bitmap.ts";
import { decodeImageFile } from "./bitmap/image-file.ts";
import type { DisplayObject } from "./DisplayObject.ts";
import { DisplayObjectContainer } from "./DisplayObjectContainer.ts";
import { LoaderInfo } from "./LoaderInfo.ts";
import { frameSteps } from "./tree/frame-steps.ts";

/** @internal What a file turned out to be. */
export interface Loaded {
  readonly width: number;
  readonly height: number;
  readonly frameRate?: number;
  /** `attach` gets the content before any of its own code runs. */
  make(attach: (content: DisplayObject) => void): DisplayObject;
}

/** @internal Set if the program was ported with SWFs to load. It gives nothing for any other file. */
export const portedMovies: { open?(file: Blob): Promise<Loaded | undefined> } = {};

async function open(file: Blob): Promise<Loaded> {
  if (/^[FCZ]WS$/.test(await file.slice(0, 3).text())) {
    const movie = await portedMovies.open?.(file);
    if (movie) return movie;
    console.warn("A SWF can be loaded only if it was in the project, just as it is now, when that was ported.");
  }
  const pixels = await decodeImageFile(file);
  const make: Loaded["make"] = (attach) => {
    const bitmap = new Bitmap(pixels);
    attach(bitmap);
    return bitmap;
  };
  return { width: pixels.width, height: pixels.height, make };
}

/** Loads an image or one of the project's SWFs, and shows it. The events come from `contentLoaderInfo`. */
export class Loader extends DisplayObjectContainer {
  readonly #info: LoaderInfo = new LoaderInfo(this);
  #download: Download<Loaded> | null = null;

  get contentLoaderInfo(): LoaderInfo {
    return this.#info;
  }

  /** The image as a Bitmap, or the root of the SWF; null until it has loaded. */
  get content(): DisplayObject {
    return this.#info.content;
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
    this.#download = new Download(info, source, {
      notFound: [2035, "URL Not Found."],
      unreadable: [2124, "Loaded file is an unknown type."],
      decode: open,
      progress: (bytesLoaded, bytesTotal) => Object.assign(info.$facts, { bytesLoaded, bytesTotal }),
      finish: ({ make, ...facts }) => {
        Object.assign(info.$facts, facts, { url: new URL(address, document.baseURI).href });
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
