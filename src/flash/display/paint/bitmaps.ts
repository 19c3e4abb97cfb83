import type { BitmapData } from "../BitmapData.ts";
import { OPAQUE } from "../bitmap/color.ts";
import { createCanvas } from "./canvas.ts";
import { mapPixels, unmultiplyImage } from "./pixels.ts";

interface Copy {
  readonly canvas: OffscreenCanvasRenderingContext2D;
  readonly pixels: ImageData;
  version: number;
}

const copies: WeakMap<BitmapData, Copy> = /* @__PURE__ */ new WeakMap();

let watching: BitmapWatch | null = null;

/** The bitmaps that went into a picture. A BitmapData tells no one of a change, so the picture has to ask. */
export class BitmapWatch {
  readonly #bitmaps: BitmapData[] = [];
  readonly #versions: number[] = [];

  /** Runs `paint`, noting each bitmap that it draws. */
  static during(paint: () => void): BitmapWatch {
    const outer = watching;
    const watch = new BitmapWatch();
    watching = watch;
    try {
      paint();
    } finally {
      watching = outer;
    }
    return watch;
  }

  get isStale(): boolean {
    for (let i = 0; i < this.#bitmaps.length; i++) if (this.#bitmaps[i].$version !== this.#versions[i]) return true;
    return false;
  }

  add(bitmap: BitmapData): void {
    if (this.#bitmaps.at(-1) === bitmap) return;
    this.#bitmaps.push(bitmap);
    this.#versions.push(bitmap.$version);
  }

  /** Notes that this picture is going into the one being painted. */
  passOn(): void {
    for (const bitmap of this.#bitmaps) watching?.add(bitmap);
  }
}

/** A bitmap's pixels in a form that a canvas can draw; null once it is disposed. */
export function imageOf(bitmap: BitmapData): OffscreenCanvas | null {
  if (bitmap.$disposed) return null;
  watching?.add(bitmap);
  const { width, height } = bitmap;
  const copy = copies.get(bitmap) ?? {
    canvas: createCanvas(width, height),
    pixels: new ImageData(width, height),
    version: NaN,
  };
  copies.set(bitmap, copy);
  if (copy.version !== bitmap.$version) {
    copy.pixels.data.set(bitmap.$pixels());
    // `threshold` can leave an opaque bitmap with alpha that is never shown.
    if (bitmap.transparent) unmultiplyImage(copy.pixels);
    else mapPixels(copy.pixels, (pixel) => pixel | OPAQUE);
    copy.canvas.putImageData(copy.pixels, 0, 0);
    copy.version = bitmap.$version;
  }
  return copy.canvas.canvas;
}
