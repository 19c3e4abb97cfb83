import { expect, test } from "vitest";
import { StencilMask } from "../../ports/stencil/StencilMask.ts";
import { expectPicture, openScene } from "./support/harness.ts";
import { camera, loadTexture, meetPlane } from "./support/tracer.ts";

const [stone, picture] = await Promise.all([loadTexture("stone"), loadTexture("picture")]);

function trace({ frame, masked = true }) {
  const rayAt = camera({ eye: [0, 0, 3], fieldOfView: 58.31 });
  const slide = Math.sin(0.2 * frame);
  return (column, row) => {
    const [x, y] = meetPlane(rayAt(column, row), 2, 0);
    const [backX, backY] = meetPlane(rayAt(column, row), 2, -2);
    const inQuad = Math.abs(x - slide) < 1 && Math.abs(y) < 1;
    const inTriangle = y > 0 && y < 1 - Math.abs(x);
    if (inTriangle && (inQuad || !masked)) return [inQuad ? "triangle" : "unmasked triangle", [x, y, 0]];
    if (inQuad) return ["quad", picture((x - slide + 1) / 2, (1 - y) / 2)];
    return [inTriangle ? "hidden triangle" : "backdrop", stone((backX + 4) / 8, (4 - backY) / 8)];
  };
}

test.each([8, 23])("at frame %i the triangle shows only inside the sliding quad", async (frame) => {
  const scene = await openScene(StencilMask);
  scene.step(frame - 1);
  expectPicture(scene.shoot(), trace({ frame }), {
    blur: 2,
    atLeast: { triangle: 550, "hidden triangle": 550, quad: 4000, backdrop: 12000 },
  });
});

test("from the post's camera the backdrop covers 310 to 490 by 210 to 390, also with depth writes left off", async () => {
  const scene = await openScene(StencilMask);
  scene.press("C");
  scene.step();
  const shot = scene.shoot();
  const isDrawn = ([x, y]) => shot(x, y).some((channel) => channel > 0);
  expect(
    [
      [311, 211],
      [488, 211],
      [311, 388],
      [488, 388],
    ].map(isDrawn),
  ).toEqual([true, true, true, true]);
  expect(
    [
      [309, 220],
      [490, 220],
      [320, 209],
      [320, 390],
    ].map(isDrawn),
  ).toEqual([false, false, false, false]);
});

test("without the mask, the whole triangle shows", async () => {
  const scene = await openScene(StencilMask);
  scene.press("M");
  scene.step(7);
  expectPicture(scene.shoot(), trace({ frame: 8, masked: false }), {
    blur: 2,
    atLeast: { triangle: 550, "unmasked triangle": 550, quad: 4000, backdrop: 3000 },
  });
});
