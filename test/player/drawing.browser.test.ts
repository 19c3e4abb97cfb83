import {
  Bitmap,
  BitmapData,
  BlurFilter,
  ColorMatrixFilter,
  ColorTransform,
  DropShadowFilter,
  GlowFilter,
  Matrix,
  Point,
  Rectangle,
  Shape,
  TextField,
  TextFormat,
} from "molehill";
import { expect, onTestFinished, test, vi } from "vitest";
import { BLACK, BLUE, GREEN, near, RED, rgbOf, WHITE } from "../support/rig.ts";
import { box, record } from "./shapes.ts";
import { fill3D, open, refreshes, shoot } from "./support.ts";

/** Draws objects on white, and gives the colour at a pixel. */
function picture(...objects) {
  const parent = box(0xffffff, 0, 0, 100, 100);
  for (const object of objects) parent.addChild(object);
  const bitmap = new BitmapData(100, 100, false);
  bitmap.draw(parent);
  return (x, y) => rgbOf(bitmap.getPixel(x, y));
}

function drawn(draw) {
  const shape = new Shape();
  draw(shape.graphics);
  return picture(shape);
}

test("the colour, the Stage3Ds in order and the display list lie over each other", async () => {
  const build = ({ stage }) => {
    fill3D(stage.stage3Ds[3], BLUE, 50, 100);
    fill3D(stage.stage3Ds[0], GREEN, 150, 100);
    stage.stage3Ds[3].x = 50;
    stage.addChild(new Bitmap(new BitmapData(200, 20, true, 0x80ffffff))).y = 60;
  };
  const at = await shoot((await open(build, { backgroundColor: 0xff0000 })).movie);
  expect([at(25, 20), at(75, 20), at(125, 20), at(175, 20)]).toEqual([GREEN, BLUE, GREEN, RED]);
  expect([at(25, 70), at(75, 70)]).toEqual([near([128, 255, 128], 2), near([128, 128, 255], 2)]);
});

test("nothing is repainted until something changes, a bitmap's pixels included", async () => {
  const { movie, root, holder } = await open();
  movie.step();
  expect(holder.querySelector("canvas")).toBeNull();
  const bitmap = root.addChild(new Bitmap(new BitmapData(20, 20, false, 0xff0000)));
  const label = root.addChild(Object.assign(new TextField(), { text: "60 fps", x: 50 }));
  await refreshes(2);

  const clears = vi.spyOn(CanvasRenderingContext2D.prototype, "clearRect");
  onTestFinished(() => clears.mockRestore());
  root.addEventListener("enterFrame", () => Object.assign(label, { text: "60 fps", x: 50, textColor: 0, alpha: 1 }));
  movie.step(10);
  expect(clears).toHaveBeenCalledTimes(0);
  bitmap.bitmapData.fillRect(bitmap.bitmapData.rect, 0x0000ff);
  expect((await shoot(movie))(10, 10)).toEqual(BLUE);
  bitmap.bitmapData.dispose();
  expect((await shoot(movie))(10, 10)).toEqual(WHITE);
  expect(clears).toHaveBeenCalledTimes(2);
});

test("an object that moves leaves nothing behind, and a filtered one follows its bitmap", async () => {
  const { movie, root } = await open();
  const bitmap = root.addChild(new Bitmap(new BitmapData(20, 20, false, 0xff0000)));
  bitmap.filters = [new GlowFilter()];
  movie.step();
  bitmap.x = 150;
  movie.step();
  bitmap.bitmapData.fillRect(bitmap.bitmapData.rect, 0x00ff00);
  const at = await shoot(movie);
  expect([at(10, 10), at(160, 10)]).toEqual([WHITE, GREEN]);
});

test.each([1.5, 2])(
  "at %d device pixels to the CSS pixel, the display list is drawn in device pixels",
  async (ratio) => {
    const { movie, root, holder, stage } = await open();
    root.addChild(box(0, 0, 0, 200, 100));
    movie.step();
    vi.stubGlobal("devicePixelRatio", ratio);
    onTestFinished(() => vi.unstubAllGlobals());
    movie.step();
    expect(holder.querySelector("canvas")).toMatchObject({ width: 200 * ratio, height: 100 * ratio, clientWidth: 200 });
    expect(stage.contentsScaleFactor).toBe(ratio);
  },
);

test("the movie is scaled to fit an element that has a size, and keeps its own stage size", async () => {
  const build = (root) => {
    fill3D(root.stage.stage3Ds[0], GREEN);
    root.addChild(box(0x0000ff, 100, 50, 100, 50));
  };
  const { movie, stage } = await open(build, { css: "width:100px;height:150px", backgroundColor: 0 });
  let at = await shoot(movie);
  expect([at(25, 45), at(25, 55), at(75, 90), at(75, 105), stage.stageWidth]).toEqual([BLACK, GREEN, BLUE, BLACK, 200]);
  stage.scaleMode = "exactFit";
  at = await shoot(movie);
  expect([at(25, 5), at(75, 70), at(75, 145)]).toEqual([GREEN, GREEN, BLUE]);
});

