import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { decode } from "fast-png";
import opentype from "opentype.js";
import { expect, test } from "vitest";
import { SwfError } from "../../src/swf/SwfError.ts";
import { convert, convertFile } from "./support.ts";
import {
  binary,
  bits,
  box,
  boxSteps,
  button,
  change,
  classes,
  clip,
  field,
  font,
  frames,
  label,
  lossless,
  matrix,
  morph,
  place,
  remove,
  shape,
  solid,
  staticText,
  swf,
  tag,
  u16,
  u32,
} from "./write-swf.ts";

const [RED, BLUE] = [solid([255, 0, 0, 255]), solid([0, 0, 255, 255])];

const pixelsOf = (file) => [...decode(file).data];

/** The area within a path of straight edges, which is positive if it runs clockwise. */
function areaOf({ commands, data }) {
  return commands.reduce((sum, command, i) => {
    const [x0, y0, x1, y1] = data.slice(2 * i - 2, 2 * i + 2);
    return command === 1 ? sum : sum + (x0 * y1 - x1 * y0) / 2;
  }, 0);
}

test("edges in any order and direction make the same outline, and a shared edge bounds both fills", () => {
  const corners = [
    [0, 0],
    [10, 0],
    [10, 10],
    [0, 10],
    [30, 0],
    [30, 10],
  ];
  // From, to, the fill on the left and the fill on the right.
  const sides = [
    [0, 1, 0, 1],
    [1, 2, 2, 1],
    [2, 3, 0, 1],
    [3, 0, 0, 1],
    [1, 4, 0, 2],
    [4, 5, 0, 2],
    [5, 2, 0, 2],
  ];
  const shuffled = fc.shuffledSubarray(sides, { minLength: sides.length });
  const property = fc.property(shuffled, fc.nat(127), (order, turned) => {
    const steps = order
      .map(([from, to, left, right], i) => ((turned >> i) & 1 ? [to, from, right, left] : [from, to, left, right]))
      .flatMap(([from, to, left, right]) => [{ move: corners[from], left, right }, corners[to]]);
    const { parts } = convert(shape(1, [0, 0, 30, 10], [RED, BLUE], [], steps)).art.symbols[1];
    expect(parts.map(({ path }) => [path.commands.join(""), areaOf(path)])).toEqual([
      ["12222", 100],
      ["12222", 200],
    ]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test("a line goes over its layer's fills, and runs on across a change of fill", () => {
  const steps = [{ move: [0, 0], line: 1, right: 1 }, [10, 0], { right: 0 }, [15, 0, 15, 5]];
  const { parts } = convert(shape(1, [0, 0, 15, 5], [RED], [[u16(30), 0, 0, 0, 128]], steps)).art.symbols[1];
  expect(parts[1]).toMatchObject({
    paint: { color: [0, 0, 0, 128] },
    line: { width: 1.5 },
    path: { commands: [1, 2, 3], data: [0, 0, 10, 0, 15, 0, 15, 5] },
  });
});

test.each([
  [
    "a palette, with rows padded to four bytes",
    lossless(
      20,
      1,
      3,
      1,
      2,
      [1, 9, 9, 9, 0, 9, 9, 9],
      [
        [1, 2, 3],
        [4, 5, 6],
      ],
    ),
    [4, 5, 6, 1, 2, 3],
  ],
  ["15 bits", lossless(20, 1, 4, 1, 1, [0b0_11111_00, 0b000_11111, 0, 0]), [255, 0, 255]],
  ["32 bits whose first byte means nothing", lossless(20, 1, 5, 1, 1, [0, 1, 2, 3]), [1, 2, 3]],
  ["premultiplied colours", lossless(36, 1, 5, 2, 1, [51, 51, 20, 0, 0, 0, 0, 0]), [255, 100, 0, 51, 0, 0, 0, 0]],
  ["a premultiplied palette", lossless(36, 1, 3, 1, 1, [0, 0, 0, 0], [[10, 0, 0, 85]]), [30, 0, 0, 85]],
])("a bitmap of %s becomes a PNG", (_, bitmap, pixels) => {
  expect(pixelsOf(convert(bitmap).files.get("1.png"))).toEqual(pixels);
});

const [START, END] = [
  [0xff, 0xd8],
  [0xff, 0xd9],
];
const TABLE = [0xff, 0xdb, 0, 3, 7];
const PICTURE = [0xff, 0xc0, 0, 7, 8, 0, 1, 0, 2, 0xff, 0xda, 0, 2, 1, 2, 3, ...END];

test.each([
  ["with tables of the file's", [tag(8, START, TABLE, END), tag(6, u16(1), START, PICTURE)]],
  ["that begins with an end", tag(21, u16(1), END, START, START, TABLE, PICTURE)],
  ["with Exif", tag(21, u16(1), START, 0xff, 0xe1, 0, 3, 6, TABLE, PICTURE)],
])("a JPEG %s becomes one plain image", (_, tags) => {
  expect([...convert(tags).files.get("1.jpg")]).toEqual([...START, ...TABLE, ...PICTURE]);
});

const JPEG_WITH_ALPHA = tag(35, u16(1), u32(2 + PICTURE.length), START, PICTURE, deflateSync(Buffer.of(10, 200)));

test("a JPEG's alpha becomes a grey image of its size", () => {
  expect(pixelsOf(convert(JPEG_WITH_ALPHA).files.get("1-alpha.png"))).toEqual([10, 200]);
});

const sound = (id, codec, count, data) => tag(14, u16(id), bits([4, codec], [2, 2], [1, 1], [1, 0]), u32(count), data);
const ADPCM = sound(1, 1, 4, bits([2, 2], [16, 100], [6, 0], [4, 0b0111], [4, 0b1100], [4, 0]));

test("ADPCM becomes a WAV file", () => {
  const wav = Buffer.from(convert(ADPCM).files.get("1.wav"));
  // By the IMA's rule the steps are 7, 16 and 19: +(7 + 3 + 1 + 0), -(16 + 2), and +2.
  const samples = [44, 46, 48, 50].map((at) => wav.readInt16LE(at));
  expect([wav.readUInt32LE(24), wav.readUInt32LE(40), samples]).toEqual([22050, 8, [100, 111, 93, 95]]);
});

const streamed = (...data) => tag(19, u16(576), u16(0), data);
const STREAM = clip(1, [tag(18, 0, bits([4, 2], [4, 11]), u16(576))], streamed(1, 2), streamed(3), [], streamed(4));

test("the blocks of a stream become one MP3 for each run of frames", () => {
  const { art, files } = convert(STREAM);
  const runs = art.symbols[1].streams.map(({ sound, first, last }) => [
    first,
    last,
    [...files.get(art.symbols[sound].file)],
  ]);
  expect(runs).toEqual([
    [2, 3, [1, 2, 3]],
    [5, 5, [4]],
  ]);
});

test("a sound that cannot be decoded is a warning", () => {
  expect(convert(sound(7, 6, 1, [0])).warnings).toEqual([expect.stringMatching(/^symbol 7 is a Nellymoser/)]);
});

test("a font with no printable character has no file, which a browser would refuse", () => {
  expect([...convert(font(1, "Blank", "\r")).files.keys()]).not.toContain("1.otf");
});

test("a font becomes an OpenType file with its metrics, and no date", () => {
  const file = convert(font(1, "Squares", "BA")).files.get("1.otf");
  const parsed = opentype.parse(Uint8Array.from(file).buffer);
  const { x1, y1, x2, y2 } = parsed.getPath("A", 0, 0, 4).getBoundingBox();
  expect([x1, y1, x2, y2, parsed.getAdvanceWidth("AB", 4)]).toEqual([0, -2, 2, 0, 6]);
  expect([parsed.ascender, parsed.descender].map((size) => size / parsed.unitsPerEm)).toEqual([0.75, -0.25]);
  expect(parsed.tables.head.created).toBe(parsed.tables.head.modified);
  expect(parsed.tables.head.modified).toBeLessThanOrEqual(0);
});

const GLOW = [2, 255, 0, 0, 51, u32(4 << 16), u32(6 << 16), u16(0x180), 0b1010_0010];

test("a placement keeps its filters and blend mode", () => {
  const { symbols } = convert(box(1), frames([place(1, 1, { filters: [GLOW], blendMode: 8 })])).art;
  const settings = {
    color: 0xff0000,
    alpha: 0.2,
    blurX: 4,
    blurY: 6,
    strength: 1.5,
    inner: true,
    knockout: false,
    quality: 2,
  };
  expect(symbols[0].frames[0].place).toMatchObject([{ blendMode: "add", filters: [{ type: "Glow", settings }] }]);
});

test("what takes no effect in Flash is left out of a frame", () => {
  const tags = [place(1, 1), place(1, 2), place(2, 99), change(3, { at: {} }), place(4, 1), remove(4), remove(5)];
  const { symbols } = convert(box(1), box(2), frames(tags)).art;
  expect(symbols[0].frames).toEqual([{ place: [{ depth: 1, isNew: true, symbol: "1" }] }]);
});

const chain = (length, copies) => [
  box(1),
  Array.from({ length }, (_, i) =>
    clip(
      i + 2,
      Array.from({ length: copies }, (_, depth) => place(depth, i + 1)),
    ),
  ),
];

test.each([
  ["a cut-off shape", tag(32, u16(5), 0xff), "symbol 5 is cut off"],
  ["an unknown fill", shape(5, [0, 0, 1, 1], [[0x77]], [], []), "symbol 5 is corrupt: there is no fill of type 119"],
  ["a clip within itself", [clip(1, [place(1, 2)]), clip(2, [place(1, 1)])], "symbol 1 is corrupt: it contains itself"],
  ["deep nesting", chain(200, 1), "nest deeper than the limit of 128"],
  ["deep nesting, met from the top", [chain(5000, 1), frames([place(1, 5001)])], "nest deeper than the limit of 128"],
  ["clips that double", chain(40, 2), "symbol 20 shows more than the limit of 1000000 objects"],
  ["a vast bitmap", lossless(36, 1, 5, 65535, 65535, [0]), "more than the limit of 1024 MiB"],
  ["pixels that unpack without end", lossless(36, 1, 5, 1, 1, Buffer.alloc(2 ** 20)), "its pixels cannot be unpacked"],
])("%s is refused", (_, tags, message) => {
  expect(() => convert(tags)).toThrow(message);
});

test("a changed file gives plain data and harmless file names, or a SwfError", () => {
  const gradient = [0x13, matrix(), 2, 0, 0, 0, 0, 255, 255, 9, 9, 9, 255, u16(64)];
  const samples = [
    [
      lossless(36, 2, 3, 1, 1, [0, 0, 0, 0], [[1, 1, 1, 1]]),
      shape(
        1,
        [0, 0, 9, 9],
        [gradient, [0x41, u16(2), matrix()]],
        [[u16(20), 0, 0, 0, 255]],
        boxSteps(0, 0, 9, 9, { left: 2, right: 1, line: 1 }),
      ),
    ],
    [morph(1, [0, 0, 1, 1], [0, 0, 2, 2], [0, 0, 0, 0], [1, 1, 1, 1]), button(2, [15, 1, {}]), binary(3, "x")],
    [font(1, "F", "AB"), staticText(2, 1, 12, [0, 0, 0], [0, 1]), field(3, 1, 12, [0, 0, 0], "A")],
    [
      box(1),
      clip(2, [label("a"), place(1, 1, { name: "n", at: {}, filters: [GLOW], masksTo: 3 })], [remove(1)]),
      classes({ "../A": 2 }),
    ],
    [JPEG_WITH_ALPHA],
    [ADPCM, frames([tag(15, u16(1), 0x0f, u32(0), u32(9), u16(2), 1, u32(0), u32(0))])],
    [STREAM],
  ].map((tags) => swf(tags));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
    const file = Buffer.from(sample);
    for (const [at, value] of changes) file[8 + (at % (file.length - 8))] = value;
    try {
      const { art, files } = convertFile(file);
      JSON.stringify(art, (key, value) => (Number.isNaN(value) ? expect.unreachable(`${key} is NaN`) : value));
      for (const name of files.keys()) expect(name).toMatch(/^[\d-]+(alpha)?\.\w{3}$/);
    } catch (error) {
      if (!(error instanceof SwfError)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) });
});
