import "molehill/atf";
import fc from "fast-check";
import { compress } from "lzma1";
import { describe, expect, test, vi } from "vitest";
import { AtfError } from "../../src/atf/index.ts";
import { thrown } from "../geom/assertions.ts";
import * as images from "./jpeg-xr-images.ts";
import { pixelAt, readAtf } from "./read-atf.ts";
import { AtfFormat, dxt1Block, writeAtf } from "./write-atf.ts";

/** ATF leaves out the size that follows the five property bytes. */
const lzma = (bytes) => [...compress(Uint8Array.from(bytes), 1)].toSpliced(5, 8);
const counting = (length, from = 0) => Array.from({ length }, (_, i) => from + i);
const file = (format, width, records, version = 3) => writeAtf({ format, width, version, records: () => records });

const COLOR_BLOCKS = [
  [0xf800, 0x001f],
  [0x07e0, 0xffff],
  [0x1234, 0x1235],
  [0x8421, 0x8420],
].map((ends, i) => [...dxt1Block(...ends).slice(0, 4), ...counting(4, 4 * i)]);
const ALPHA_BLOCKS = [
  [255, 0],
  [10, 200],
  [128, 127],
  [0, 255],
].map((ends, i) => [...ends, ...counting(6, 100 + 6 * i)]);
const SPLIT_DXT1 = [lzma(counting(16)), images.colors565];
const SPLIT_DXT5 = [lzma(counting(24, 100)), images.alphas, ...SPLIT_DXT1];

describe("JPEG XR pictures", () => {
  test.each([
    ["bgr", images.bgr, AtfFormat.RGB],
    ["bgraInterleaved", images.bgraInterleaved, AtfFormat.RGBA],
    ["bgraPlanar", images.bgraPlanar, AtfFormat.RGBA],
  ])("%s becomes RGBA, with alpha not premultiplied", (_, image, format) => {
    const [{ encoding, data }] = readAtf(file(format, 8, [image]), "bgra", 8);
    const alpha = (x, y) => (format === AtfFormat.RGB ? 255 : 255 - 16 * x - 16 * y);
    expect([encoding, ...data]).toEqual([
      "rgba",
      ...counting(8).flatMap((y) => counting(8).flatMap((x) => [30 * x, 30 * y, 200, alpha(x, y)])),
    ]);
  });

  test("loading the decoder leaves the process's error handling alone", async () => {
    const listeners = () => [process.listeners("uncaughtException"), process.listeners("unhandledRejection")];
    const before = listeners();
    vi.resetModules();
    const { decodeJpegXr } = await import("../../src/atf/packed/jpeg-xr.ts");
    expect(() => decodeJpegXr(new Uint8Array(), { width: 1, height: 1 }, [])).toThrow("JPEG XR");
    expect(listeners()).toEqual(before);
  });
});

describe("split DXT", () => {
  test.each([
    [AtfFormat.COMPRESSED, 0],
    [AtfFormat.COMPRESSED, 3],
    [AtfFormat.LOSSY, 3],
  ])("format %i, version %i, gives exact DXT1 blocks", (format, version) => {
    const [{ encoding, data }] = readAtf(file(format, 8, SPLIT_DXT1, version), "compressed", 8);
    expect([encoding, ...data]).toEqual(["dxt1", ...COLOR_BLOCKS.flat()]);
  });

  test.each([
    [AtfFormat.COMPRESSED_ALPHA, 2],
    [AtfFormat.COMPRESSED_ALPHA, 3],
    [AtfFormat.LOSSY_ALPHA, 3],
  ])("format %i, version %i, gives exact DXT5 blocks", (format, version) => {
    const [{ encoding, data }] = readAtf(file(format, 8, SPLIT_DXT5, version), "compressedAlpha", 8);
    expect([encoding, ...data]).toEqual([
      "dxt5",
      ...ALPHA_BLOCKS.flatMap((alpha, i) => [...alpha, ...COLOR_BLOCKS[i]]),
    ]);
  });
});

