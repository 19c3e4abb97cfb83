import { expect, test } from "vitest";
import { BLUE, boundsOf, GREEN, RED } from "../support/rig.ts";
import { fill3D, open, refreshes } from "./support.ts";

function layers(root) {
  const [lower, upper, hidden] = root.stage.stage3Ds;
  fill3D(lower, RED, 64, 64);
  fill3D(Object.assign(upper, { x: 40, y: 10 }), GREEN, 64, 32);
  fill3D(Object.assign(hidden, { visible: false }), BLUE);
  root.graphics.beginFill(0xffffff, 0.5);
  root.graphics.drawRect(0, 60, 10, 4);
}

test.each([
  ["at its own size", ""],
  ["shrunk by the page", "width: 50px"],
  ["enlarged", "width: 400px; height: 300px"],
])("a movie %s gives its layers in stage pixels", async (_, css) => {
  const { movie } = await open(layers, { css, backgroundColor: 0x102030 });
  const picture = await movie.screenshot();
  expect([picture.width, picture.height, picture.getPixel32(199, 99)]).toEqual([200, 100, 0xff102030]);
  expect([boundsOf(picture, 0xff0000), boundsOf(picture, 0x00ff00)]).toEqual([
    [0, 0, 63, 63],
    [40, 10, 103, 41],
  ]);
  expect(picture.getPixel(5, 62)).toBeOneOf([0xff7f7f, 0xff8080]);
});

test("it shows what was last presented, at once and later, and not the frame that has begun", async () => {
  const { movie, stage } = await open(layers);
  stage.stage3Ds[0].context3D.clear(0, 0, 1);
  expect((await movie.screenshot()).getPixel(5, 5)).toBe(0xff0000);
  await refreshes(3);
  expect((await movie.screenshot()).getPixel(5, 5)).toBe(0xff0000);
});

test("under NO_SCALE it is the whole view, with the movie where align puts it", async () => {
  const { movie, stage } = await open(layers, { css: "width: 300px; height: 200px" });
  stage.scaleMode = "noScale";
  const picture = await movie.screenshot();
  expect([picture.width, picture.height, boundsOf(picture, 0xff0000)]).toEqual([300, 200, [50, 50, 113, 113]]);
});

test("a transparent movie keeps its alpha, and a disposed one has no picture", async () => {
  const { movie } = await open(layers, { transparent: true });
  const picture = await movie.screenshot();
  expect([picture.getPixel32(5, 5), picture.getPixel32(199, 99)]).toEqual([0xffff0000, 0]);
  movie.dispose();
  await expect(movie.screenshot()).rejects.toThrow("disposed");
});
