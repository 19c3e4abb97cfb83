import { premultiply, swapRedAndBlue, toArgb } from "../bitmap/color.ts";

/** Changes each pixel of an image in place. R, G, B and A read as the word 0xAABBGGRR. */
export function mapPixels({ data }: ImageData, change: (pixel: number) => number): void {
  const pixels = new Int32Array(data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = change(pixels[i]);
}

export function premultiplyImage(image: ImageData): void {
  mapPixels(image, premultiply);
}

/** A canvas takes its colours not multiplied by their alpha. */
export function unmultiplyImage(image: ImageData): void {
  mapPixels(image, (pixel) => swapRedAndBlue(toArgb(pixel)));
}
