import { decodeBlocks, type Size } from "../level.ts";

// ETC1 and ETC2, from the Khronos Data Format Specification. ETC2 gives a meaning to the blocks that are invalid in
// ETC1, so one decoder reads both. A block is a big-endian 64-bit number, and numbers its pixels column by column.

type Rgb = [number, number, number];

/** The small and the large step of each table. */
// biome-ignore format: a table
const STEPS = [[2, 8], [5, 17], [9, 29], [13, 42], [18, 60], [24, 80], [33, 106], [47, 183]];
const DISTANCES = [3, 6, 11, 16, 23, 32, 41, 64];

/** EAC's steps for indices 4 to 7. Those for 0 to 3 are -1 minus these. */
// biome-ignore format: a table
const ALPHA_STEPS = [
  [2, 5, 8, 14], [2, 6, 9, 12], [1, 4, 7, 12], [1, 3, 5, 12], [2, 5, 7, 11], [2, 6, 8, 10], [3, 6, 7, 10], [2, 4, 7, 10],
  [1, 5, 7, 9], [1, 4, 7, 9], [1, 3, 7, 9], [1, 4, 6, 9], [2, 3, 6, 9], [0, 1, 2, 9], [3, 5, 7, 8], [2, 4, 6, 8],
];

const clamp = (value: number): number => Math.max(0, Math.min(255, value));

/** `count` bits of a word, of which the lowest is bit `at`. */
const bits = (word: number, at: number, count: number): number => (word >>> at) & ((1 << count) - 1);

/** Widens to 8 bits by repeating the high ones. */
const widen = (value: number, size: number): number => (value << (8 - size)) | (value >> (2 * size - 8));

const rgb444 = (color: number): Rgb => [bits(color, 8, 4) * 17, bits(color, 4, 4) * 17, bits(color, 0, 4) * 17];

function shade([red, green, blue]: Rgb, step: number): number {
  return 0xff000000 | (clamp(blue + step) << 16) | (clamp(green + step) << 8) | clamp(red + step);
}

/** `palette` holds four colours, or eight: four for each half of the block. */
function paint(pixels: Int32Array, indices: number, palette: number[], flipped: boolean): void {
  for (let i = 0; i < 16; i++) {
    const x = i >> 2;
    const y = i & 3;
    const half = palette.length > 4 && (flipped ? y : x) >= 2 ? 4 : 0;
    pixels[4 * y + x] = palette[half + 2 * bits(indices, 16 + i, 1) + bits(indices, i, 1)];
  }
}

function halfPalette(base: Rgb, table: number): number[] {
  const [small, large] = STEPS[table];
  return [shade(base, small), shade(base, large), shade(base, -small), shade(base, -large)];
}

function tPalette(high: number): number[] {
  const lone = rgb444((bits(high, 27, 2) << 10) | bits(high, 16, 10));
  const base = rgb444(bits(high, 4, 12));
  const distance = DISTANCES[2 * bits(high, 2, 2) + (high & 1)];
  return [shade(lone, 0), shade(base, distance), shade(base, 0), shade(base, -distance)];
}

function hPalette(high: number): number[] {
  const first = (bits(high, 24, 7) << 5) | (bits(high, 19, 2) << 3) | bits(high, 15, 3);
  const second = bits(high, 3, 12);
  const distance = DISTANCES[(high & 4) + 2 * (high & 1) + (first >= second ? 1 : 0)];
  return [first, second].flatMap((color) => [shade(rgb444(color), distance), shade(rgb444(color), -distance)]);
}

function paintPlane(pixels: Int32Array, high: number, low: number): void {
  const rgb676 = (red: number, green: number, blue: number): Rgb => [widen(red, 6), widen(green, 7), widen(blue, 6)];
  const origin = rgb676(
    bits(high, 25, 6),
    (bits(high, 24, 1) << 6) | bits(high, 17, 6),
    (bits(high, 16, 1) << 5) | (bits(high, 11, 2) << 3) | bits(high, 7, 3),
  );
  const right = rgb676(2 * bits(high, 2, 5) + (high & 1), bits(low, 25, 7), bits(low, 19, 6));
  const below = rgb676(bits(low, 13, 6), bits(low, 6, 7), bits(low, 0, 6));
  for (let i = 0; i < 16; i++) {
    const color = origin.map((o, c) => ((i & 3) * (right[c] - o) + (i >> 2) * (below[c] - o) + 4 * o + 2) >> 2);
    pixels[i] = shade(color as Rgb, 0);
  }
}

function readColors(view: DataView, at: number, pixels: Int32Array): void {
  const high = view.getInt32(at);
  const low = view.getInt32(at + 4);
  const size = high & 2 ? 5 : 4;
  const first = [32, 24, 16].map((end) => bits(high, end - size, size));
  const second = [24, 16, 8].map((start, c) =>
    size === 5 ? first[c] + ((high << (29 - start)) >> 29) : bits(high, start, 4),
  );
  // The first channel whose difference overflows selects one of ETC2's modes.
  const overflow = second.findIndex((value) => value < 0 || value > 31);
  if (overflow === 2) {
    paintPlane(pixels, high, low);
  } else if (overflow >= 0) {
    paint(pixels, low, overflow === 0 ? tPalette(high) : hPalette(high), false);
  } else {
    const [a, b] = [first, second].map((color) => color.map((value) => widen(value, size)) as Rgb);
    paint(pixels, low, [...halfPalette(a, bits(high, 5, 3)), ...halfPalette(b, bits(high, 2, 3))], (high & 1) === 1);
  }
}

function readAlphas(view: DataView, at: number, pixels: Int32Array): void {
  const base = view.getUint8(at);
  const multiplier = view.getUint8(at + 1) >> 4;
  const steps = ALPHA_STEPS[view.getUint8(at + 1) & 15];
  for (let i = 0; i < 16; i++) {
    const index = bits(view.getUint16(at + 2 + ((3 * i) >> 3)), 13 - ((3 * i) & 7), 3);
    const alpha = clamp(base + multiplier * (index < 4 ? -1 - steps[index] : steps[index - 4]));
    const place = 4 * (i & 3) + (i >> 2);
    pixels[place] = (pixels[place] & 0xffffff) | (alpha << 24);
  }
}

/** ETC1 or ETC2 blocks as RGBA bytes. With `eacAlpha`, eight bytes of alpha come before each block. */
export function decodeEtc(blocks: Uint8Array, size: Size, eacAlpha: boolean): Uint8Array {
  const view = new DataView(blocks.buffer, blocks.byteOffset, blocks.length);
  return decodeBlocks(size, (block, pixels) => {
    readColors(view, eacAlpha ? 16 * block + 8 : 8 * block, pixels);
    if (eacAlpha) readAlphas(view, 16 * block, pixels);
  });
}

/** ETC1 has no alpha, so ATF follows the colour image with a grey one. Flash left it to the shader to join them. */
export function decodeEtc1WithAlpha(blocks: Uint8Array, size: Size): Uint8Array {
  const rgba = decodeEtc(blocks, size, false);
  const gray = decodeEtc(blocks.subarray(blocks.length / 2), size, false);
  for (let i = 0; i < rgba.length; i += 4) rgba[i + 3] = gray[i + 1];
  return rgba;
}