test("under NO_SCALE the stage is the element's size, RESIZE tells of a change, and hiding is none", async () => {
  const build = ({ stage }) =>
    Object.assign(stage, { scaleMode: "noScale", align: "TL" }).addChild(box(0xff0000, 0, 0, 10, 10));
  const { movie, stage, holder } = await open(build, { css: "width:300px;height:150px" });
  const log = record(stage, ["resize"], () => [stage.stageWidth, stage.stageHeight]);
  expect([stage.stageWidth, stage.stageHeight]).toEqual([300, 150]);
  for (const change of [{ width: "120px" }, { display: "none" }, { display: "" }]) {
    Object.assign(holder.style, change);
    await refreshes(2);
  }
  const at = await shoot(movie);
  expect([log, at(8, 8), at(12, 8)]).toEqual([[[120, 150]], RED, WHITE]);
});

test("in an element with no height the movie takes its own size, or shrinks as a whole", async () => {
  const { movie, stage, holder } = await open((root) => Object.assign(root.stage, { scaleMode: "noScale" }));
  expect([movie.element.clientWidth, holder.clientHeight]).toEqual([200, 100]);
  holder.style.width = "100px";
  await refreshes(2);
  expect([movie.element.clientWidth, holder.clientHeight, stage.stageWidth]).toEqual([100, 50, 200]);
});

test("shapes in one fill cut holes in each other, and a line lies over its fill", () => {
  const at = drawn((graphics) => {
    graphics.lineStyle(4, 0x0000ff);
    graphics.beginFill(0xff0000);
    graphics.drawRect(10, 10, 80, 80);
    graphics.drawCircle(50, 50, 20);
  });
  expect([at(5, 50), at(11, 50), at(20, 50), at(50, 50), at(34, 24)]).toEqual([WHITE, BLUE, RED, WHITE, RED]);
});

test("endFill closes a shape with the line, and a curve bulges half-way to its control point", () => {
  const at = drawn((graphics) => {
    graphics.lineStyle(2, 0);
    graphics.beginFill(0x00ff00);
    graphics.drawPath([1, 3], [0, 10, 50, 110, 100, 10]);
    graphics.endFill();
  });
  expect([at(50, 10), at(50, 56), at(50, 63)]).toEqual([BLACK, GREEN, WHITE]);
});

// Pixels 10 and 50 are a quarter, and one and a quarter, of the way along a linear gradient. They are half of the way
// and one and a half of the way out along a radial one. A quarter of full light is 136 on the screen.
test.each([
  ["linear", "pad", "rgb", [64, 255]],
  ["linear", "repeat", "rgb", [64, 64]],
  ["linear", "reflect", "rgb", [64, 191]],
  ["linear", "pad", "linearRGB", [136, 255]],
  ["radial", "pad", "rgb", [128, 255]],
  ["radial", "repeat", "rgb", [128, 128]],
])("a %s gradient with %s and %s has the worked colours", (type, spread, space, greys) => {
  const matrix = new Matrix();
  matrix.createGradientBox(40, 40, 0, 0.5, 0.5);
  const at = drawn((graphics) => {
    graphics.beginGradientFill(type, [0, 0xffffff], [1, 1], [0, 255], matrix, spread, space);
    graphics.drawRect(0, 0, 100, 100);
  });
  expect([at(10, 20)[0], at(50, 20)[0]]).toEqual(near(greys, 2));
});

test("a bitmap fill repeats through its matrix", () => {
  const tile = new BitmapData(2, 1, false, 0xff0000);
  tile.setPixel(1, 0, 0x0000ff);
  const at = drawn((graphics) => {
    graphics.beginBitmapFill(tile, new Matrix(10, 0, 0, 10));
    graphics.drawRect(0, 0, 100, 100);
  });
  expect([at(9, 50), at(10, 50), at(25, 50)]).toEqual([RED, BLUE, RED]);
});

