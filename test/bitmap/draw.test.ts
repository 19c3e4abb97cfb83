import fc from "fast-check";
import { Bitmap, BitmapData, ColorTransform, Matrix, Rectangle } from "molehill";
import { describe, expect, test } from "vitest";
import { thrown } from "../geom/assertions.ts";
import { digits, digitsOf, hexOf, picture } from "./pictures.ts";

function drawn(width, height, ...args) {
  const target = new BitmapData(width, height, false, 0);
  target.draw(...args);
  return digitsOf(target);
}

function shrunk(source, width, height, scale) {
  const level = new BitmapData(width, height, true, 0);
  level.draw(source, new Matrix(scale, 0, 0, scale), null, null, null, true);
  return level;
}

describe("placing", () => {
  const source = digits("12", "34");

  test.each([
    ["no matrix", null, ["1200", "3400", "0000"]],
    ["a move", new Matrix(1, 0, 0, 1, 3, -1), ["0003", "0000", "0000"]],
    ["a scale", new Matrix(2, 0, 0, 2), ["1122", "1122", "3344"]],
    ["a flip", new Matrix(1, 0, 0, -1, 0, 2), ["3400", "1200", "0000"]],
    ["a quarter turn", new Matrix(0, 1, -1, 0, 2, 0), ["3100", "4200", "0000"]],
    ["a flat matrix", new Matrix(1, 1, 1, 1), ["0000", "0000", "0000"]],
    ["a matrix of NaN", new Matrix(Number.NaN), ["0000", "0000", "0000"]],
    ["a vast scale", new Matrix(1e12, 0, 0, 1e12), ["1111", "1111", "1111"]],
  ])("%s", (_, matrix, expected) => {
    expect(drawn(4, 3, source, matrix)).toEqual(expected);
  });

  test("clipRect is not transformed", () => {
    expect(drawn(4, 2, source, new Matrix(2, 0, 0, 1), null, null, new Rectangle(1, 0, 2, 1))).toEqual([
      "0120",
      "0000",
    ]);
  });

  test("smoothing interpolates between pixel centres", () => {
    expect(drawn(4, 1, digits("08"), new Matrix(2, 0, 0, 1), null, null, null, true)).toEqual(["0268"]);
  });

  test("a Bitmap is drawn without its own position, and with its own smoothing", () => {
    const bitmap = Object.assign(new Bitmap(digits("08"), "auto", true), { x: 50 });
    expect(drawn(4, 1, bitmap, new Matrix(2, 0, 0, 1))).toEqual(["0268"]);
  });

  test("a bitmap drawn on itself reads its old pixels", () => {
    const bitmap = digits("1234");
    bitmap.draw(bitmap, new Matrix(-1, 0, 0, 1, 4, 0));
    expect(digitsOf(bitmap)).toEqual(["4321"]);
  });

  test.each([
    [2007, [null]],
    [2005, [{}]],
    [2008, [source, null, null, "toString"]],
  ])("bad arguments throw #%i", (errorID, args) => {
    expect(thrown(() => drawn(1, 1, ...args)).errorID).toBe(errorID);
  });
});

describe("mip chains", () => {
  test("halving gives the rounded mean of each four premultiplied pixels", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }), fc.nat(), (width, height, seed) => {
        const source = new BitmapData(2 * width, 2 * height);
        source.noise(seed, 0, 255, 15);
        const bytes = source.$pixels();
        const expected = new Uint8Array(4 * width * height).map((_, i) => {
          const at = 16 * width * Math.floor(i / 4 / width) + 8 * ((i >> 2) % width) + (i & 3);
          return Math.round((bytes[at] + bytes[at + 4] + bytes[at + 8 * width] + bytes[at + 8 * width + 4]) / 4);
        });
        expect(shrunk(source, width, height, 0.5).$pixels()).toEqual(expected);
      }),
      { seed: 9 },
    );
  });

  test("a level drawn straight from the original averages every pixel under it", () => {
    const source = new BitmapData(8, 8, false, 0);
    source.setPixel(0, 0, 0xc0);
    expect(hexOf(shrunk(source, 1, 1, 1 / 8))).toEqual(["ff000003"]);
  });

  test.each([
    [16, 2],
    [2, 16],
    [1, 4],
  ])("every level of a %i x %i texture is filled, down to one pixel", (width, height) => {
    const source = new BitmapData(width, height, true, 0xff336699);
    for (let scale = 1; Math.max(width, height) * scale >= 1; scale /= 2) {
      const level = shrunk(source, Math.max(1, width * scale), Math.max(1, height * scale), scale);
      expect(new Set(hexOf(level))).toEqual(new Set(["ff336699"]));
    }
  });

  test("a change to the source shows in the next chain", () => {
    const source = digits("44", "44");
    shrunk(source, 1, 1, 0.5);
    source.setPixel(0, 0, 8);
    expect(digitsOf(shrunk(source, 1, 1, 0.5))).toEqual(["5"]);
    source.$pixels().fill(255);
    source.$version++;
    expect(hexOf(shrunk(source, 1, 1, 0.5))).toEqual(["ffffffff"]);
  });

  test("the caller's matrix is left alone", () => {
    const matrix = Object.freeze(new Matrix(0.5, 0, 0, 0.5));
    expect(drawn(2, 1, digits("13", "57"), matrix, null, null, null, true)).toEqual(["40"]);
  });
});

describe("colour", () => {
  const blended = (source, ...args) => {
    const target = picture([[0xff3366cc]]);
    target.draw(source, null, ...args);
    return hexOf(target).join();
  };

  // The source is (0.8, 0.2, 0.4) and the target (0.2, 0.4, 0.8).
  test.each([
    ["normal", "ffcc3366"],
    ["layer", "ffcc3366"],
    ["add", "ffff99ff"],
    ["subtract", "ff003366"],
    ["multiply", "ff291452"],
    ["screen", "ffd685e0"],
    ["lighten", "ffcc66cc"],
    ["darken", "ff333366"],
    ["difference", "ff993366"],
    ["invert", "ffcc9933"],
    ["overlay", "ff5229c2"],
    ["hardlight", "ffad29a3"],
  ])("%s blends opaque colours, and a clear source changes nothing", (mode, expected) => {
    expect(blended(picture([[0xffcc3366]]), null, mode)).toBe(expected);
    expect(blended(picture([[0]]), null, mode)).toBe("ff3366cc");
  });

  test("alpha and erase work for a Bitmap, and do nothing for a BitmapData", () => {
    const faint = picture([[0x55000000]]);
    expect([blended(new Bitmap(faint), null, "alpha"), blended(new Bitmap(faint), null, "erase")]).toEqual([
      "553366cc",
      "aa3366cc",
    ]);
    expect([blended(faint, null, "alpha"), blended(faint, null, "erase")]).toEqual(["ff3366cc", "ff3366cc"]);
  });

  test("the colour transform acts on the source, before the blend", () => {
    expect(blended(picture([[0xff804000]]), new ColorTransform(0.5, 1, 1, 1, 0, 0, 16), "add")).toBe("ff73a6dc");
  });

  test("a colour above its alpha saturates, and does not spill into the next channel", () => {
    const glow = picture([[0]]);
    glow.$pixels().set([255, 0, 255, 0]);
    expect(blended(glow)).toBe("ffff66ff");
  });
});
