import type { ColorTransform } from "../../geom/ColorTransform.ts";
import { Matrix } from "../../geom/Matrix.ts";
import type { Blend } from "./blend.ts";
import { colorTransformer, EVEN_BYTES, over, toArgb, toPixel } from "./color.ts";
import { overlayPixels } from "./copy.ts";
import { type Area, clip, combinePixels, copySurface, createSurface, type Surface, shifted } from "./surface.ts";

/** Each pixel is the rounded mean of four. A side of 1 stays 1. */
function halve({ width, height, transparent, pixels }: Surface): Surface {
  const half = createSurface(Math.max(1, width >> 1), Math.max(1, height >> 1), transparent);
  const right = width > 1 ? 1 : 0;
  const down = height > 1 ? width : 0;
  const out = half.pixels;
  for (let y = 0, to = 0; y < half.height; y++) {
    for (let from = 2 * y * width, end = to + half.width; to < end; from += 2, to++) {
      const a = pixels[from];
      const b = pixels[from + right];
      const c = pixels[from + down];
      const d = pixels[from + down + right];
      const even = (a & EVEN_BYTES) + (b & EVEN_BYTES) + (c & EVEN_BYTES) + (d & EVEN_BYTES) + 0x20002;
      const odd =
        ((a >> 8) & EVEN_BYTES) + ((b >> 8) & EVEN_BYTES) + ((c >> 8) & EVEN_BYTES) + ((d >> 8) & EVEN_BYTES) + 0x20002;
      out[to] = ((even >> 2) & EVEN_BYTES) | ((odd << 6) & ~EVEN_BYTES);
    }
  }
  return half;
}

/**
 * Flash smooths a shrunken bitmap from its mip levels, which go on while the sides are even. Returns the level to draw
 * from, and changes `matrix` to suit it. In a demo's mip loop what remains is a plain copy.
 */
function chooseMipLevel(source: Surface, matrix: Matrix): Surface {
  const canHalve = (side: number, scale: number): boolean => side === 1 || (side % 2 === 0 && scale <= 0.5);
  let level = source;
  while (
    level.pixels.length > 1 &&
    canHalve(level.width, Math.hypot(matrix.a, matrix.b)) &&
    canHalve(level.height, Math.hypot(matrix.c, matrix.d))
  ) {
    level.half ??= halve(level);
    const { a, b, c, d, tx, ty } = matrix;
    // A side that has reached 1 is still doubled, so the last levels of an oblong texture cover a whole pixel.
    const x = level.width > 1 || Math.hypot(a, b) <= 0.5 ? 2 : 1;
    const y = level.height > 1 || Math.hypot(c, d) <= 0.5 ? 2 : 1;
    matrix.setTo(a * x, b * x, c * y, d * y, tx, ty);
    level = level.half;
  }
  return level;
}

/** Goes `weight` / 256 of the way from one pixel to another. */
export function mix(a: number, b: number, weight: number): number {
  const even = Math.imul(a & EVEN_BYTES, 256 - weight) + Math.imul(b & EVEN_BYTES, weight) + 0x800080;
  const odd = Math.imul((a >> 8) & EVEN_BYTES, 256 - weight) + Math.imul((b >> 8) & EVEN_BYTES, weight) + 0x800080;
  return ((even >> 8) & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

export function sampleSmoothly({ width, height, pixels }: Surface, u: number, v: number): number {
  const x = Math.max(0, (u * 256 - 127.5) | 0);
  const y = Math.max(0, (v * 256 - 127.5) | 0);
  const at = (y >> 8) * width + (x >> 8);
  const right = x >> 8 < width - 1 ? 1 : 0;
  const below = y >> 8 < height - 1 ? at + width : at;
  return mix(mix(pixels[at], pixels[at + right], x & 255), mix(pixels[below], pixels[below + right], x & 255), y & 255);
}

function boundsOf({ width, height }: Surface, { a, b, c, d, tx, ty }: Matrix): Area {
  return {
    left: Math.floor(tx + Math.min(0, a * width) + Math.min(0, c * height)),
    top: Math.floor(ty + Math.min(0, b * width) + Math.min(0, d * height)),
    right: Math.ceil(tx + Math.max(0, a * width) + Math.max(0, c * height)),
    bottom: Math.ceil(ty + Math.max(0, b * width) + Math.max(0, d * height)),
  };
}

/** Draws the target's pixels whose centres fall in the source. */
function resample(
  source: Surface,
  target: Surface,
  area: Area,
  matrix: Matrix,
  smoothing: boolean,
  blend: Blend,
): void {
  const { left, top, right, bottom } = clip(area, boundsOf(source, matrix));
  const inverse = matrix.clone();
  inverse.invert();
  const { a, b, c, d, tx, ty } = inverse;
  const { width, height } = source;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const u = a * (x + 0.5) + c * (y + 0.5) + tx;
      const v = b * (x + 0.5) + d * (y + 0.5) + ty;
      if (!(u >= 0 && u < width && v >= 0 && v < height)) continue;
      const pixel = smoothing ? sampleSmoothly(source, u, v) : source.pixels[(v | 0) * width + (u | 0)];
      const at = y * target.width + x;
      target.pixels[at] = blend(pixel, target.pixels[at]);
    }
  }
}

export interface Brush {
  matrix: Matrix | null;
  colorTransform: ColorTransform | null;
  blend: Blend;
  smoothing: boolean;
}

function tinted(blend: Blend, colorTransform: ColorTransform): Blend {
  const transform = colorTransformer(colorTransform);
  return (source, target) => blend(toPixel(transform(toArgb(source)), true), target);
}

export function drawSurface(source: Surface, target: Surface, area: Area, brush: Brush): void {
  const matrix = brush.matrix?.clone() ?? new Matrix();
  if (matrix.a * matrix.d === matrix.b * matrix.c) return;
  const blend = brush.colorTransform ? tinted(brush.blend, brush.colorTransform) : brush.blend;
  const level = brush.smoothing ? chooseMipLevel(source, matrix) : source;
  const { a, b, c, d, tx, ty } = matrix;
  if (a === 1 && b === 0 && c === 0 && d === 1 && Number.isInteger(tx) && Number.isInteger(ty)) {
    const transfer = shifted(level, target, area, tx, ty);
    if (blend === over) overlayPixels(transfer);
    else combinePixels(transfer, blend);
  } else {
    resample(level === target ? copySurface(level) : level, target, area, matrix, brush.smoothing, blend);
  }
}
