import type { ColorTransform } from "../../geom/ColorTransform.ts";

// Two forms of a colour, both signed 32-bit numbers. "argb" is what Flash's API takes and gives: 0xAARRGGBB, not
// premultiplied. A "pixel" is what is stored: premultiplied bytes R, G, B, A, which read as the word 0xAABBGGRR.

export const OPAQUE = 0xff000000 | 0;

/** Bytes 0 and 2 have room to be multiplied or added together, and so have 1 and 3 once shifted down. */
export const EVEN_BYTES = 0xff00ff;

/** Turns 0xAARRGGBB into 0xAABBGGRR, and back. */
export function swapRedAndBlue(color: number): number {
  return (color & ~EVEN_BYTES) | ((color & 255) << 16) | ((color >> 16) & 255);
}

/** Multiplies all four bytes by `factor` / 255, to the nearest. */
export function scaleBytes(color: number, factor: number): number {
  const even = (Math.imul(color & EVEN_BYTES, factor) + 0x800080) | 0;
  const odd = (Math.imul((color >> 8) & EVEN_BYTES, factor) + 0x800080) | 0;
  return (((even + ((even >> 8) & EVEN_BYTES)) >> 8) & EVEN_BYTES) | ((odd + ((odd >> 8) & EVEN_BYTES)) & ~EVEN_BYTES);
}

/** Works in either byte order. */
export function premultiply(color: number): number {
  return scaleBytes(color | OPAQUE, color >>> 24);
}

export function toPixel(argb: number, transparent: boolean): number {
  const color = swapRedAndBlue(argb);
  return transparent && argb >>> 24 !== 255 ? premultiply(color) : color | OPAQUE;
}

export function toArgb(pixel: number): number {
  const alpha = pixel >>> 24;
  if (alpha === 255) return swapRedAndBlue(pixel);
  // Flash divides by way of an 8.8 reciprocal, so results can be one below the nearest value.
  const reciprocal = (0xff00 / alpha) | 0;
  const red = Math.min(255, ((pixel & 255) * reciprocal + 127) >> 8);
  const green = Math.min(255, (((pixel >> 8) & 255) * reciprocal + 127) >> 8);
  const blue = Math.min(255, (((pixel >> 16) & 255) * reciprocal + 127) >> 8);
  return (alpha << 24) | (red << 16) | (green << 8) | blue;
}

/** Multiplies all four bytes by `factor` / 256 and drops the fractions, as Flash does when it composites. */
export function fade(pixel: number, factor: number): number {
  return (
    ((Math.imul(pixel & EVEN_BYTES, factor) >> 8) & EVEN_BYTES) |
    (Math.imul((pixel >> 8) & EVEN_BYTES, factor) & ~EVEN_BYTES)
  );
}

/** Lays one pixel over another. Bytes stop at 255, as perlinNoise and Stage3D can leave a colour above its alpha. */
export function over(source: number, destination: number): number {
  const alpha = source >>> 24;
  if (alpha === 255 || destination === 0) return source;
  const rest = fade(destination, 256 - alpha);
  const even = (source & EVEN_BYTES) + (rest & EVEN_BYTES);
  const odd = ((source >> 8) & EVEN_BYTES) + ((rest >> 8) & EVEN_BYTES);
  return saturate(even) | (saturate(odd) << 8);
}

/** Limits two 9-bit sums, at bits 0 and 16, to 255. */
function saturate(sums: number): number {
  return (sums | (((sums >> 8) & 0x10001) * 255)) & EVEN_BYTES;
}

/** Limits to 0..255 and drops the fraction. NaN gives 0. */
export function clampByte(value: number): number {
  return value > 255 ? 255 : value > 0 ? value | 0 : 0;
}

/** Builds a colour in either byte order from the byte that `byteAt` gives for each of the shifts 0, 8, 16 and 24. */
export function fromBytes(byteAt: (shift: number) => number): number {
  return byteAt(0) | (byteAt(8) << 8) | (byteAt(16) << 16) | (byteAt(24) << 24);
}

/** A ColorTransform as a function of argb. Flash works in 8.8 fixed point, and leaves clear pixels clear. */
export function colorTransformer(transform: ColorTransform): (argb: number) => number {
  const channel = (multiplier: number, offset: number): Uint8Array => {
    const fixed = ((multiplier * 256) << 16) >> 16;
    return new Uint8Array(256).map((_, value) => clampByte(((value * fixed) >> 8) + ((offset << 16) >> 16)));
  };
  const red = channel(transform.redMultiplier, transform.redOffset);
  const green = channel(transform.greenMultiplier, transform.greenOffset);
  const blue = channel(transform.blueMultiplier, transform.blueOffset);
  const alpha = channel(transform.alphaMultiplier, transform.alphaOffset);
  return (argb) =>
    argb >>> 24 === 0
      ? 0
      : (alpha[argb >>> 24] << 24) |
        (red[(argb >> 16) & 255] << 16) |
        (green[(argb >> 8) & 255] << 8) |
        blue[argb & 255];
}

/** `BitmapData.colorTransform` mistook such a transform for the identity, and did nothing. */
export function onlyRaisesAlpha(t: ColorTransform): boolean {
  const keepsColor = t.redMultiplier === 1 && t.greenMultiplier === 1 && t.blueMultiplier === 1;
  return keepsColor && t.alphaMultiplier >= 1 && !(t.redOffset || t.greenOffset || t.blueOffset || t.alphaOffset);
}
