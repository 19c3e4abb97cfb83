import { AtfFormat } from "../../src/atf/format.ts";

export { AtfFormat };

/** Records in a level, by format, before version 3 and from it. */
const RECORDS = { 0: [1, 1], 1: [1, 1], 2: [8, 11], 3: [3, 4], 4: [10, 16], 5: [3, 4], 12: [12, 12], 13: [17, 17] };

const bigEndian = (value, size) => Array.from({ length: size }, (_, i) => (value >>> (8 * (size - 1 - i))) & 255);

/**
 * Writes an ATF file. `records({ side, level, width, height })` gives a level's first records, as arrays of bytes;
 * the rest are empty. `side` is Stage3D's number for the side of a cube.
 */
export function writeAtf({ format, width, height = width, levels = 1, cube = false, version = 3, records }) {
  const lengthSize = version === 0 ? 3 : 4;
  const parts = [[format | (cube ? 0x80 : 0), Math.log2(width), Math.log2(height), levels]];
  for (const side of cube ? [1, 0, 3, 2, 5, 4] : [0]) {
    for (let level = 0; level < levels; level++) {
      const given = records({ side, level, width: width >> level || 1, height: height >> level || 1 });
      for (let i = 0; i < (RECORDS[format]?.[version < 3 ? 0 : 1] ?? 1); i++) {
        parts.push(bigEndian(given[i]?.length ?? 0, lengthSize), given[i] ?? []);
      }
    }
  }
  const body = parts.flatMap((part) => [...part]);
  const marks = version === 0 ? [] : [0, 0, 0, 0xff, version];
  return Uint8Array.from([0x41, 0x54, 0x46, ...marks, ...bigEndian(body.length, lengthSize), ...body]);
}

/** Eight bytes: two RGB565 endpoints, and the palette index of each of the 16 pixels (0 where left out). */
export function dxt1Block(first, second = 0, indices = []) {
  const bits = indices.reduce((all, index, i) => all | (index << (2 * i)), 0);
  return [first & 255, first >> 8, second & 255, second >> 8, ...bigEndian(bits, 4).reverse()];
}

/** The eight bytes that go before a `dxt1Block` to make a DXT5 block. */
export function dxt5AlphaBlock(first, second = 0, indices = []) {
  const bits = indices.reduce((all, index, i) => all + index * 8 ** i, 0);
  return [first, second, ...Array.from({ length: 6 }, (_, i) => Math.floor(bits / 256 ** i) % 256)];
}

/** One block, repeated to cover a level. */
export function tile(block, { width, height }) {
  return Array.from({ length: Math.ceil(width / 4) * Math.ceil(height / 4) }, () => block).flat();
}

/**
 * A raw DXT file in which each level is one colour: `color({ side, level })` gives it as RGB565.
 * It is DXT5, for a "compressedAlpha" texture, if `alpha` (0 to 255) is given, and otherwise DXT1.
 */
export function solidAtf({ color, alpha = undefined, ...options }) {
  const format = alpha === undefined ? AtfFormat.RAW_COMPRESSED : AtfFormat.RAW_COMPRESSED_ALPHA;
  const alphaBlock = alpha === undefined ? [] : dxt5AlphaBlock(alpha);
  return writeAtf({
    ...options,
    format,
    records: (level) => [tile([...alphaBlock, ...dxt1Block(color(level))], level)],
  });
}
