import { clampByte, premultiply, swapRedAndBlue, toArgb } from "../bitmap/color.ts";

/** An image's live pixels. R, G, B and A read as the word 0xAABBGGRR. */
export function wordsOf({ data }: ImageData): Int32Array {
  return new Int32Array(data.buffer);
}

export function mapPixels(image: ImageData, change: (pixel: number) => number): void {
  const pixels = wordsOf(image);
  for (let i = 0; i < pixels.length; i++) pixels[i] = change(pixels[i]);
}

export function premultiplyImage(image: ImageData): void {
  mapPixels(image, premultiply);
}

/** A canvas takes its colours not multiplied by their alpha. */
export function unmultiplyImage(image: ImageData): void {
  mapPixels(image, (pixel) => swapRedAndBlue(toArgb(pixel)));
}

/** A colour and an alpha from 0 to 1, as such a word. */
export function wordOf(color: number, alpha: number): number {
  return swapRedAndBlue(color & 0xffffff) | (clampByte(alpha * 255) << 24);
}
