import { requireArgument, wrongType } from "../../../as3/errors.ts";
import type { BitmapData } from "../../display/BitmapData.ts";
import { type ImageSource, pixelsOfImage, sizeOfImage } from "../../display/bitmap/image.ts";

/** A BitmapData, or one of the web's own pictures: an ImageBitmap, an image element, a canvas or ImageData. */
export type Picture = BitmapData | ImageSource;

/** Premultiplied RGBA bytes, top row first. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

const isPicture = (source: unknown): boolean =>
  Object(source).$pixels !== undefined || /Image|Canvas|Video/.test(Object.prototype.toString.call(source));

export function pixelsOf(source: Picture): Pixels {
  requireArgument(source, "source");
  if (!isPicture(source)) throw wrongType(source, "flash.display.BitmapData");
  if ("$pixels" in source) return { pixels: source.$pixels(), width: source.width, height: source.height };
  const [width, height] = sizeOfImage(source);
  return { pixels: new Uint8Array(pixelsOfImage(source, width, height, true).buffer), width, height };
}

/** Flash neither scales nor refuses a picture of another size: it takes the top left, and leaves the rest clear. */
export function fitPixels(
  { pixels, width: fullWidth, height: fullHeight }: Pixels,
  width: number,
  height: number,
): Uint8Array {
  if (fullWidth === width && fullHeight >= height) return pixels.subarray(0, width * height * 4);
  const fitted = new Uint8Array(width * height * 4);
  const rowBytes = Math.min(width, fullWidth) * 4;
  for (let row = 0; row < Math.min(height, fullHeight); row++) {
    const start = row * fullWidth * 4;
    fitted.set(pixels.subarray(start, start + rowBytes), row * width * 4);
  }
  return fitted;
}
