import { describe, expect, test } from "vitest";
import { decodeDxt, readAtfHeader } from "../../src/atf/index.ts";
import { thrown } from "../geom/assertions.ts";
import { pixelAt, readAtf } from "./read-atf.ts";
import { AtfFormat, dxt1Block, dxt5AlphaBlock, solidAtf, writeAtf } from "./write-atf.ts";

const RED = 0xf800;
const BLUE = 0x001f;
const red = (options) => solidAtf({ width: 8, color: () => RED, ...options });

describe("the container", () => {
  test("a header from Adobe's tools", () => {
    const file = new Uint8Array(163964);
    file.set([0x41, 0x54, 0x46, 0, 0, 2, 0xff, 2, 0, 2, 0x80, 0x70, 5, 8, 8, 9]);
    expect(readAtfHeader(file)).toEqual({
      version: 2,
      format: 5,
      cube: false,
      width: 256,
      height: 256,
      levelCount: 9,
      start: 16,
      end: 163964,
    });
  });

  test.each([0, 1, 2, 3, 4])("version %i gives every level of an oblong texture", (version) => {
    const file = solidAtf({ version, width: 16, height: 4, levels: 5, color: ({ level }) => level });
    const levels = readAtf(file, "compressed", 16, { height: 4 });
    expect(levels.map(({ level, width, height, data }) => [level, width, height, data.length, data[0]])).toEqual([
      [0, 16, 4, 32, 0],
      [1, 8, 2, 16, 1],
      [2, 4, 1, 8, 2],
      [3, 2, 1, 8, 3],
      [4, 1, 1, 8, 4],
    ]);
  });

  test("a cube's faces are stored negative side first", () => {
    let stored = 0;
    const levels = readAtf(solidAtf({ width: 4, cube: true, color: () => stored++ }), "compressed", 4, { cube: true });
    expect(levels.map(({ side, data }) => [data[0], side])).toEqual([
      [0, 1],
      [1, 0],
      [2, 3],
      [3, 2],
      [4, 5],
      [5, 4],
    ]);
  });

  test("empty levels, levels past the declared length and trailing bytes are no error", () => {
    const gap = writeAtf({
      format: 3,
      width: 4,
      levels: 3,
      records: ({ level }) => (level === 1 ? [] : [dxt1Block(RED)]),
    });
    expect(readAtf(gap, "compressed", 4).map(({ level }) => level)).toEqual([0, 2]);
    expect(readAtf(Uint8Array.from([...red().with(15, 4), 1, 2, 3]), "compressed", 8)).toHaveLength(1);
  });

  test.each([
    ["no data", new Uint8Array(), 3669],
    ["a wrong signature", red().with(0, 0), 3677],
    ["a short header", red().subarray(0, 14), 3669],
    ["a missing last byte", red().subarray(0, -1), 3669],
    ["a format for another texture", red({ alpha: 0 }), 3675],
    ["format 6", red().with(12, 6), 3675],
    ["format 14", red().with(12, 14), 3677],
    ["no levels", red().with(15, 0), 3677],
    ["too many levels", red().with(15, 5), 3677],
    ["a side of 8192", red().with(13, 13), 3677],
    ["too many levels in the wrong format", red({ alpha: 0 }).with(15, 5), 3675],
    ["too many levels in the wrong size", red({ width: 4 }).with(15, 5), 3677],
    ["the wrong size", red({ width: 4 }), 3679],
    ["a cube", red({ cube: true }), 3675],
    ["a cube of the wrong size", red({ cube: true, width: 4 }), 3679],
    ["a record of 4 GB", red().with(16, 255), 3677],
    ["too few blocks", writeAtf({ format: 3, width: 8, records: () => [dxt1Block(RED)] }), 3677],
    ["a lossy format with the old header", writeAtf({ format: 12, version: 0, width: 8, records: () => [] }), 3677],
  ])("%s gets Flash's error", (_, file, errorID) => {
    expect(thrown(() => readAtf(file, "compressed", 8)).errorID).toBe(errorID);
  });

  test("a packed file names the import that it needs", () => {
    const file = writeAtf({ format: AtfFormat.RGBA, width: 8, records: () => [[1]] });
    expect(thrown(() => readAtf(file, "bgra", 8))).toMatchObject({
      errorID: 3677,
      message: expect.stringContaining('import "molehill/atf"'),
    });
  });
});

describe("DXT on the CPU", () => {
  const decoded = (encoding, bytes, width = 4, height = 4) =>
    decodeDxt({ encoding, width, height, data: Uint8Array.from(bytes) });
  const firstFour = (rgba) => [0, 1, 2, 3].map((i) => pixelAt(rgba, i));

  test("the order of DXT1's endpoints chooses four colours, or three and clear black", () => {
    expect(firstFour(decoded("dxt1", dxt1Block(RED, BLUE, [0, 1, 2, 3])))).toEqual([
      [255, 0, 0, 255],
      [0, 0, 255, 255],
      [170, 0, 85, 255],
      [85, 0, 170, 255],
    ]);
    expect(firstFour(decoded("dxt1", dxt1Block(BLUE, RED, [0, 1, 2, 3])))).toEqual([
      [0, 0, 255, 255],
      [255, 0, 0, 255],
      [127, 0, 127, 255],
      [0, 0, 0, 0],
    ]);
  });

  test.each([
    [70, 0, [70, 0, 60, 50, 40, 30, 20, 10]],
    [10, 60, [10, 60, 20, 30, 40, 50, 0, 255]],
  ])("DXT5 has alphas between %i and %i, and always four colours", (first, second, alphas) => {
    const indices = Array.from({ length: 16 }, (_, i) => i % 8);
    const rgba = decoded("dxt5", [
      ...dxt5AlphaBlock(first, second, indices),
      ...dxt1Block(
        BLUE,
        RED,
        indices.map(() => 3),
      ),
    ]);
    expect(indices.map((_, i) => pixelAt(rgba, i))).toEqual(indices.map((index) => [170, 0, 85, alphas[index]]));
  });

  test("a level smaller than a block takes its top left corner", () => {
    const rgba = decoded("dxt1", dxt1Block(RED, BLUE, [0, 1, 0, 0, 1, 0]), 2, 2);
    expect([rgba.length, ...firstFour(rgba).map(([r]) => r)]).toEqual([16, 255, 0, 0, 255]);
  });
});
