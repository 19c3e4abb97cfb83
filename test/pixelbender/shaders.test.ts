import {
  BitmapData,
  ByteArray,
  Endian,
  Point,
  Rectangle,
  Shader,
  ShaderEvent,
  ShaderFilter,
  ShaderJob,
} from "molehill";
import { expect, test } from "vitest";
import { nextEvent } from "../support/waiting.ts";
import { coordinate, input, kernelName, metadata, output, parameter, pbj } from "./write-pbj.ts";

/** Reads `image` at `offset` from each pixel. */
function shifter(image, offset = [0, 0], lookUp = "nearest") {
  const declarations = [output(), coordinate("f1.rg"), input("image", 0, 4), parameter("offset", "float2", "f2.rg")];
  const shader = new Shader(pbj(...declarations, `add f1.rg f2.rg; ${lookUp} f0.rgba f1.rg 0`));
  Object.assign(shader.data.image, image instanceof BitmapData ? { input: image } : image);
  shader.data.offset.value = offset;
  return shader;
}

function rowOf(...colors) {
  const bitmap = new BitmapData(colors.length, 1);
  bitmap.setVector(bitmap.rect, colors);
  return bitmap;
}

const colorsOf = (bitmap) => bitmap.getVector(bitmap.rect);
const [RED, GREEN, BLUE] = [0xffff0000, 0xff00ff00, 0xff0000ff];

function numbersFrom(shader, width = 1, height = 1) {
  const result = [9, 9, 9, 9, 9, 9, 9, 9, 9];
  new ShaderJob(shader, result, width, height).start(true);
  return result;
}

test("a shader's data has its name, metadata, parameters and inputs", () => {
  const about = [kernelName("Blur"), metadata("version", "int", 2), metadata("vendor", "string", "Me")];
  const size = [parameter("size", "float2", "f2.rg"), metadata("defaultValue", "float2", 1, 2.5)];
  const { data } = new Shader(pbj(...about, coordinate("f1.rg"), input("image", 0, 3), output(), ...size));
  expect(Object.keys(data).sort()).toEqual(["image", "name", "size", "vendor", "version"]);
  expect(data).toMatchObject({ name: "Blur", version: 2, vendor: "Me" });
  expect(data.size).toMatchObject({ name: "size", type: "float2", index: 0, value: [1, 2.5], defaultValue: [1, 2.5] });
  expect(data.image).toMatchObject({ name: "image", channels: 3, index: 0, input: null });
});

test("outCoord is the middle of each pixel, and a Vector is cut to the result", () => {
  const shader = new Shader(pbj(output("f0.rgb"), coordinate("f0.rg")));
  expect(numbersFrom(shader, 1, 2)).toEqual([0.5, 0.5, 0, 0.5, 1.5, 0]);
});

test("a job may write to its input, whose edge goes on for ever", () => {
  const bitmap = rowOf(RED, GREEN, BLUE);
  new ShaderJob(shifter(bitmap, [-1, 5]), bitmap).start(true);
  expect(colorsOf(bitmap)).toEqual([RED, RED, GREEN]);
});

test("a linear lookup mixes the pixels round it", () => {
  expect(numbersFrom(shifter(rowOf(RED, BLUE), [0.25, 0], "linear"))).toEqual([0.75, 0, 0.25, 1]);
});

test("a kernel works on colours that are not premultiplied", () => {
  const shader = shifter(rowOf(0x33ff0000));
  const target = rowOf(0);
  new ShaderJob(shader, target).start(true);
  expect([numbersFrom(shader), colorsOf(target)]).toEqual([[1, 0, 0, Math.fround(0.2)], [0x33ff0000]]);
});

test("a ByteArray holds little-endian floats, in and out", () => {
  const target = new ByteArray();
  const bytes = ByteArray.from(Float32Array.of(1, 2, 3, -400).buffer);
  new ShaderJob(shifter({ input: bytes, width: 1, height: 1 }), target, 1, 1).start(true);
  target.endian = Endian.LITTLE_ENDIAN;
  expect([0, 1, 2, 3].map(() => target.readFloat())).toEqual([1, 2, 3, -400]);
});

test("a ByteArray that was made too long is cut to the result, as a Vector is", () => {
  const target = ByteArray.from(new ArrayBuffer(64));
  new ShaderJob(shifter(rowOf(RED)), target, 1, 1).start(true);
  expect(target.length).toBe(16);
});

test.each([
  ["no kernel", () => new Shader(), 2171],
  ["an output of two channels", () => new Shader(pbj(output("f0.rg"))), 2162],
  ["no input", () => shifter({}), 2164],
  ["an input with too few numbers", () => shifter({ input: [1, 2, 3], width: 1, height: 1 }), 2165],
  ["an input with no size", () => shifter({ input: [1, 2, 3, 4] }), 2166],
  ["a value that is no number", () => shifter(rowOf(RED), [0, true]), 2004],
])("a job with %s does not start", (_, make, errorID) => {
  expect(() => numbersFrom(make())).toThrow(expect.objectContaining({ errorID }));
});

test("a job in the background keeps the values it began with, and one that is cancelled changes nothing", async () => {
  const shader = shifter(rowOf(RED, GREEN));
  const [cancelled, job] = [0, 1].map(() => new ShaderJob(shader, rowOf(BLUE)));
  cancelled.start();
  job.start();
  cancelled.cancel();
  shader.data.offset.value = [1, 0];
  expect(() => job.start()).toThrow(/#2172/);
  expect([job.progress, colorsOf(job.target)]).toEqual([0, [BLUE]]);
  const { bitmapData } = await nextEvent(job, ShaderEvent.COMPLETE);
  expect([job.progress, colorsOf(bitmapData), colorsOf(cancelled.target)]).toEqual([1, [RED], [BLUE]]);
});

test("a filter takes all of its source as the first input, with nothing round it", () => {
  const filter = new ShaderFilter(shifter({}, [-1, 0]));
  filter.rightExtension = 1;
  const target = rowOf(BLUE, BLUE, BLUE, BLUE, BLUE);
  target.applyFilter(rowOf(RED, GREEN), new Rectangle(0, 0, 1, 1), new Point(1, 0), filter.clone());
  expect(colorsOf(target)).toEqual([BLUE, 0, RED, GREEN, BLUE]);
});
