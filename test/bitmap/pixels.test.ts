import fc from "fast-check";
import { BitmapData, BitmapDataChannel, ByteArray, ColorTransform, Point, Rectangle } from "molehill";
import { describe, expect, test } from "vitest";
import { thrown } from "../geom/assertions.ts";
import { digits, digitsOf, hexOf, picture } from "./pictures.ts";

const ORIGIN = new Point();
const dot = (color, transparent = true) => new BitmapData(1, 1, transparent, color);

describe("storage", () => {
  test("a new bitmap is opaque white, and can hold alpha", () => {
    const bitmap = new BitmapData(2.9, 1);
    expect([bitmap.width, bitmap.transparent, hexOf(bitmap)]).toEqual([2, true, ["ffffffff", "ffffffff"]]);
  });

  test("every colour is stored times its alpha, to the nearest", () => {
    const bitmap = new BitmapData(256, 256);
    const expected = new Uint8Array(4 * 65536);
    for (let i = 0; i < 65536; i++) {
      const [value, alpha] = [i & 255, i >> 8];
      bitmap.setPixel32(value, alpha, (alpha << 24) | (value << 16) | ((255 - value) << 8) | 77);
      expected.set(
        [value, 255 - value, 77, 255].map((channel) => Math.round((channel * alpha) / 255)),
        4 * i,
      );
    }
    expect(Buffer.compare(bitmap.$pixels(), expected)).toBe(0);
  });

  test.each([
    [0xaabbccdd, 0xaabbccdc],
    [0x12345678, 0x12395571],
    [0x45112233, 0x45122134],
    [0x80aabbcc, 0x80a9bbcb],
    [0x00ffffff, 0],
  ])("%i reads back as it did in Flash Player", (color, recorded) => {
    expect(dot(color).getPixel32(0, 0)).toBe(recorded);
  });

  test("an opaque bitmap ignores alpha, setPixel keeps it, and the outside is 0", () => {
    const bitmap = dot(0x80000000);
    bitmap.setPixel(0, 0, 0x11ff0000);
    bitmap.setPixel32(1, 0, 0xffffffff);
    expect([hexOf(dot(0x00123456, false)), hexOf(bitmap)]).toEqual([["ff123456"], ["80ff0000"]]);
    expect([bitmap.getPixel(0, 0), bitmap.getPixel32(-1, 0), bitmap.getPixel(0, 1)]).toEqual([0xff0000, 0, 0]);
  });

  test("a clone and a vector are copies", () => {
    const bitmap = digits("12");
    bitmap.clone().setPixel(0, 0, 9);
    bitmap.getVector(bitmap.rect).fill(9);
    bitmap.rect.width = 9;
    expect([digitsOf(bitmap.clone()), bitmap.clone().transparent]).toEqual([["12"], false]);
  });

  test.each([
    [0, 1],
    [1, -1],
    [Number.NaN, 1],
    [16385, 16384],
  ])("%d x %d is an invalid size", (width, height) => {
    expect(thrown(() => new BitmapData(width, height))).toMatchObject({ name: "ArgumentError", errorID: 2015 });
  });

  const CHANGES = [
    (b, s) => b.draw(s),
    (b, s) => b.copyPixels(s, s.rect, ORIGIN),
    (b, s) => b.copyChannel(s, s.rect, ORIGIN, 1, 2),
    (b, s) => b.merge(s, s.rect, ORIGIN, 1, 1, 1, 1),
    (b, s) => b.paletteMap(s, s.rect, ORIGIN),
    (b, s) => b.threshold(s, s.rect, ORIGIN, ">", 0),
    (b, s) => b.pixelDissolve(s, s.rect, ORIGIN),
    (b, s) => b.setPixel(0, 0, s.getPixel(0, 0)),
    (b, s) => b.setPixel32(0, 0, s.getPixel32(0, 0)),
    (b, s) => b.setVector(s.rect, [0]),
    (b, s) => b.setPixels(s.rect, ByteArray.from(new Uint8Array(4))),
    (b, s) => b.fillRect(s.rect, 0),
    (b, s) => b.colorTransform(s.rect, new ColorTransform(0)),
    (b, s) => b.floodFill(0, 0, s.width),
    (b, s) => b.scroll(s.width, 0),
    (b, s) => b.noise(s.width),
    (b, s) => b.perlinNoise(1, 1, 1, s.height, false, false),
  ];

  test.each(CHANGES)("%s raises the version, and throws #2015 if either bitmap is disposed", (change) => {
    const [bitmap, disposed] = [dot(0), dot(0)];
    const version = bitmap.$version;
    change(bitmap, dot(0));
    expect(bitmap.$version).toBeGreaterThan(version);
    disposed.dispose();
    disposed.dispose();
    expect([thrown(() => change(disposed, bitmap)).errorID, thrown(() => change(bitmap, disposed)).errorID]).toEqual([
      2015, 2015,
    ]);
  });
});

