import { nameClass } from "../../as3/declarations.ts";
import type { BitmapData } from "./BitmapData.ts";
import { DisplayObject } from "./DisplayObject.ts";
import { acceptedValue } from "./errors.ts";
import { PixelSnapping } from "./PixelSnapping.ts";
import { imageOf } from "./paint/bitmaps.ts";
import type { Canvas2D } from "./paint/canvas.ts";
import { Bounds } from "./tree/Bounds.ts";

/** Shows a BitmapData, and follows the changes to its pixels. An embedded image is one. */
export class Bitmap extends DisplayObject {
  #bitmapData: BitmapData | null;
  #pixelSnapping: PixelSnapping;
  #smoothing: boolean;

  constructor(bitmapData: BitmapData | null = null, pixelSnapping: string = "auto", smoothing: boolean = false) {
    super();
    this.#bitmapData = bitmapData;
    this.#pixelSnapping = acceptedValue(PixelSnapping, pixelSnapping, "pixelSnapping");
    this.#smoothing = smoothing;
    this.$content = { $bounds: () => this.#bounds(), $paint: (canvas, pixelScale) => this.#paint(canvas, pixelScale) };
    this.$link?.();
  }

  /** Null if there is none. */
  get bitmapData(): BitmapData {
    return this.#bitmapData as BitmapData;
  }
  set bitmapData(value: BitmapData | null) {
    if (value === this.#bitmapData) return;
    this.#bitmapData = value;
    this.$changed();
  }

  get pixelSnapping(): string {
    return this.#pixelSnapping;
  }
  set pixelSnapping(value: string) {
    this.#pixelSnapping = acceptedValue(PixelSnapping, value, "pixelSnapping");
    this.$changed();
  }

  /** Whether pixels are blended when the bitmap is scaled or turned. */
  get smoothing(): boolean {
    return this.#smoothing;
  }
  set smoothing(value: boolean) {
    this.#smoothing = value;
    this.$changed();
  }

  /** @internal Whether it looks like anything other than its pixels, colour and blend mode aside. */
  $hasEffects(): boolean {
    const { filters, mask, scrollRect, opaqueBackground } = this.$effects;
    return filters.length > 0 || Boolean(mask ?? scrollRect) || opaqueBackground !== null;
  }

  #bounds(): Bounds {
    const data = this.#bitmapData;
    return data && !data.$disposed ? Bounds.of(0, 0, data.width, data.height) : new Bounds();
  }

  #paint(canvas: Canvas2D, pixelScale: number): void {
    const image = this.#bitmapData && imageOf(this.#bitmapData);
    if (!image) return;
    const { a, b, c, d, e, f } = canvas.getTransform();
    const isUnscaled = b === 0 && c === 0 && [a, d].every((scale) => Math.abs(scale / pixelScale - 1) <= 0.001);
    if (this.#pixelSnapping === "always" || (this.#pixelSnapping === "auto" && isUnscaled)) {
      canvas.setTransform(a, b, c, d, Math.round(e), Math.round(f));
    }
    canvas.imageSmoothingEnabled = this.#smoothing;
    canvas.drawImage(image, 0, 0);
  }
}

nameClass(Bitmap, "flash.display::Bitmap");
