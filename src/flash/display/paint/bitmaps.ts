import type { BitmapData } from "../BitmapData.ts";
import { OPAQUE } from "../bitmap/color.ts";
import type { Surface } from "../bitmap/surface.ts";
import { Bounds } from "../tree/Bounds.ts";
import { createCanvas } from "./canvas.ts";
import { mapPixels, unmultiplyImage } from "./pixels.ts";

interface Copy {
  readonly canvas: OffscreenCanvasRenderingContext2D;
  readonly pixels: ImageData;
  version: number;
  clamped?: Clamped;
}

/** A bitmap with its outer pixels stretched, whose top left is at (`left`, `top`) of the bitmap's own. */
interface Clamped {
  readonly image: OffscreenCanvas;
  readonly left: number;
  readonly top: number;
}

/** How far outer pixels are stretched at most. */
const WIDEST_MARGIN = 2048;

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
    copy.clamped = undefined;
  }
  return copy.canvas.canvas;
}

/** A canvas pattern cannot clamp, so this stretches a bitmap's edges to cover `area`, and a pixel more for smoothing. */
export function clampedImageOf(bitmap: BitmapData, area: Bounds): Clamped | null {
  const source = imageOf(bitmap);
  const copy = copies.get(bitmap);
  if (!source || !copy) return null;
  const whole = (): Bounds => Bounds.of(0, 0, source.width, source.height);
  const needed = whole().add(area).roundOut(1).intersect(whole().roundOut(WIDEST_MARGIN));
  if (copy.clamped) {
    const held = Bounds.of(copy.clamped.left, copy.clamped.top, copy.clamped.image.width, copy.clamped.image.height);
    if (held.toRectangle().containsRect(needed.toRectangle())) return copy.clamped;
    needed.add(held);
  }
  const { left, top, right, bottom } = needed;
  const canvas = createCanvas(right - left, bottom - top);
  canvas.imageSmoothingEnabled = false;
  /** Where each of three bands starts and how long it is, in the bitmap and in the result. */
  const bands = (size: number, start: number, end: number): number[][] => [
    [0, 1, 0, -start],
    [0, size, -start, size],
    [size - 1, 1, size - start, end - size],
  ];
  for (const [x, width, toX, toWidth] of bands(source.width, left, right)) {
    for (const [y, height, toY, toHeight] of bands(source.height, top, bottom)) {
      canvas.drawImage(source, x, y, width, height, toX, toY, toWidth, toHeight);
    }
  }
  copy.clamped = { image: canvas.canvas, left, top };
  return copy.clamped;
}

/** A bitmap's own pixels, for a painter that reads them itself; null once it is disposed. */
export function surfaceOf(bitmap: BitmapData): Surface | null {
  if (bitmap.$disposed) return null;
  watching?.add(bitmap);
  const { width, height, transparent } = bitmap;
  return { width, height, transparent, pixels: new Int32Array(bitmap.$pixels().buffer), half: undefined };
}