describe("files without DXT", () => {
  // With zero tables and indices, each pixel is its half's base colour plus 2.
  const INDIVIDUAL = [0xf0, 0x0f, 0x84, 0, 0, 0, 0, 0];
  const DIFFERENTIAL = [(20 << 3) | 2, (10 << 3) | 4, 4 << 3, 2, 0, 0, 0, 0];
  const GRAY = [16 << 3, 16 << 3, 16 << 3, 2, 0, 0, 0, 0];
  const halves = ([{ data }]) => [pixelAt(data, 0), pixelAt(data, 3)];
  const nothing = (count) => new Array(count).fill([]);

  test("ETC1 is decoded, raw or split", () => {
    const split = [...nothing(5), lzma([0]), lzma([0, 0, 0, 0]), images.etcColors];
    for (const atf of [file(AtfFormat.RAW_COMPRESSED, 4, [[], [], INDIVIDUAL]), file(AtfFormat.COMPRESSED, 4, split)]) {
      expect(halves(readAtf(atf, "compressed", 4))).toEqual([
        [255, 2, 138, 255],
        [2, 255, 70, 255],
      ]);
    }
  });

  test("ETC1's second image becomes alpha, raw or split", () => {
    const split = [...nothing(7), lzma([2, 2]), lzma(new Array(8).fill(0)), images.etcColorsAndAlphas];
    for (const atf of [
      file(AtfFormat.RAW_COMPRESSED_ALPHA, 4, [[], [], [...DIFFERENTIAL, ...GRAY]]),
      file(AtfFormat.COMPRESSED_ALPHA, 4, split),
    ]) {
      expect(halves(readAtf(atf, "compressedAlpha", 4))).toEqual([
        [167, 84, 35, 134],
        [183, 51, 35, 134],
      ]);
    }
  });

  test("ETC2 is preferred to ETC1, and DXT to both", () => {
    const etc2 = [99, 0, 0, 0, 0, 0, 0, 0, ...GRAY];
    const read = (dxt) =>
      readAtf(file(AtfFormat.RAW_COMPRESSED_ALPHA, 4, [dxt, [], counting(16), etc2]), "compressedAlpha", 4);
    expect(halves(read([]))[0]).toEqual([134, 134, 134, 99]);
    expect(read(counting(16))[0].encoding).toBe("dxt5");
  });

  test("a file with only PVRTC says how to export it", () => {
    const pvrtc = file(AtfFormat.RAW_COMPRESSED, 8, [[], counting(32)]);
    expect(thrown(() => readAtf(pvrtc, "compressed", 8))).toMatchObject({
      errorID: 3677,
      message: expect.stringContaining("with DXT"),
    });
  });
});

describe("damaged files", () => {
  const codeStream = Buffer.from(images.bgr).indexOf("WMPHOTO");

  test.each([
    ["claims 65,288 rows", images.bgr.with(codeStream + 14, 255), "8 x 65288, not 8 x 8"],
    [
      "claims thousands of tiles",
      images.bgr.with(codeStream + 9, 0x80).with(codeStream + 16, 255),
      "more tiles than blocks",
    ],
    ["is cut off in its header", images.bgr.subarray(0, 40), "header is corrupt"],
  ])("a JPEG XR image that %s is refused before it is decoded", (_, image, cause) => {
    expect(thrown(() => readAtf(file(AtfFormat.RGB, 8, [image]), "bgra", 8)).message).toContain(cause);
  });

  test("an LZMA header that claims a dictionary of 4 GB is given only what the level needs", () => {
    const greedy = [SPLIT_DXT1[0].toSpliced(1, 4, 255, 255, 255, 255), images.colors565];
    expect([...readAtf(file(AtfFormat.COMPRESSED, 8, greedy), "compressed", 8)[0].data]).toEqual(COLOR_BLOCKS.flat());
  });

  test.each([
    ["bgra", file(AtfFormat.RGBA, 8, [images.bgraInterleaved]), 256],
    ["bgra", file(AtfFormat.RGBA, 8, [images.bgraPlanar]), 256],
    ["compressedAlpha", file(AtfFormat.COMPRESSED_ALPHA, 8, SPLIT_DXT5), 64],
  ])("any damage gives a whole level or a numbered error, and spoils no later file (%#)", (format, good, levelSize) => {
    const expected = readAtf(good, format, 8);
    for (let length = 0; length < good.length; length++) {
      expect(thrown(() => readAtf(good.subarray(0, length), format, 8)).errorID).toBe(3669);
    }
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(good.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 }), (edits) => {
        const bad = edits.reduce((bytes, [at, value]) => bytes.with(at, value), good);
        let levels = [];
        try {
          levels = readAtf(bad, format, 8);
        } catch (error) {
          expect(error).toBeInstanceOf(AtfError);
        }
        expect(levels[0]?.data.length ?? levelSize).toBe(levelSize);
        expect(readAtf(good, format, 8)).toEqual(expected);
      }),
      { seed: 11, numRuns: 400 },
    );
  });
});
