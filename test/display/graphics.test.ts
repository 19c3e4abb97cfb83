import { decode } from "fast-png";
import {
  BitmapData,
  GraphicsEndFill,
  GraphicsPath,
  GraphicsSolidFill,
  GraphicsStroke,
  GraphicsTrianglePath,
  PNGEncoderOptions,
  Point,
  Rectangle,
  Shape,
  Sprite,
} from "molehill";
import { expect, test } from "vitest";
import { box } from "../player/shapes.ts";

function drawn(draw) {
  const shape = new Shape();
  shape.graphics.beginFill(0xff0000);
  draw(shape.graphics);
  return shape;
}

const SQUARE = [0, 0, 0, 10, 10, 0, 10, 10];
const TWICE_ROUND = [
  [1, 2, 2, 2, 2, 2, 2, 2],
  [0, 0, 9, 0, 9, 9, 0, 9, 0, 0, 9, 0, 9, 9, 0, 9],
];

test.each([
  ["a circle leaves out its box's corner", (g) => g.drawCircle(5, 5, 5), [5, 5], [1, 1]],
  ["two shapes of one fill cut a hole", (g) => [g.drawRect(0, 0, 9, 9), g.drawRect(3, 3, 3, 3)], [1, 1], [4, 4]],
  ["a path wound twice is filled by nonZero", (g) => g.drawPath(...TWICE_ROUND, "nonZero"), [4, 4], [10, 4]],
  ["each corner has its own radius", (g) => g.drawRoundRectComplex(0, 0, 20, 20, 0, 10, 0, 0), [1, 1], [19, 1]],
  ["a path stops when its data runs out", (g) => g.drawPath([1, 2, 2, 2], [0, 0, 9, 0, 0, 9]), [2, 2], [7, 7]],
  [
    "positive culling drops a clockwise triangle",
    (g) => g.drawTriangles(SQUARE, [0, 2, 3, 0, 1, 3], null, "positive"),
    [2, 8],
    [8, 2],
  ],
  [
    "negative culling keeps only that one",
    (g) => g.drawTriangles(SQUARE, [0, 2, 3, 0, 1, 3], null, "negative"),
    [8, 2],
    [2, 8],
  ],
  ["triangles stop at a bad index", (g) => g.drawTriangles(SQUARE, [0, 2, 3, 0, 6, 7, 0, 1, 3]), [8, 2], [2, 8]],
  ["triangles that overlap cut no hole", (g) => g.drawTriangles(SQUARE, [0, 1, 2, 0, 1, 3]), [1, 5], [9, 5]],
  ["a line is as wide as its thickness", (g) => [g.endFill(), g.lineStyle(4), g.lineTo(20, 20)], [11, 9], [13, 7]],
])("%s", (_, draw, inside, outside) => {
  const shape = drawn(draw);
  expect([shape.hitTestPoint(...inside, true), shape.hitTestPoint(...outside, true)]).toEqual([true, false]);
});

test.each([
  ["a path with half a point", (g) => g.drawPath([1], [0, 0, 1]), 2004],
  ["a winding in the wrong case", (g) => g.drawPath([1], [0, 0], "evenodd"), 2008],
  ["two corners", (g) => g.drawTriangles([0, 0, 1, 1]), 2004],
  ["four indices", (g) => g.drawTriangles(SQUARE, [0, 1, 2, 3]), 2004],
  ["an unknown culling", (g) => g.drawTriangles([], null, null, "back"), 2004],
  ["an unknown culling in data", () => new GraphicsTrianglePath(null, null, null, "back"), 2008],
])("%s is refused as Flash Player recorded", (_, draw, errorID) => {
  expect(() => drawn(draw)).toThrow(`#${errorID}`);
});

test("a cubic curve is bounded by its turning points, and getRect leaves out the line", () => {
  const shape = drawn((g) => [g.lineStyle(2), g.cubicCurveTo(0, 40, 30, 40, 30, 0)]);
  expect([`${shape.getRect(shape)}`, `${shape.getBounds(shape)}`]).toEqual([
    "(x=0, y=0, w=30, h=30)",
    "(x=-1, y=-1, w=32, h=32)",
  ]);
});

test("graphics data is read back in the stage's coordinates, children included", () => {
  const path = new GraphicsPath();
  path.moveTo(0, 0);
  path.wideLineTo(4, 0);
  path.curveTo(4, 4, 0, 0);
  const parent = new Sprite();
  const { graphics } = parent.addChild(Object.assign(new Shape(), { x: 10, scaleX: 2, scaleY: 2 }));
  const stroke = Object.assign(new GraphicsStroke(3), { fill: new GraphicsSolidFill(0xff) });
  graphics.drawGraphicsData([new GraphicsSolidFill(0xff00, 0.5), stroke, path, new GraphicsEndFill()]);
  const moved = { commands: [1, 2, 3], data: [10, 0, 18, 0, 18, 8, 10, 0] };
  expect(parent.graphics.readGraphicsData()).toMatchObject([
    { color: 0xff00, alpha: 0.5 },
    moved,
    {},
    { thickness: 6, fill: { color: 0xff } },
    moved,
    { thickness: NaN },
  ]);
  expect(parent.graphics.readGraphicsData(false)).toEqual([]);
});

test("a copy and its source go on apart, even in the middle of a fill", () => {
  const source = drawn((g) => g.drawRect(0, 0, 10, 10));
  const copy = new Shape();
  copy.graphics.copyFrom(source.graphics);
  source.graphics.drawRect(20, 0, 10, 10);
  copy.graphics.drawRect(40, 0, 10, 10);
  const hits = (shape) => [5, 25, 45].map((x) => shape.hitTestPoint(x, 5, true));
  expect([hits(source), hits(copy)]).toEqual([
    [true, true, false],
    [true, false, true],
  ]);
});

test.each([
  ["its own drawing", (shape) => shape],
  ["a child Shape", (shape) => new Sprite().addChild(shape).parent],
])("scale9Grid keeps the corners of %s", (_, wrap) => {
  const object = Object.assign(wrap(drawn((g) => g.drawRoundRect(0, 0, 30, 30, 20))), { scaleX: 10, scaleY: 10 });
  const hits = () => [2, 5, 295, 298].map((at) => object.hitTestPoint(at, at, true));
  expect(hits()).toEqual([false, false, false, false]);
  object.scale9Grid = new Rectangle(10, 10, 10, 10);
  expect([hits(), object.width]).toEqual([[false, true, true, false], 300]);
});

test("a scrollRect is rounded to whole pixels, and gives the object its size and origin", () => {
  const view = box(0, 0, 0, 200, 200, { scrollRect: new Rectangle(10.2, 20.2, 40, 30) });
  expect(`${view.scrollRect} ${view.width} ${view.height} ${view.localToGlobal(new Point(10, 20))}`).toBe(
    "(x=10, y=20, w=40, h=30) 40 30 (x=0, y=0)",
  );
});

test.each([
  ["a transparent bitmap keeps its alpha", true, [255, 0, 0, 128, 1, 2, 3, 255]],
  ["an opaque one has none", false, [255, 0, 0, 1, 2, 3]],
])("encoded as a PNG, %s", (_, transparent, bytes) => {
  const bitmap = new BitmapData(3, 2, transparent, 0x80ff0000);
  bitmap.setPixel32(2, 1, 0xff010203);
  const file = bitmap.encode(new Rectangle(1, 1, 5, 5), new PNGEncoderOptions());
  file.position = 0;
  const { width, height, data } = decode(Uint8Array.from({ length: file.length }, () => file.readUnsignedByte()));
  expect([width, height, [...data]]).toEqual([2, 1, bytes]);
});
