import { encode } from "fast-png";
import { BitmapData, Shape } from "molehill";
import { expect, test } from "vitest";
import { thrown } from "../geom/assertions.ts";
import { hexOf } from "./pictures.ts";

const RGBA = [200, 100, 50, 255, 200, 100, 50, 128, 9, 9, 9, 0, 0, 0, 255, 255];

/** The browser premultiplies what it decodes, and Firefox rounds up. */
const halved = (value) => expect.toBeOneOf([value / 2, value / 2 + 1]);
const PREMULTIPLIED = [200, 100, 50, 255, ...[200, 100, 50].map(halved), 128, 0, 0, 0, 0, 0, 0, 255, 255];

/** A gAMA chunk that says the file is linear, so a browser brightens it. */
const LINEAR_GAMMA = [0, 0, 0, 4, 0x67, 0x41, 0x4d, 0x41, 0, 1, 0x86, 0xa0, 0x31, 0xe8, 0x96, 0x5f];

function png(chunk = []) {
  const file = [...encode({ width: 2, height: 2, data: Uint8Array.from(RGBA) })];
  return new Blob([Uint8Array.from(file.toSpliced(33, 0, ...chunk))], { type: "image/png" });
}

const imageData = () => new ImageData(Uint8ClampedArray.from(RGBA), 2);

async function element(blob) {
  const image = Object.assign(new Image(50, 50), { src: URL.createObjectURL(blob) });
  await image.decode();
  return image;
}

function painted(canvas) {
  Object.assign(canvas, { width: 2, height: 2 }).getContext("2d").putImageData(imageData(), 0, 0);
  return canvas;
}

test.each([
  ["ImageData", imageData],
  ["an image element shown at another size", () => element(png())],
  ["an ImageBitmap", () => createImageBitmap(png())],
  ["a straight-alpha ImageBitmap", () => createImageBitmap(png(), { premultiplyAlpha: "none" })],
  ["a canvas", () => painted(document.createElement("canvas"))],
  ["an OffscreenCanvas", () => painted(new OffscreenCanvas(1, 1))],
])("%s is premultiplied once, top row first", async (_, make) => {
  const bitmap = BitmapData.fromImage(await make());
  expect([bitmap.width, bitmap.height, [...bitmap.$pixels()]]).toEqual([2, 2, PREMULTIPLIED]);
});

test("decode ignores the gamma that a browser applies", async () => {
  expect([...BitmapData.fromImage(await element(png(LINEAR_GAMMA))).$pixels()]).not.toEqual(PREMULTIPLIED);
  expect([...(await BitmapData.decode(png(LINEAR_GAMMA))).$pixels()]).toEqual(PREMULTIPLIED);
});

/** EXIF data whose one entry says to turn the picture a quarter. */
const QUARTER_TURN = [0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0];

test.each([
  ["first", []],
  ["after padding", [0xff, 0xff]],
])("decode ignores a JPEG's EXIF rotation that comes %s", async (_, padding) => {
  const canvas = new OffscreenCanvas(32, 8);
  canvas.getContext("2d");
  const plain = await canvas.convertToBlob({ type: "image/jpeg" });
  const segment = [...padding, 0xff, 0xe1, 0, 8 + QUARTER_TURN.length, 0x45, 0x78, 0x69, 0x66, 0, 0, ...QUARTER_TURN];
  const turned = new Blob([plain.slice(0, 2), Uint8Array.from(segment), plain.slice(2)], { type: "image/jpeg" });
  if (padding.length === 0) expect((await element(turned)).naturalWidth).toBe(8);
  expect(await BitmapData.decode(turned)).toMatchObject({ width: 32, height: 8 });
});

test("an opaque bitmap drops alpha", () => {
  expect(hexOf(BitmapData.fromImage(imageData(), false))).toEqual(["ffc86432", "ffc86432", "ff090909", "ff0000ff"]);
});

test("an image that has not loaded is named as the cause", () => {
  expect(thrown(() => BitmapData.fromImage(new Image())).hint).toContain("loaded");
});

test("draw takes a display object", () => {
  const shape = new Shape();
  shape.graphics.beginFill(0xff0000);
  shape.graphics.drawRect(1, 0, 1, 1);
  const bitmap = new BitmapData(2, 1);
  bitmap.draw(shape);
  expect(hexOf(bitmap)).toEqual(["ffffffff", "ffff0000"]);
});
