import { BitmapData } from "molehill";
import { evaluate } from "molehill/agal";
import { describe, expect, test } from "vitest";

/** An image whose red channel holds the given numbers. */
const reds = (width, height, ...values) => ({
  width,
  height,
  data: Array.from({ length: width * height }, (_, at) => [values[at % values.length], 0, 0, 1]).flat(),
});

const sample = (flags, fs0, v0) => evaluate("fragment", `tex oc, v0, fs0 <${flags}>`, { v0, fs0 }).oc;
const red = (flags, fs0, ...v0) => sample(flags, fs0, v0)[0];

const SQUARE = reds(2, 2, 0, 4, 8, 12);

describe("a 2D image", () => {
  test("has its top row at v = 0", () => {
    expect([red("2d", SQUARE, 0.49, 0), red("2d", SQUARE, 0.5, 0), red("2d", SQUARE, 0, 1)]).toEqual([0, 4, 8]);
  });

  test("is blended between texel centres by the linear and anisotropic filters", () => {
    expect(red("linear", SQUARE, 0.375, 0.25)).toBe(1);
    expect(red("anisotropic4x", SQUARE, 0.5, 0.5)).toBe(6);
  });

  test.each([
    ["clamp", 4, 0],
    ["repeat", 8, 6],
    ["clamp_u_repeat_v", 12, 4],
    ["repeat_u_clamp_v", 0, 2],
  ])("wraps by %s, outside and at its edge", (wrap, outside, corner) => {
    expect(red(wrap, SQUARE, 1.25, -0.25)).toBe(outside);
    expect(red(`${wrap},linear`, SQUARE, 0, 0)).toBe(corner);
  });

  test("in bytes runs from 0 to 255", () => {
    const image = { width: 1, height: 1, data: Uint8ClampedArray.of(255, 51, 0, 255) };
    expect(sample("2d", image, [0, 0])).toEqual([1, Math.fround(0.2), 0, 1]);
  });

  test("may be a BitmapData, whose colours are premultiplied", () => {
    expect(sample("2d", new BitmapData(1, 1, true, 0x33ff0000), [0, 0])).toEqual([0.2, 0, 0, 0.2].map(Math.fround));
  });

  test("gives a texel even at a coordinate that is not a number", () => {
    expect(red("repeat,linear", reds(2, 2, 5), Number.NaN, Number.POSITIVE_INFINITY)).toBe(5);
  });
});

describe("mip levels", () => {
  const LEVELS = [reds(4, 4, 0), reds(2, 2, 1), reds(1, 1, 2)];
  const level = (flags, texelsPerPixel, levels = LEVELS) =>
    sample(flags, levels, (x, y) => [(x * texelsPerPixel) / 4, y / 64])[0];

  test("follow the texels that a pixel covers", () => {
    const sizes = [0.125, 1, 1.4, 1.5, 2, 4, 64];
    expect(sizes.map((size) => level("mipnearest", size))).toEqual([0, 0, 0, 1, 1, 2, 2]);
    expect(level("miplinear", 3)).toBeCloseTo(Math.log2(3), 6);
    expect(level("mipnone", 4)).toBe(0);
  });

  test("are shifted by the bias", () => {
    expect([level("miplinear,0.5", 2), level("miplinear,-1.25", 4)]).toEqual([1.5, 0.75]);
  });

  test("are needed only when they are reached", () => {
    expect(level("miplinear", 1, LEVELS[0])).toBe(0);
    expect(() => level("miplinear", 2, LEVELS[0])).toThrow("fs0 has no mip level 1");
  });
});

describe("a cube map", () => {
  const sides = [0, 1, 2, 3, 4, 5].map((side) => reds(2, 2, ...[0, 1, 2, 3].map((texel) => 10 * side + texel)));

  test("has its sides in Flash's order, each the way up that Direct3D has it", () => {
    // biome-ignore format: toward the top right of each side
    const directions = [[2, 1, -1], [-2, 1, 1], [1, 2, -1], [1, -2, 1], [1, 1, 2], [-1, 1, -2]];
    expect(directions.map((direction) => red("cube", { sides }, ...direction))).toEqual([1, 11, 21, 31, 41, 51]);
  });

  test("is blended across an edge and round a corner", () => {
    expect(red("cube,linear", { sides }, 1, 0.5, 1)).toBe((41 + 0) / 2);
    expect(red("cube,linear", { sides }, 1, 1, 1)).toBeCloseTo((41 + 0 + 23) / 3, 5);
  });
});

test("a function gets the coordinate after wrapping, or a cube's direction as it is", () => {
  const echo = (coordinate) => [...coordinate, 9, 9].slice(0, 4);
  expect(sample("clamp_u_repeat_v", echo, [1.5, -0.25, 7, 7])).toEqual([1, 0.75, 9, 9]);
  expect(sample("cube", echo, [1.5, -0.25, 7, 7])).toEqual([1.5, -0.25, 7, 9]);
});

test("a slot's own state overrides the flags, and ignoresampler leaves it at clamp and nearest", () => {
  expect(red("clamp,nearest", { texture: SQUARE, wrap: "repeat", filter: "linear" }, 0, 0)).toBe(6);
  expect(red("repeat,linear,ignoresampler", SQUARE, 0, 0)).toBe(0);
});

// biome-ignore format: a table
test.each([
  ["2d", [1, 0, 0, 1], "fs0 must be a function, a BitmapData, an image"],
  ["2d", null, "fs0 must be a function"],
  ["2d", [], "fs0 has no mip levels"],
  ["2d", { width: 2, height: 1, data: [1, 1, 1, 1] }, "fs0 is 2x1, so its data needs 8 numbers, not 4"],
  ["2d", [SQUARE, SQUARE], "fs0 has a mip level 1 of 2x2, not 1x1"],
  ["2d", () => [1, 1, 1], "What fs0 returns must have 4 numbers, not 3"],
  ["2d", { sides: Array(6).fill(SQUARE) }, "fs0 is a cube map, but is sampled as 2d"],
  ["2d", { texture: SQUARE, wrap: "mirror" }, 'fs0 has an unknown wrap "mirror"'],
  ["cube", SQUARE, "fs0 is sampled as a cube"],
  ["cube", { sides: [reds(1, 1, 0), ...Array(5).fill(SQUARE)] }, "fs0 needs square sides of one size"],
])("<%s> with a bad texture is refused (%#)", (flags, fs0, message) => {
  expect(() => sample(flags, fs0, [0, 0, 1])).toThrow(message);
});
