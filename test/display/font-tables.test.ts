import { expect, test } from "vitest";
import { withAlignedTables } from "../../src/flash/text/rich/font-tables.ts";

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
