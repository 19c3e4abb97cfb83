import { BitmapDataChannel } from "../BitmapDataChannel.ts";
import { displayError } from "../errors.ts";
import { fade, fromBytes, over, toArgb, toPixel } from "./color.ts";
import {
  clip,
  combinePixels,
  copySurface,
  forEachRowPair,
  pixelCount,
  type Surface,
  type Transfer,
  wholeArea,
} from "./surface.ts";

// The methods that take a source bitmap, a rectangle in it and a point in the target.

export function replacePixels(transfer: Transfer): void {
  const { source, target } = transfer;
  forEachRowPair(transfer, (from, to, count) => target.pixels.set(source.pixels.subarray(from, from + count), to));
}

function overlayRow(source: Int32Array, from: number, target: Int32Array, to: number, count: number): void {
  let clear = 0;
  while (clear < count && target[to + clear] === 0) clear++;
  // A mip level is drawn on a clear bitmap, which makes the whole row a plain copy.
  if (clear > 0) target.set(source.subarray(from, from + clear), to);
  for (let i = clear; i < count; i++) target[to + i] = over(source[from + i], target[to + i]);
}

/** Lays the source over the target. */
export function overlayPixels(transfer: Transfer): void {
  const { source, target } = transfer;
  if (!source.transparent) replacePixels(transfer);
  else if (source === target) combinePixels(transfer, over);
  else forEachRowPair(transfer, (from, to, count) => overlayRow(source.pixels, from, target.pixels, to, count));
}

/** Copies through the alpha of `mask`, whose pixel (x, y) goes with the target's (x + dx, y + dy). */
export function copyMasked(transfer: Transfer, mask: Surface, dx: number, dy: number, blend: boolean): void {
  const { pixels, width } = mask === transfer.target ? copySurface(mask) : mask;
  const targetWidth = transfer.target.width;
  combinePixels({ ...transfer, area: clip(transfer.area, wholeArea(mask), dx, dy) }, (source, target, index) => {
    const alpha = pixels[(Math.floor(index / targetWidth) - dy) * width + (index % targetWidth) - dx] >>> 24;
    const masked = alpha === 255 ? source : fade(source, alpha);
    return blend ? over(masked, target) : masked;
  });
}

function combineArgb(transfer: Transfer, combine: (source: number, target: number) => number): void {
  const { transparent } = transfer.target;
  combinePixels(transfer, (source, target) => toPixel(combine(toArgb(source), toArgb(target)), transparent));
}

const CHANNEL_SHIFTS: Record<number, number | undefined> = {
  [BitmapDataChannel.RED]: 16,
  [BitmapDataChannel.GREEN]: 8,
  [BitmapDataChannel.BLUE]: 0,
  [BitmapDataChannel.ALPHA]: 24,
};

export function copyChannel(transfer: Transfer, sourceChannel: number, destChannel: number): void {
  const from = CHANNEL_SHIFTS[sourceChannel];
  const to = CHANNEL_SHIFTS[destChannel];
  if (to === undefined) return;
  combineArgb(transfer, (source, target) => {
    const value = from === undefined ? 0 : (source >> from) & 255;
    return (target & ~(255 << to)) | (value << to);
  });
}

/** `weights` are out of 256, for blue, green, red and alpha. */
export function merge(transfer: Transfer, weights: number[]): void {
  combineArgb(transfer, (source, target) =>
    fromBytes((shift) => {
      const weight = Math.min(256, weights[shift >> 3] >>> 0);
      return (((source >> shift) & 255) * weight + ((target >> shift) & 255) * (256 - weight)) >> 8;
    }),
  );
}

/** `palettes` are for blue, green, red and alpha. A missing one passes its channel through. */
export function paletteMap(transfer: Transfer, palettes: (ArrayLike<number> | null)[]): void {
  const [blue, green, red, alpha] = palettes.map((palette, channel) =>
    new Int32Array(256).map((_, value) => (palette ? palette[value] : value << (8 * channel))),
  );
  combineArgb(transfer, (c) => (blue[c & 255] + green[(c >> 8) & 255] + red[(c >> 16) & 255] + alpha[c >>> 24]) | 0);
}

const COMPARISONS = /* @__PURE__ */ new Map<string, (a: number, b: number) => boolean>([
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
  ["==", (a, b) => a === b],
  ["!=", (a, b) => a !== b],
]);

export function comparisonFor(operation: string): (a: number, b: number) => boolean {
  const comparison = COMPARISONS.get(operation);
  if (comparison) return comparison;
  const hint = `operation must be one of ${[...COMPARISONS.keys()].join(" ")}, not "${operation}".`;
  throw displayError(2005, { args: [0, "Operation"], hint });
}

/** Sets the pixels whose source passes `test` to `argb`, and counts them. */
export function replaceMatching(
  transfer: Transfer,
  test: (pixel: number) => boolean,
  argb: number,
  copySource: boolean,
): number {
  // Flash keeps the alpha here even in an opaque bitmap.
  const replacement = toPixel(argb, true);
  let count = 0;
  combinePixels(transfer, (source, target) => {
    if (!test(source)) return copySource ? source : target;
    count++;
    return replacement;
  });
  return count;
}

/**
 * Copies `count` scattered pixels, or fills them if the source is the target, and returns the seed that carries on.
 * The order is not Flash's, but as there the first pixel always goes, and no other comes twice until all have.
 */
export function dissolve(
  { source, target, area, dx, dy }: Transfer,
  seed: number,
  count: number,
  argb: number,
): number {
  const total = pixelCount(area);
  if (total === 0) return 0;
  const width = area.right - area.left;
  const fill = toPixel(argb, target.transparent);
  const write = (place: number): void => {
    const x = area.left + (place % width);
    const y = area.top + Math.floor(place / width);
    target.pixels[y * target.width + x] = source === target ? fill : source.pixels[(y - dy) * source.width + x - dx];
  };
  write(0);
  // This generator visits every number below a power of two before it repeats; the shift hides its pattern.
  const bits = 32 - Math.clz32(total);
  let state = seed;
  for (let left = Math.min(count, total - 1); left > 0; ) {
    state = (Math.imul(state, 1664525) + 1013904223) & (2 ** bits - 1);
    const place = state ^ (state >> ((bits + 1) >> 1));
    if (place === 0 || place >= total) continue;
    write(place);
    left--;
  }
  return state;
}
