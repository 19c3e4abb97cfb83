import { Rectangle } from "../../geom/Rectangle.ts";
import { fromBytes, OPAQUE, premultiply, swapRedAndBlue, toArgb, toPixel } from "./color.ts";
import { type Area, forEachIndex, forEachRowPair, type Surface, type Transfer } from "./surface.ts";

// The methods that look through a bitmap's pixels.

/** Replaces the patch of one colour around an index, a run of a row at a time. */
export function floodFill({ width, pixels }: Surface, index: number, pixel: number): void {
  const old = pixels[index];
  if (old === pixel) return;
  const seeds = [index];
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (pixels[seed] !== old) continue;
    const rowStart = seed - (seed % width);
    let start = seed;
    let end = seed;
    while (start > rowStart && pixels[start - 1] === old) start--;
    while (end < rowStart + width && pixels[end] === old) end++;
    pixels.fill(pixel, start, end);
    for (const step of [-width, width]) {
      for (let at = start + step; at < end + step; at++) {
        if (pixels[at] === old && (at === start + step || pixels[at - 1] !== old)) seeds.push(at);
      }
    }
  }
}

export function colorBounds(surface: Surface, argbMask: number, argb: number, findColor: boolean): Rectangle {
  const { width, height, transparent, pixels } = surface;
  // Flash compares premultiplied colours.
  const mask = swapRedAndBlue(argbMask) | (transparent ? 0 : OPAQUE);
  const wanted = toPixel(argb, transparent);
  const found = { left: width, top: height, right: 0, bottom: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (((pixels[y * width + x] & mask) === wanted) !== findColor) continue;
      found.left = Math.min(found.left, x);
      found.top = Math.min(found.top, y);
      found.right = Math.max(found.right, x + 1);
      found.bottom = y + 1;
    }
  }
  // It also takes a match at (0, 0) alone for no match.
  if (found.right <= 1 && found.bottom <= 1) return new Rectangle();
  return new Rectangle(found.left, found.top, found.right - found.left, found.bottom - found.top);
}

/** 256 counts each for red, green, blue and alpha. */
export function histogram(surface: Surface, area: Area): number[][] {
  const counts = [0, 1, 2, 3].map(() => new Array<number>(256).fill(0));
  forEachIndex(surface, area, (index) => {
    const color = swapRedAndBlue(toArgb(surface.pixels[index]));
    for (let channel = 0; channel < 4; channel++) counts[channel][(color >> (8 * channel)) & 255]++;
  });
  return counts;
}

/** Whether there is a place where both surfaces are at least as opaque as their thresholds. */
export function overlaps(transfer: Transfer, sourceAlpha: number, targetAlpha: number): boolean {
  const { source, target } = transfer;
  let hit = false;
  forEachRowPair(transfer, (from, to, count) => {
    for (let i = 0; i < count && !hit; i++) {
      hit = source.pixels[from + i] >>> 24 >= sourceAlpha && target.pixels[to + i] >>> 24 >= targetAlpha;
    }
  });
  return hit;
}

/** A pixel of `compare`: the difference in colour if there is one, or else white with the difference in alpha. */
export function difference(pixel: number, other: number): number {
  const a = toArgb(pixel);
  const b = toArgb(other);
  const argb = fromBytes((shift) => ((a >> shift) - (b >> shift)) & 255);
  return argb & ~OPAQUE ? toPixel(argb, false) : premultiply(argb | ~OPAQUE);
}
