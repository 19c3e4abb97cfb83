import { BitmapData, BlendMode, BlurFilter, ColorMatrixFilter, DropShadowFilter, Point, Rectangle } from "molehill";
import { expect, test } from "vitest";
import { digits, digitsOf, hexOf, picture } from "./pictures.ts";

const ORIGIN = new Point();

test("a blur averages each pixel's box, in place, and does not darken an opaque bitmap's edge", () => {
  const bitmap = digits("900090009", "900090009");
  bitmap.applyFilter(bitmap, bitmap.rect, ORIGIN, new BlurFilter(3, 3));
  expect(digitsOf(bitmap)).toEqual(["630333036", "630333036"]);
});

test("a blur spreads past the rectangle, lands at the point, and fades a clear bitmap's alpha but not its colour", () => {
  const target = new BitmapData(5, 1, true, 0xff0000ff);
  target.applyFilter(picture([[0xffff0000]]), new Rectangle(0, 0, 1, 1), new Point(2, 0), new BlurFilter(3, 0));
  expect(hexOf(target)).toEqual(["ff0000ff", "55ff0000", "55ff0000", "55ff0000", "ff0000ff"]);
});

test("a colour matrix changes only the rectangle", () => {
  const bitmap = picture([[0xff102030, 0xff102030]]);
  const swapRedAndBlue = new ColorMatrixFilter([0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0]);
  bitmap.applyFilter(bitmap, new Rectangle(1, 0, 9, 9), new Point(1, 0), swapRedAndBlue);
  expect(hexOf(bitmap)).toEqual(["ff102030", "ff302110"]);
});

test("a filter's rectangle grows by its blur, and towards its shadow", () => {
  const grown = (filter) => `${new BitmapData(1, 1).generateFilterRect(new Rectangle(10, 10, 20, 20), filter)}`;
  expect(grown(new BlurFilter(4, 8, 2))).toBe("(x=6, y=2, w=28, h=36)");
  expect(grown(new DropShadowFilter(5, 90, 0, 1, 0, 0))).toBe("(x=10, y=10, w=20, h=25)");
});

test("draw subtracts by the constant's name", () => {
  const bitmap = digits("95");
  bitmap.draw(digits("27"), null, null, BlendMode.SUBTRACT);
  expect(digitsOf(bitmap)).toEqual(["70"]);
});