describe("rectangles of pixels", () => {
  test("fillRect replaces without blending, and rounds each edge, halves to even", () => {
    const bitmap = new BitmapData(4, 1);
    bitmap.fillRect(new Rectangle(0.5, -5, 2, 99), 0x80ff0000);
    expect(hexOf(bitmap)).toEqual(["80ff0000", "80ff0000", "ffffffff", "ffffffff"]);
  });

  test("getPixels is ARGB, clipped, and leaves the position at the end", () => {
    const bytes = picture([[0xff010203, 0xff040506]]).getPixels(new Rectangle(1, -1, 5, 5));
    expect([[...bytes.toUint8Array()], bytes.position]).toEqual([[255, 4, 5, 6], 4]);
  });

  test("setPixels follows the byte order, and keeps what it set before running out", () => {
    const bitmap = digits("11");
    const bytes = Object.assign(ByteArray.from(Uint8Array.of(7, 0, 0, 255, 0)), { endian: "littleEndian" });
    expect(thrown(() => bitmap.setPixels(bitmap.rect, bytes)).errorID).toBe(2030);
    expect(digitsOf(bitmap)).toEqual(["71"]);
  });

  test("setVector with too few colours changes nothing", () => {
    const bitmap = digits("11");
    expect(thrown(() => bitmap.setVector(bitmap.rect, [7])).errorID).toBe(2006);
    expect(digitsOf(bitmap)).toEqual(["11"]);
  });

  test("scroll leaves the uncovered pixels", () => {
    const bitmap = digits("123", "456", "789");
    bitmap.scroll(1, 1);
    expect(digitsOf(bitmap)).toEqual(["123", "412", "745"]);
  });

  test("a copy between any rectangles, even within one bitmap, moves just the pixels that both have", () => {
    const n = fc.integer({ min: -3, max: 7 });
    fc.assert(
      fc.property(fc.tuple(n, n, n, n), n, n, fc.boolean(), fc.boolean(), (box, toX, toY, inPlace, mergeAlpha) => {
        const [rect, source] = [new Rectangle(...box), new BitmapData(5, 4)];
        source.noise(1);
        const target = inPlace ? source : new BitmapData(4, 6);
        const expected = target.getVector(target.rect).map((old, i) => {
          const from = new Point((i % target.width) - toX + rect.x, Math.floor(i / target.width) - toY + rect.y);
          return rect.containsPoint(from) && source.rect.containsPoint(from) ? source.getPixel32(from.x, from.y) : old;
        });
        target.copyPixels(source, rect, new Point(toX, toY), null, null, mergeAlpha);
        expect(target.getVector(target.rect)).toEqual(expected);
      }),
      { seed: 7, numRuns: 1000 },
    );
  });
});

describe("combining bitmaps", () => {
  const combined = (target, method, source, ...rest) => {
    target[method](source, source.rect, ORIGIN, ...rest);
    return hexOf(target).join();
  };

  test("copyPixels blends as Flash Player did", () => {
    expect(combined(dot(0x45112233), "copyPixels", dot(0x22445566), null, null, true)).toBe("5d243147");
    expect(combined(dot(0x45112233), "copyPixels", dot(0x80aabbcc))).toBe("80a9bbcb");
    expect(combined(dot(0xff0d0d0d, false), "copyPixels", dot(0xf00e0e0e))).toBe("ff0d0d0d");
  });

  test("copyPixels takes alpha from a mask, and stops where the mask does", () => {
    const mask = picture([[0x11000000, 0xff000000, 0]]);
    expect(combined(digits("111"), "copyPixels", digits("777"), mask, new Point(1, 0))).toBe(
      "ff000007,ff000001,ff000001",
    );
  });

  test("copyChannel makes an alpha mask from a colour", () => {
    const { RED, ALPHA } = BitmapDataChannel;
    expect(combined(dot(0xff00ff00), "copyChannel", dot(0xff800000), RED, ALPHA)).toBe("8000ff00");
  });

  test("merge weighs each channel out of 256", () => {
    expect(combined(dot(0xff404040), "merge", dot(0xffc0c0c0), 0, 128, 256, 0)).toBe("ff4080c0");
  });

  test("paletteMap adds what each channel looks up", () => {
    expect(combined(dot(0), "paletteMap", dot(0xff010203), [0, 0x001000], null, [0, 0, 0, 0x400000])).toBe("ff401200");
  });

  test("threshold compares without sign, and counts", () => {
    const bitmap = picture([[0xff000001, 0x7f000000, 0xff000009]]);
    expect(bitmap.threshold(bitmap, bitmap.rect, ORIGIN, ">", 0xff000001, 0xffff0000)).toBe(1);
    expect(hexOf(bitmap)).toEqual(["ff000001", "7f000000", "ffff0000"]);
    expect(thrown(() => bitmap.threshold(bitmap, bitmap.rect, ORIGIN, "constructor", 0)).errorID).toBe(2005);
  });

  test("pixelDissolve, given back its seed, reaches each pixel once", () => {
    const bitmap = new BitmapData(7, 3, false, 0);
    for (let seed = 42, call = 1; call <= 4; call++) {
      seed = bitmap.pixelDissolve(bitmap, bitmap.rect, ORIGIN, seed, 5, 1);
      expect(bitmap.histogram()[2][1]).toBe(1 + 5 * call);
    }
  });

  test("compare gives 0, a code, or the differences", () => {
    const a = picture([[0xffff0000, 0xff102030, 0xff000000]]);
    expect([a.compare(a.clone()), a.compare(dot(0)), a.compare(new BitmapData(3, 2))]).toEqual([0, -3, -4]);
    expect(hexOf(a.compare(picture([[0xffff0000, 0xff112010, 0x7f000000]])))).toEqual(["0", "ffff0020", "80ffffff"]);
  });
});

