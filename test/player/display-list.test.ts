import { Bitmap, BitmapData, ColorTransform, GlowFilter, Matrix, Point, Rectangle, Shape, Sprite } from "molehill";
import { expect, test, vi } from "vitest";
import { box, record } from "./shapes.ts";

const named = (name) => Object.assign(new Sprite(), { name });
const order = (parent) => Array.from({ length: parent.numChildren }, (_, i) => parent.getChildAt(i).name).join("");

test("children are added, moved, swapped and removed by index", () => {
  const parent = new Sprite();
  const [a, b, c, d] = [..."abcd"].map(named);
  for (const child of [a, b, c]) parent.addChild(child);
  parent.addChildAt(d, 1);
  expect(order(parent)).toBe("adbc");
  parent.addChild(a);
  expect(order(parent)).toBe("dbca");
  parent.setChildIndex(c, 0);
  parent.swapChildren(d, a);
  expect(order(parent)).toBe("cabd");
  expect(parent.removeChildAt(1)).toBe(a);
  expect([a.parent, parent.contains(a), parent.getChildByName("a"), parent.getChildIndex(d)]).toEqual([
    null,
    false,
    null,
    2,
  ]);
  parent.removeChildren(1);
  expect(order(parent)).toBe("c");
});

test("a bad change to the tree throws Flash's error and changes nothing", () => {
  const parent = new Sprite();
  const child = parent.addChild(named("a"));
  expect(() => parent.addChild(null)).toThrow("#2007: Parameter child");
  expect(() => parent.addChild(parent)).toThrow("#2024");
  expect(() => child.addChild(parent)).toThrow("#2150");
  expect(() => parent.removeChild(new Sprite())).toThrow("#2025");
  expect(() => parent.addChildAt(new Sprite(), 2)).toThrow("#2006");
  expect(() => parent.getChildAt(-1)).toThrow("#2006");
  expect(order(parent)).toBe("a");
});

test("a child that changes parent is removed first, also when its listener removes it again", () => {
  const [from, to] = [named("from"), named("to")];
  const child = from.addChild(named("a"));
  const log = record(child, ["added", "removed"], (event) => `${event.type} ${child.parent.name}`);
  child.addEventListener("removed", () => from.removeChild(child));
  to.addChild(child);
  expect([log, order(from), order(to)]).toEqual([["removed from", "added to"], "", "a"]);
});

test("width and height measure the children, and setting them scales", () => {
  const parent = new Sprite();
  expect([parent.width, parent.height]).toEqual([0, 0]);
  parent.addChild(new Bitmap(new BitmapData(40, 30))).x = 10;
  parent.addChild(box(0, -10, 20, 5, 20, { visible: false }));
  expect(parent.getBounds(parent)).toEqual(new Rectangle(-10, 0, 60, 40));
  parent.width = 0;
  parent.width = 30;
  parent.height = -5;
  expect([parent.scaleX, parent.scaleY, parent.width]).toEqual([0.5, 1, 30]);
});

test("a turned object is measured by the box round it", () => {
  const square = box(0, 0, 0, 100, 100, { rotation: 45 });
  expect(square.width).toBeCloseTo(100 * Math.SQRT2, 1);
});

test("bounds take in half of a line's thickness and the bulge of a curve, not its control point", () => {
  const shape = new Shape();
  shape.graphics.lineStyle(4);
  shape.graphics.curveTo(50, 100, 100, 0);
  expect(shape.getBounds(shape)).toEqual(new Rectangle(-2, -2, 104, 54));
  shape.graphics.clear();
  shape.graphics.drawCircle(5, 5, 20);
  expect(shape.getBounds(shape)).toEqual(new Rectangle(-15, -15, 40, 40));
});

test("properties are rounded and wrapped as Flash Player recorded", () => {
  const after = (name, value) => Object.assign(new Sprite(), { [name]: value })[name];
  expect([360, 240, -240, -500, 180, -180].map((angle) => after("rotation", angle))).toEqual([
    0, -120, 120, -140, 180, -180,
  ]);
  expect([after("x", NaN), after("x", 1.27), after("y", -1.27)]).toEqual([0, 1.25, -1.25]);
  expect([after("alpha", 0.3), after("alpha", 5)]).toEqual([76 / 256, 5]);
});

