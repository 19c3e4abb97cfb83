import type { ColorTransform } from "../geom/ColorTransform.ts";

/** Applies four rows of four multipliers and an offset to RGBA pixels, in place. Empty pixels stay empty. */
export function applyColorMatrix(pixels: Uint8ClampedArray, m: readonly number[]): void {
  for (let i = 0; i < pixels.length; i += 4) {
    const a = pixels[i + 3];
    if (a === 0) continue;
    const r = pixels[i];
    const g = pixels[i + 1];
    const b = pixels[i + 2];
    for (let row = 0; row < 20; row += 5) {
      pixels[i + row / 5] = m[row] * r + m[row + 1] * g + m[row + 2] * b + m[row + 3] * a + m[row + 4];
    }
  }
}

export function tintPixels(pixels: Uint8ClampedArray, tint: ColorTransform): void {
  const rows = [
    [tint.redMultiplier, 0, 0, 0, tint.redOffset],
    [0, tint.greenMultiplier, 0, 0, tint.greenOffset],
    [0, 0, tint.blueMultiplier, 0, tint.blueOffset],
    [0, 0, 0, tint.alphaMultiplier, tint.alphaOffset],
  ];
  applyColorMatrix(pixels, rows.flat());
}