describe("changing and searching", () => {
  test("colorTransform clamps, and leaves clear pixels clear", () => {
    const bitmap = picture([[0xff808080, 0]]);
    bitmap.colorTransform(bitmap.rect, new ColorTransform(0.5, 4, 1, 1, 1, 0, -200, 50));
    expect(hexOf(bitmap)).toEqual(["ff41ff00", "0"]);
  });

  test("colorTransform ignores a transform that only raises alpha, as Flash did", () => {
    const bitmap = dot(0x40000000);
    bitmap.colorTransform(bitmap.rect, new ColorTransform(1, 1, 1, 2));
    expect(hexOf(bitmap)).toEqual(["40000000"]);
  });

  test("floodFill goes round corners, but not across them or over the edge", () => {
    const bitmap = digits("01010", "01001", "00011", "11100");
    bitmap.floodFill(0, 0, 7);
    expect(digitsOf(bitmap)).toEqual(["71710", "71771", "77711", "11100"]);
  });

  test("getColorBoundsRect finds a colour or its absence", () => {
    const bitmap = digits("0000", "0070", "0700");
    expect(bitmap.getColorBoundsRect(0xffffff, 7)).toEqual(new Rectangle(1, 1, 2, 2));
    expect(bitmap.getColorBoundsRect(0xffffff, 7, false)).toEqual(bitmap.rect);
    expect(bitmap.getColorBoundsRect(0xffffff, 9)).toEqual(new Rectangle());
  });

  test("hitTest meets points, rectangles and bitmaps only where it is opaque enough", () => {
    const hits = (...args) => picture([[0x40000000, 0xff000000]]).hitTest(new Point(10, 10), 0x80, ...args);
    expect([hits(new Point(10, 10)), hits(new Point(11, 10))]).toEqual([false, true]);
    expect([hits(new Rectangle(0, 0, 11, 11)), hits(new Rectangle(0, 0, 12, 11))]).toEqual([false, true]);
    expect([hits(dot(0), new Point(11, 10)), hits(dot(0x01000000), new Point(11, 10))]).toEqual([false, true]);
    expect(thrown(() => hits({})).errorID).toBe(2005);
  });
});

describe("noise recorded from Flash Player", () => {
  test("noise", () => {
    const [color, gray] = [dot(0, false), new BitmapData(4, 1)];
    color.noise(1);
    gray.noise(1, 0, 255, 1, true);
    expect([hexOf(color), hexOf(gray)]).toEqual([["ffa7f1d9"], ["ffa7a7a7", "fff1f1f1", "ffd9d9d9", "ff2a2a2a"]]);
  });

  test.each([
    [
      [3, 3, 4, 100, false, false, 15, false, null],
      "0 37ffa2f6 5bff6abc 43beffab 7e88ac22 7976f4bd 6a52f5ab 38ffffff 92e14b42",
    ],
    [
      [3, 3, 2, 100, true, true, 5, false],
      "ff7f007f ff78007a ff870085 ff740063 ff900077 ff7a0092 ff8a009b ff85006c ff6e0088",
    ],
    [
      [3, 3, 2, 100, false, true, 8, true],
      "7fffffff 74ededed 71ffffff 42ffffff 62ffffff a6e9e9e9 5bffffff 4cffffff 7effffff",
    ],
    [
      [100, 80, 4, 100, true, true, 1, true, null],
      "ff7f7f7f ff858585 ff8a8a8a ff6f6f6f ff888888 ff797979 ff8d8d8d ff868686 ff6b6b6b",
    ],
  ])("perlinNoise(%j)", (args, recorded) => {
    const bitmap = new BitmapData(3, 3);
    bitmap.perlinNoise(...args);
    expect(hexOf(bitmap).join(" ")).toBe(recorded);
  });
});
