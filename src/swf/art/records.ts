import type { Affine, Box, Color } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";

export const TWIPS = 20;

export function repeat<Item>(count: number, read: (index: number) => Item): Item[] {
  const items: Item[] = [];
  // Not Array.from, which would make room for a corrupt count before the bytes ran out.
  for (let index = 0; index < count; index++) items.push(read(index));
  return items;
}

/** A byte's bits, the highest first. */
export function readFlags(reader: Reader): boolean[] {
  const byte = reader.u8();
  return repeat(8, (index) => (byte & (0x80 >> index)) !== 0);
}

export function readBox(reader: Reader): Box {
  const { xMin, xMax, yMin, yMax } = reader.bounds();
  return [xMin / TWIPS, yMin / TWIPS, (xMax - xMin) / TWIPS, (yMax - yMin) / TWIPS];
}

export function readColor(reader: Reader, hasAlpha: boolean = true): Color {
  return [reader.u8(), reader.u8(), reader.u8(), hasAlpha ? reader.u8() : 255];
}

export function readMatrix(reader: Reader): Affine {
  const pair = (unit: number): number[] => {
    const size = reader.bits(5);
    return [reader.signedBits(size) / unit, reader.signedBits(size) / unit];
  };
  reader.align();
  const [a, d] = reader.flag() ? pair(0x10000) : [1, 1];
  const [b, c] = reader.flag() ? pair(0x10000) : [0, 0];
  const [tx, ty] = pair(TWIPS);
  reader.align();
  return [a, b, c, d, tx, ty];
}

export function readColorTransform(reader: Reader, hasAlpha: boolean = true): number[] {
  reader.align();
  const [adds, multiplies] = [reader.flag(), reader.flag()];
  const size = reader.bits(4);
  const terms = (areGiven: boolean, unit: number, otherwise: number): number[] =>
    repeat(4, (channel) => (areGiven && (hasAlpha || channel < 3) ? reader.signedBits(size) / unit : otherwise));
  const transform = [...terms(multiplies, 256, 1), ...terms(adds, 1, 0)];
  reader.align();
  return transform;
}

const BLEND_MODES = "multiply screen lighten darken difference add subtract invert alpha erase overlay hardlight";

export function readBlendMode(reader: Reader): string {
  return ["normal", "normal", "layer", ...BLEND_MODES.split(" ")][reader.u8()] ?? "normal";
}
