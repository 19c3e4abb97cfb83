/** Multiplies RGBA colours by their alpha, in place. */
export function premultiply(pixels: Uint8ClampedArray): void {
  for (let i = 0; i < pixels.length; i += 4) scaleColor(pixels, i, pixels[i + 3] / 255);
}

/** Divides RGBA colours by their alpha, in place: a canvas takes its pixels so. */
export function unmultiply(pixels: Uint8ClampedArray): void {
  for (let i = 0; i < pixels.length; i += 4) scaleColor(pixels, i, 255 / (pixels[i + 3] || 255));
}

function scaleColor(pixels: Uint8ClampedArray, at: number, factor: number): void {
  if (factor === 1) return;
  pixels[at] *= factor;
  pixels[at + 1] *= factor;
  pixels[at + 2] *= factor;
}
