import { expect, test } from "vitest";
import { withAlignedTables, withOrderedBoxes } from "../../src/flash/text/rich/font-tables.ts";

const entry = (offset, length) => [...Array(8).fill(65), 0, 0, 0, offset, 0, 0, 0, length];
const HEADER = [0, 1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0];
const PACKED = Uint8Array.from([...HEADER, ...entry(44, 1), ...entry(45, 2), 7, 8, 9]);
const PADDED = Uint8Array.from([...HEADER, ...entry(44, 1), ...entry(48, 2), 7, 0, 0, 0, 8, 9, 0, 0]);

test("a font's tables are moved to multiples of four", () => {
  expect(withAlignedTables(PACKED)).toEqual(PADDED);
});

test.each([
  ["in order", PADDED],
  ["cut off", PACKED.slice(0, 20)],
  ["said to be longer than it is", Uint8Array.from([...HEADER, ...entry(44, 1), ...entry(45, 200), 7])],
])("a font that is %s is left to the browser", (_, file) => expect(withAlignedTables(file)).toBe(file));

const words = (...values) => values.flatMap((value) => [(value >> 8) & 255, value & 255]);

/** Its second glyph is empty, and has no box. */
function fontWith(firstBox, lastBox, hasLongPlaces) {
  const tables = {
    head: [...Array(50).fill(0), ...words(hasLongPlaces ? 1 : 0)],
    loca: hasLongPlaces ? words(0, 0, 0, 12, 0, 12, 0, 24) : words(0, 6, 6, 12),
    glyf: words(1, ...firstBox, 0, 1, ...lastBox, 0),
  };
  let end = 60;
  const entries = Object.entries(tables).flatMap(([tag, { length }]) => {
    end += length;
    return [...Buffer.from(tag), ...words(0, 0, 0, end - length, 0, length)];
  });
  return Uint8Array.from([...words(1, 0, 3, 0, 0, 0), ...entries, ...Object.values(tables).flat()]);
}

test.each([
  ["short", false],
  ["long", true],
])("a glyph's box that ends before it starts is mended, with %s offsets", (_, isLong) => {
  expect(withOrderedBoxes(fontWith([200, -30, 60, 700], [-5, 9, 40, -9], isLong))).toEqual(
    fontWith([200, -30, 200, 700], [-5, 9, 40, 9], isLong),
  );
});

test("a font that is cut off in its glyphs is mended as far as it goes", () => {
  const cut = (box) => fontWith(box, [9, 9, 0, 0], false).slice(0, -6);
  expect(withOrderedBoxes(cut([2, 0, 1, 0]))).toEqual(cut([2, 0, 2, 0]));
});