test("alpha, tint, blend mode, mask and scrollRect each do their part", () => {
  const tinted = box(0xffffff, 20, 0, 10, 10);
  tinted.transform.colorTransform = new ColorTransform(0, 0.5, 0, 1, 0, 0, 255);
  const mask = box(0, 60, 0, 5, 10, { alpha: 0 });
  const at = picture(
    box(0, 0, 0, 10, 10, { alpha: 0.25 }),
    tinted,
    box(0xff0000, 40, 0, 10, 10),
    box(0x0000ff, 40, 0, 10, 10, { blendMode: "add" }),
    box(0x00ff00, 60, 0, 10, 10, { mask }),
    mask,
    box(0, 80, 0, 10, 10, { scrollRect: new Rectangle(6, 0, 10, 5) }),
  );
  expect([at(5, 5), at(25, 5), at(45, 5)]).toEqual([near([191, 191, 191]), near([0, 128, 255]), [255, 0, 255]]);
  expect([at(62, 5), at(67, 5), at(82, 2), at(85, 2), at(82, 7)]).toEqual([GREEN, WHITE, BLACK, WHITE, WHITE]);
});

test("filters give what their arithmetic says", () => {
  const filtered = (filter) => picture(box(0x00ff00, 30, 30, 40, 40, { filters: [filter] }));
  // A box of 10 about the centre of pixel 27 has 2.5 pixels on the square.
  expect(filtered(new BlurFilter(10, 0))(27, 50)).toEqual(near([191, 255, 191]));
  const glow = filtered(new GlowFilter(0, 1, 10, 10, 2));
  expect([glow(27, 50), glow(50, 50), glow(20, 50)]).toEqual([near([128, 128, 128]), GREEN, WHITE]);
  const inner = filtered(new GlowFilter(0, 1, 10, 10, 1, 1, true));
  expect([inner(32, 50), inner(27, 50)]).toEqual([near([0, 191, 0]), WHITE]);
  const shadow = filtered(new DropShadowFilter(20, 90, 0x0000ff, 1, 0, 0));
  expect([shadow(50, 89), shadow(50, 90), shadow(50, 60)]).toEqual([BLUE, WHITE, GREEN]);
  expect(filtered(new ColorMatrixFilter([0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 1, 0]))(50, 50)).toEqual(
    [255, 0, 9],
  );
});

/** Every glyph of a monospaced font is 0.6 of its size wide: 12 pixels here. */
function typed(properties, align = null) {
  const defaultTextFormat = Object.assign(new TextFormat("_typewriter", 20, 0xff0000), { align });
  return Object.assign(new TextField(), { defaultTextFormat }, properties);
}

test.each([
  ["left", 0],
  ["center", 24],
  ["right", 48],
])("autoSize %s fits the box to the text and keeps that edge", (autoSize, x) => {
  const label = typed({ autoSize, text: "abcd" });
  expect([label.x, label.width, label.textWidth]).toEqual([x, 52, 48].map((value) => expect.closeTo(value, 0)));
  expect(label.height).toBe(label.textHeight + 4);
});

test("leading counts below a single line and between several, and an empty field still has a line to measure", () => {
  const label = typed({});
  const { height } = label.getLineMetrics(0);
  label.defaultTextFormat = Object.assign(new TextFormat(), { leading: 5 });
  const heights = ["", "a", "a\n", "a\nb"].map((text) => Object.assign(label, { text }).textHeight);
  expect(heights).toEqual([0, height + 5, height + 5, 2 * height + 5]);
});

test("getObjectsUnderPoint passes over masks, what they cut away, and hidden branches", () => {
  const parent = box(0, 0, 0, 10, 10);
  const [wide, narrow] = [parent.addChild(box(0, 0, 0, 10, 10)), parent.addChild(box(0, 0, 0, 2, 2))];
  const shown = parent.addChild(box(0, 0, 0, 10, 10, { mask: wide }));
  parent.addChild(box(0, 0, 0, 10, 10, { mask: narrow }));
  parent.addChild(box(0, 0, 0, 10, 10, { visible: false })).addChild(box(0, 0, 0, 10, 10));
  expect(parent.getObjectsUnderPoint(new Point(5, 5)).map(({ name }) => name)).toEqual([parent.name, shown.name]);
});

test("text wraps at spaces, within a word that is too long, and scrolls by lines", () => {
  const label = typed({ wordWrap: true, width: 94, text: "abc def ghi abcdefghij\nz" });
  const lines = Array.from({ length: label.numLines }, (_, index) => label.getLineText(index));
  expect(lines).toEqual(["abc def ", "ghi ", "abcdefg", "hij\r", "z"]);
  label.height = 2 * label.getLineMetrics(0).height + 4;
  label.scrollV = 99;
  expect([label.scrollV, label.maxScrollV, label.bottomScrollV]).toEqual([4, 4, 5]);
});

test("text is drawn in its colour, aligned, over its background and within its box", () => {
  const at = picture(typed({ text: "█", background: true, backgroundColor: 0x0000ff, width: 60, height: 16 }, "right"));
  expect([at(5, 10), at(52, 10), at(59, 10), at(52, 18)]).toEqual([BLUE, RED, BLUE, WHITE]);
});
