import { BitmapData, ColorTransform, JPEGEncoderOptions, Matrix, Shape, SimpleButton, Sprite } from "molehill";
import { expect, test } from "vitest";
import { box } from "../player/shapes.ts";
import { BLACK, BLUE, GREEN, near, RED, rgbOf, WHITE } from "../support/rig.ts";

/** Draws an object on white, and gives the colours at pixels that are x and y in turn. */
function colors(object, ...points) {
  const bitmap = new BitmapData(100, 100, false);
  bitmap.draw(object);
  return points.flatMap((x, i) => (i % 2 ? [] : [rgbOf(bitmap.getPixel(x, points[i + 1]))]));
}

function group(...children) {
  const parent = new Sprite();
  for (const child of children) parent.addChild(child);
  return parent;
}

function drawn(draw, properties = {}) {
  const shape = Object.assign(new Shape(), properties);
  draw(shape.graphics);
  return group(shape);
}

function redAndBlue() {
  const bitmap = new BitmapData(2, 1, false, 0xff0000);
  bitmap.setPixel(1, 0, 0xff);
  return bitmap;
}

test("a bitmap fill that does not repeat stretches its outer pixels", () => {
  const shape = drawn((g) => [
    g.beginBitmapFill(redAndBlue(), new Matrix(10, 0, 0, 10, 40, 40), false),
    g.drawRect(0, 0, 100, 100),
  ]);
  expect(colors(shape, 5, 5, 45, 45, 55, 45, 95, 95)).toEqual([RED, RED, BLUE, BLUE]);
});

test.each([
  ["a bitmap", (g) => g.lineBitmapStyle(redAndBlue(), new Matrix(50, 0, 0, 50))],
  [
    "a gradient",
    (g) => g.lineGradientStyle("linear", [0xff0000, 0xff], null, [127, 128], new Matrix(0.06, 0, 0, 0.01, 50)),
  ],
])("a line is coloured with %s, and keeps its thickness", (_, colour) => {
  const shape = drawn((g) => [g.lineStyle(10), colour(g), g.moveTo(0, 50), g.lineTo(100, 50)]);
  expect(colors(shape, 20, 46, 80, 53, 20, 43)).toEqual([RED, BLUE, WHITE]);
});

test.each([
  ["normal", BLACK],
  ["none", WHITE],
  ["horizontal", BLACK],
  ["vertical", WHITE],
])("a line of scale mode %s is widened or not by scaleX", (mode, beside) => {
  const shape = drawn((g) => [g.lineStyle(4, 0, 1, false, mode), g.moveTo(0, 50), g.lineTo(10, 50)], { scaleX: 10 });
  expect(colors(shape, 50, 50, 50, 60)).toEqual([BLACK, beside]);
});

test.each([
  ["without t, the texture's middle is half way", [0, 0, 1, 0, 0, 1, 1, 1], 50],
  [
    "with its right side three times as far, it is three quarters of the way",
    [0, 0, 1, 1, 0, 1 / 3, 0, 1, 1, 1, 1, 1 / 3],
    75,
  ],
])("textured triangles: %s", (_, uvt, middle) => {
  const shape = drawn((g) => [
    g.beginBitmapFill(redAndBlue()),
    g.drawTriangles([0, 0, 100, 0, 0, 100, 100, 100], [0, 1, 2, 1, 3, 2], uvt),
  ]);
  expect(colors(shape, middle - 1, 10, middle, 10, middle - 1, 90, middle, 90, 10, 89)).toEqual([
    RED,
    BLUE,
    RED,
    BLUE,
    RED,
  ]);
});

test("a mask of several shapes keeps their holes", () => {
  const ring = box(0, 0, 0, 50, 50);
  ring.graphics.drawRect(10, 10, 30, 30);
  const mask = group(ring, box(0, 45, 0, 30, 10));
  expect(colors(group(box(0xff0000, 0, 0, 100, 100, { mask }), mask), 5, 5, 25, 25, 47, 5, 70, 5, 70, 70)).toEqual([
    RED,
    WHITE,
    RED,
    RED,
    WHITE,
  ]);
});

test.each([
  [false, BLACK],
  [true, near([128, 128, 128], 2)],
])("with cacheAsBitmap %s, a mask's alpha counts or not", (cacheAsBitmap, shown) => {
  const mask = box(0, 0, 0, 50, 50, { alpha: 0.5, cacheAsBitmap });
  expect(colors(group(box(0, 0, 0, 100, 100, { mask, cacheAsBitmap }), mask), 25, 25, 75, 75)).toEqual([shown, WHITE]);
});

test.each([
  ["subtract", "normal", [0, 255, 0]],
  ["invert", "normal", [0, 0, 255]],
  ["erase", "layer", WHITE],
  ["erase", "normal", [255, 255, 0]],
  ["alpha", "layer", [255, 255, 0]],
])("red of mode %s over yellow, in a %s parent", (blendMode, parentMode, mixed) => {
  const parent = Object.assign(group(box(0xffff00, 0, 0, 100, 100), box(0xff0000, 0, 0, 50, 50, { blendMode })), {
    blendMode: parentMode,
  });
  expect(colors(group(parent), 25, 25, 75, 75)).toEqual([mixed, [255, 255, 0]]);
});

test("draw ignores an object's own place and colour, but not those of its mask", () => {
  const object = box(0xff00, 30, 30, 100, 100, { mask: box(0, 10, 10, 10, 10) });
  object.transform.colorTransform = new ColorTransform(0, 0, 0);
  expect(colors(object, 5, 5, 15, 15)).toEqual([WHITE, GREEN]);
});

test("a button draws its up state, and never its shape", () => {
  const button = new SimpleButton(box(0xff, 0, 0, 10, 10), null, null, box(0, 0, 0, 50, 50));
  expect(colors(button, 5, 5, 25, 25)).toEqual([BLUE, WHITE]);
});

test("a JPEG decodes to the colour that went in", async () => {
  const bitmap = new BitmapData(16, 8, false, 0x4080c0);
  const file = bitmap.encode(bitmap.rect, new JPEGEncoderOptions(95));
  file.position = 0;
  const bytes = Uint8Array.from({ length: file.length }, () => file.readUnsignedByte());
  const decoded = await BitmapData.decode(new Blob([bytes]));
  expect([bytes[1], decoded.width, rgbOf(decoded.getPixel(4, 4))]).toEqual([0xd8, 16, near([64, 128, 192], 3)]);
});