test("points go between an object and the top of its tree", () => {
  const parent = box(0, 100, 0, 1, 1, { rotation: 90 });
  const child = parent.addChild(box(0, 10, 0, 1, 1, { scaleX: 2 }));
  const global = child.localToGlobal(new Point(5, 3));
  expect(global).toMatchObject({ x: expect.closeTo(97), y: expect.closeTo(20) });
  expect(child.globalToLocal(global)).toMatchObject({ x: expect.closeTo(5), y: expect.closeTo(3) });
});

test.each([
  [2, 0, 0, 3],
  [0, 1, -1, 0],
  [-1, 0, 0, 1],
  [1, 0.5, 2, -3],
])("the matrix (%d %d %d %d) reads back as it was set", (a, b, c, d) => {
  const sprite = new Sprite();
  sprite.transform.matrix = new Matrix(a, b, c, d, 7, 8);
  const { matrix } = sprite.transform;
  expect([matrix.a, matrix.b, matrix.c, matrix.d, sprite.x, sprite.y]).toEqual(
    [a, b, c, d, 7, 8].map((n) => expect.closeTo(n)),
  );
});

test("a colour transform's alpha multiplier is the object's alpha", () => {
  const sprite = new Sprite();
  sprite.transform.colorTransform = new ColorTransform(0.5, 1, 1, 0.25);
  expect(sprite.alpha).toBe(0.25);
  sprite.alpha = 1;
  expect(sprite.transform.colorTransform).toEqual(new ColorTransform(0.5));
});

test("filters are copied on the way in and out", () => {
  const glow = new GlowFilter(0x00ff00);
  const sprite = Object.assign(new Sprite(), { filters: [glow] });
  glow.color = 1;
  sprite.filters[0].color = 2;
  expect(sprite.filters).toEqual([new GlowFilter(0x00ff00)]);
  expect(() => Object.assign(sprite, { filters: [{}] })).toThrow("#2005");
});

test("an unknown blend mode is refused, with those that there are", () => {
  expect(() => Object.assign(new Sprite(), { blendMode: "burn" })).toThrow(
    expect.objectContaining({ errorID: 2008, hint: expect.stringContaining("multiply") }),
  );
});

test("z is kept, with one warning that it is not drawn", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const sprite = new Sprite();
  for (const z of [0, 5, 6]) sprite.z = z;
  expect([sprite.z, warn.mock.calls]).toEqual([6, [[expect.stringContaining("z of 5")]]]);
  warn.mockRestore();
});

test("rotationZ turns an object, and the other two turns are kept with a warning", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const sprite = Object.assign(box(0, 0, 0, 10, 20), { scaleZ: 1, rotationZ: 90, rotationY: 30 });
  expect([sprite.width, sprite.rotationX, sprite.rotationY]).toEqual([20, 0, 30]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("rotationY of 30")]]);
  warn.mockRestore();
});

test("hit tests compare bounds on the stage", () => {
  const [a, b] = [box(0, 0, 0, 10, 10), box(0, 8, 8, 10, 10)];
  expect([a.hitTestObject(b), b.hitTestPoint(9, 9), b.hitTestPoint(7, 9)]).toEqual([true, true, false]);
  b.x = 11;
  expect(a.hitTestObject(b)).toBe(false);
});

test("a subclass may use any private-sounding field name", () => {
  class Panel extends Sprite {
    _x = "mine";
    children = "mine";
    listeners = "mine";
  }
  const panel = Object.assign(new Panel(), { x: 3 });
  panel.addChild(new Shape());
  expect([panel.x, panel.numChildren, panel._x, panel.children]).toEqual([3, 1, "mine", "mine"]);
});

test("a mask serves one object at a time", () => {
  const parent = new Sprite();
  const [first, second, mask] = [..."abm"].map((name) => parent.addChild(named(name)));
  const masksOf = () => [first.mask?.name, second.mask?.name];
  first.mask = mask;
  first.mask = mask;
  expect(masksOf()).toEqual(["m", undefined]);
  second.mask = mask;
  expect(masksOf()).toEqual([undefined, "m"]);
  first.mask = null;
  expect(masksOf()).toEqual([undefined, "m"]);
  first.mask = mask;
  expect(masksOf()).toEqual(["m", undefined]);
});
