import {
  BevelFilter,
  BitmapData,
  ConvolutionFilter,
  DisplacementMapFilter,
  GradientBevelFilter,
  GradientGlowFilter,
  Point,
} from "molehill";
import { expect, test } from "vitest";
import { digits, digitsOf, hexOf, picture } from "../bitmap/pictures.ts";

function filtered(bitmap, filter) {
  bitmap.applyFilter(bitmap, bitmap.rect, new Point(), filter);
  return bitmap;
}

const [CLEAR, GREY] = [0, 0xff808080];
const bar = () => picture([[CLEAR, GREY, GREY, GREY, CLEAR]]);
const bevel = (type, knockout = false) => new BevelFilter(1, 0, 0xff0000, 1, 0x0000ff, 1, 0, 0, 1, 1, type, knockout);
const [R, G, B, M, _] = ["ffff0000", "ff00ff00", "ff0000ff", "ff808080", "00000000"];

test.each([
  ["an inner bevel lights the edge away from its angle", bevel("inner"), [_, R, M, B, _]],
  ["an outer bevel lies beside the picture", bevel("outer"), [R, M, M, M, B]],
  ["a full bevel with knockout is all that is left", bevel("full", true), [R, R, _, B, B]],
  [
    "a gradient bevel has a colour for what is flat",
    new GradientBevelFilter(1, 0, [0xff0000, 0xff00, 0xff], [1, 1, 1], [0, 128, 255], 0, 0),
    [_, R, G, B, _],
  ],
  [
    "a gradient glow colours by how much is covered",
    new GradientGlowFilter(0, 0, [0, 0xff0000, 0xff00, 0xff], [0, 1, 1, 1], [0, 85, 170, 255], 3, 0, 1, 1, "full"),
    [R, G, B, G, R],
  ],
])("%s", (_name, filter, pixels) => {
  expect(hexOf(filtered(bar(), filter)).map((pixel) => pixel.padStart(8, "0"))).toEqual(pixels);
});

test.each([
  ["weighs each neighbour, and clamps at the edge", new ConvolutionFilter(3, 1, [1, 0, 1], 2), "3467"],
  [
    "takes its colour past the edge without clamp",
    new ConvolutionFilter(3, 1, [1, 0, 0], 1, 0, true, false, 0, 1),
    "0246",
  ],
  ["goes by rows", new ConvolutionFilter(3, 3, [0, 0, 0, 0, 0, 1, 0, 0, 0]), "4688"],
])("a convolution %s", (_name, filter, result) => {
  expect(digitsOf(filtered(digits("2468"), filter))).toEqual([result]);
});

test.each([
  ["wrap", "3412"],
  ["clamp", "3444"],
  ["ignore", "3434"],
  ["color", "3400"],
])("a displacement of two pixels in the mode %s gives %s", (mode, result) => {
  const map = new BitmapData(4, 1, false, 0xc00000);
  const filter = new DisplacementMapFilter(map, null, 1, 0, 8, 0, mode, 0, 1);
  expect(digitsOf(filtered(digits("1234"), filter))).toEqual([result]);
});

test("a displacement of half a pixel mixes two neighbours", () => {
  const filter = new DisplacementMapFilter(new BitmapData(4, 1, false, 0xc00000), null, 1, 0, 2, 0, "clamp");
  expect(digitsOf(filtered(digits("2468"), filter))).toEqual(["3578"]);
});

test("a clone has lists of its own", () => {
  const filter = new GradientGlowFilter(4, 45, [1], [1], [0]);
  filter.clone().colors[0] = 2;
  expect(filter.colors).toEqual([1]);
});
