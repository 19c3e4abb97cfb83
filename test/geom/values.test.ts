import { ColorTransform, Matrix, Point, Rectangle, Vector3D } from "molehill";
import { describe, expect, test } from "vitest";
import { expectNear, xyzw } from "./assertions.ts";

describe("Vector3D", () => {
  const other = Object.freeze(new Vector3D(4, 5, 6, 7));

  test.each([
    [(v) => v.add(other), [5, 7, 8, 0]],
    [(v) => v.subtract(other), [-3, -3, -4, 0]],
    [(v) => v.crossProduct(other), [2, 2, -3, 1]],
    [(v) => v.clone(), [1, 2, 2, 8]],
    [(v) => v.copyFrom(other), [4, 5, 6, 8]],
    [(v) => v.incrementBy(other), [5, 7, 8, 8]],
    [(v) => v.decrementBy(other), [-3, -3, -4, 8]],
    [(v) => v.scaleBy(3), [3, 6, 6, 8]],
    [(v) => v.negate(), [-1, -2, -2, 8]],
    [(v) => v.project(), [1 / 8, 1 / 4, 1 / 4, 8]],
  ])("%s treats w as Flash did", (call, expected) => {
    const v = new Vector3D(1, 2, 2, 8);
    expect(xyzw(call(v) ?? v)).toEqual(expected);
  });

  test("normalize returns the old length, and leaves a zero vector", () => {
    const [v, zero] = [new Vector3D(0, 3, 4, 9), new Vector3D()];
    expect([v.normalize(), zero.normalize()]).toEqual([5, 0]);
    expect([`${v}`, v.w, `${zero}`]).toEqual(["Vector3D(0, 0.6, 0.8)", 9, "Vector3D(0, 0, 0)"]);
  });

  test("angles and distances ignore w", () => {
    expect(Vector3D.distance(new Vector3D(1, 1, 1, 50), new Vector3D(2, 3, 3))).toBe(3);
    expect(Vector3D.angleBetween(other, new Vector3D(5, -4, 0, 9))).toBe(Math.PI / 2);
    expect(Vector3D.angleBetween(new Vector3D(1, 1, 1), new Vector3D(1, 1, 1))).toBe(0);
    expect(Vector3D.angleBetween(other, new Vector3D())).toBeNaN();
  });

  test("nearEquals with all four tests the size of w itself", () => {
    const v = new Vector3D(1, 2, 3, 400);
    expect([v.equals(v, true), v.nearEquals(v, 10), v.nearEquals(v, 10, true)]).toEqual([true, true, false]);
  });
});

describe("Point", () => {
  test("interpolate gives the first point at 1", () => {
    expect(Point.interpolate(new Point(8, 0), new Point(0, 4), 0.75)).toEqual(new Point(6, 1));
  });

  test("normalize scales to a length", () => {
    const point = new Point(3, 4);
    point.normalize(10);
    expect(`${point}`).toBe("(x=6, y=8)");
  });
});

describe("Rectangle", () => {
  test.each([
    [{ left: 0 }, "(x=0, y=20, w=40, h=40)"],
    [{ bottom: 100 }, "(x=10, y=20, w=30, h=80)"],
    [{ topLeft: new Point(15, 25) }, "(x=15, y=25, w=25, h=35)"],
    [{ bottomRight: new Point(15, 25) }, "(x=10, y=20, w=5, h=5)"],
    [{ size: new Point(1, 2) }, "(x=10, y=20, w=1, h=2)"],
  ])("setting %o keeps the opposite edges", (change, expected) => {
    expect(`${Object.assign(new Rectangle(10, 20, 30, 40), change)}`).toBe(expected);
  });

  test("the right and bottom edges are outside", () => {
    const square = new Rectangle(0, 0, 10, 10);
    const beside = new Rectangle(10, 0, 5, 5);
    expect([square.contains(0, 0), square.contains(10, 5), square.containsRect(square)]).toEqual([true, false, true]);
    expect([square.intersects(beside), square.intersection(beside)]).toEqual([false, new Rectangle()]);
    expect(square.intersection(new Rectangle(8, -2, 5, 5))).toEqual(new Rectangle(8, 0, 2, 3));
    expect(square.union(beside)).toEqual(new Rectangle(0, 0, 15, 10));
  });
});

describe("Matrix", () => {
  test("each change acts after the ones before, and invert undoes them", () => {
    const m = new Matrix();
    m.translate(1, 0);
    m.scale(2, 3);
    m.rotate(Math.PI / 2);
    expectNear(Object.values(m.transformPoint(new Point(1, 1))), [-3, 4]);
    m.invert();
    expectNear(Object.values(m.transformPoint(new Point(-3, 4))), [1, 1]);
  });

  test("createBox rotates, then scales", () => {
    const m = new Matrix();
    m.createBox(2, 3, 5);
    expectNear(Object.values(m), [0.5673244, -2.8767728, 1.9178485, 0.8509866, 0, 0]);
  });

  test("copyColumnFrom writes a row, as it did in Flash", () => {
    const m = new Matrix();
    m.copyColumnFrom(0, new Vector3D(7, 8, 9));
    expect(`${m}`).toBe("(a=7, b=0, c=8, d=1, tx=9, ty=0)");
  });
});

describe("ColorTransform", () => {
  test("setting color makes a flat tint and keeps alpha", () => {
    const transform = Object.assign(new ColorTransform(1, 1, 1, 0.5), { color: 0xff102030 });
    expect(transform).toEqual(new ColorTransform(0, 0, 0, 0.5, 0x10, 0x20, 0x30));
    expect(transform.color).toBe(0x102030);
  });

  test("concat applies its argument first", () => {
    const transform = new ColorTransform(2, 1, 1, 1, 10);
    transform.concat(new ColorTransform(3, 1, 1, 1, 5));
    expect(transform).toEqual(new ColorTransform(6, 1, 1, 1, 20));
  });
});
