import type { Art, BitmapSymbol } from "../art/format.ts";
import { Library } from "../flash/display/art/Library.ts";
import { BitmapData } from "../flash/display/BitmapData.ts";
import { decodeImageFile } from "../flash/display/bitmap/image-file.ts";
import { DisplayObject } from "../flash/display/DisplayObject.ts";
import type { Loaded } from "../flash/display/Loader.ts";
import { Sound } from "../flash/media/Sound.ts";
import { type Clip, decodeSound } from "../flash/media/sound/Clip.ts";
import { type Class, link } from "../flash/system/link.ts";
import { ByteArray } from "../flash/utils/ByteArray.ts";
import { embedFont, fillBytes } from "./embed.ts";
import { preload } from "./preload.ts";

type Bytes = Uint8Array<ArrayBuffer>;

function decoderFor(file: string): [kind: string, decode: (bytes: Bytes) => unknown] {
  if (/\.(png|jpg|gif)$/.test(file)) return ["an image", (bytes) => decodeImageFile(new Blob([bytes]))];
  if (/\.(mp3|wav)$/.test(file)) return ["a sound", decodeSound];
  return ["bytes", (bytes) => bytes];
}

/** The symbols of a SWF, as porting converted them. They are ready after `mount` or `embedsLoaded`. */
export class EmbeddedArt {
  readonly #files: Map<string, () => unknown> = new Map();
  readonly #classes: Map<string, Class> = new Map();
  readonly #loaded: () => { art: Art; library: Library };

  /** @internal */
  constructor(url: string | URL, files: Record<string, string | URL>) {
    for (const [file, address] of Object.entries(files)) {
      if (!file.endsWith(".otf")) this.#files.set(file, preload(address, ...decoderFor(file)));
    }
    this.#loaded = preload(url, "art", (bytes) => {
      const art: Art = JSON.parse(new TextDecoder().decode(bytes));
      if (art.version !== 1) throw new Error(`it is of version ${art.version}, and this Molehill reads version 1`);
      for (const font of Object.values(art.symbols)) {
        if (font.kind === "font" && font.file) embedFont(files[font.file], font.name, font);
      }
      const library = new Library(art, {
        bitmap: (symbol) => this.#bitmap(symbol),
        sound: (file) => this.#file<Clip>(file),
        classNamed: (name) => this.#classes.get(name),
      });
      return { art, library };
    });
  }

  /** Makes the instances of a class, and of its subclasses, start as the symbol. A timeline then uses that class. */
  link<Linked extends Class>(linkedClass: Linked, name: string): Linked {
    this.#classes.set(name, linkedClass);
    link(linkedClass, (instance) => this.#fill(instance, name));
    return linkedClass;
  }

  /** @internal */
  $asMovie(classes: Record<string, Class>): Loaded {
    for (const [name, linkedClass] of Object.entries(classes)) this.#classes.set(name, linkedClass);
    const { art, library } = this.#loaded();
    const { width, height, frameRate } = art;
    return { width, height, frameRate, classes, make: (attach) => library.make("0", attach) };
  }

  #fill(instance: object, name: string): unknown {
    const { art, library } = this.#loaded();
    const id = art.names[name];
    const symbol = art.symbols[id];
    if (!symbol) throw new Error(`The art has no symbol called "${name}".`);
    if (instance instanceof DisplayObject) library.fill(instance, id);
    else if (symbol.kind === "font") return symbol;
    else if (symbol.kind === "bitmap") return library.bitmap(id);
    else if (symbol.kind === "sound" && symbol.file && instance instanceof Sound)
      instance.$take(this.#file(symbol.file));
    else if (symbol.kind === "binary" && instance instanceof ByteArray) fillBytes(instance, this.#file(symbol.file));
    return undefined;
  }

  #file<Contents>(name: string): Contents {
    return (this.#files.get(name) as () => Contents)();
  }

  #bitmap({ file, alpha, transparent }: BitmapSymbol): BitmapData {
    const image = this.#file<BitmapData>(file);
    if (!alpha && image.transparent === transparent) return image;
    const bitmap = new BitmapData(image.width, image.height, transparent);
    const pixels = bitmap.$pixels();
    pixels.set(image.$pixels());
    const grey = alpha && this.#file<BitmapData>(alpha).$pixels();
    // JPEG's losses can leave a premultiplied colour above its alpha.
    if (grey) for (let i = 0; i < pixels.length; i++) pixels[i] = Math.min(pixels[i], grey[i & ~3]);
    return bitmap;
  }
}

/** Starts to load a SWF's converted art: its `art.json`, and the files that this names. */
export function embedArt(url: string | URL, files: Record<string, string | URL> = {}): EmbeddedArt {
  return new EmbeddedArt(url, files);
}
