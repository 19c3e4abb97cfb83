import { Rectangle } from "molehill";
import { inspect } from "molehill/inspector";
import { describe, expect, test, vi } from "vitest";
import { BLACK, BLUE, countCalls, GREEN, makeRig, RED, trackObjects, WHITE } from "../support/rig.ts";
import { captureOf, openPanel } from "./panel.ts";

/** Marks the left half of the stencil with 165 and no colour, then draws green over the marked part of the top half. */
function drawMasked({ context, fill }) {
  context.clear(0, 0, 1);
  context.setDepthTest(false, "always");
  context.setColorMask(false, false, false, false);
  context.setStencilReferenceValue(165);
  context.setStencilActions("frontAndBack", "always", "set");
  fill(RED, { right: 0 });
  context.setColorMask(true, true, true, true);
  context.setStencilActions("frontAndBack", "equal");
  fill(GREEN, { bottom: 0 });
}

describe.each([0, 4])("with antialiasing %i", (antiAlias) => {
  test("each step shows its own picture, changes and stencil", () => {
    const panel = captureOf(drawMasked, { antiAlias });
    expect(panel.steps()).toEqual([
      "1. Clear colour, depth and stencil",
      "2. [shows nothing] [writes stencil] Draw 2 triangles, program 1",
      "3. Draw 2 triangles, program 1, stencil test 165",
    ]);
    panel.choose(1);
    expect(panel.caption("Stencil")).toEqual(["Stencil", "0"]);

    panel.choose(2);
    expect(panel.pixel("Picture", 4, 4)).toEqual(BLUE);
    expect(panel.caption("Stencil")).toEqual(["Stencil", "0", "165"]);
    expect(panel.pixel("Stencil", 15, 4)).not.toEqual(panel.pixel("Stencil", 16, 4));
    expect(panel.rows("explanation")).toEqual({
      "Shows nothing": expect.stringMatching(/^512 pixels pass every test, but the colour mask/),
      Stencil: "Where it shows, it sets the stencil to 165.",
      Depth: "Nothing hides it. It stores no depth, so it will hide nothing drawn later.",
      Blend: "The colour mask lets nothing through, so the colours stay as they are.",
      Result: "No colour changed. The stencil went from 0 to 165 in 512 pixels.",
    });

    panel.press("Next step");
    panel.press("Next step");
    expect([panel.pixel("Picture", 4, 4), panel.pixel("Picture", 4, 20)]).toEqual([GREEN, BLUE]);
    expect(panel.rows("explanation")).toMatchObject({
      Stencil: "It shows only where the stencil is 165.",
      Result: "Recoloured 256 pixels, within x 0–15, y 0–15.",
    });
  });

  test("watching a frame does not change it, and leaves no GL object behind", () => {
    const [plain, watched] = [false, true].map((isWatched) => {
      const rig = makeRig({ antiAlias });
      const live = trackObjects(rig.gl);
      if (isWatched) openPanel(rig.context);
      drawMasked(rig);
      rig.context.setScissorRectangle(new Rectangle(8, 8, 20, 20));
      for (let draw = 0; draw < 3; draw++) rig.fill(WHITE, { top: -draw / 4 });
      const bitmap = rig.read();
      return { pixels: bitmap.getVector(bitmap.rect), objects: live.size };
    });
    expect(watched).toEqual(plain);
  });
});

test("a draw shows its shaders and constants, and marks what changed since the draw before", () => {
  const panel = captureOf(drawMasked);
  panel.choose(3);
  expect(panel.rows("shaders")).toEqual({ Vertex: "mov op, va0", Fragment: "mov oc, fc0" });
  expect(panel.rows("constants")).toEqual({ fc0: "0, 1, 0, 1" });
  expect(panel.marked("constants")).toEqual(["fc0"]);
  expect(panel.rows("state")).toMatchObject({
    "Stencil, back": "equal, keep, keep, keep",
    va0: "buffer 2, float3 at 0",
  });
  expect(panel.marked("state")).toEqual(["Stencil, front", "Stencil, back", "Colour mask", "va0"]);
});

test.each([
  ["less", "above 5", 6],
  ["lessEqual", "5 or more", 5],
  ["greater", "below 5", 4],
  ["greaterEqual", "5 or less", 5],
  ["notEqual", "not 5", 9],
])("the stencil test %s is said to pass %s, and does", (mode, words, stored) => {
  const panel = captureOf(({ context, fill }) => {
    context.clear(0, 0, 0, 1, 1, stored);
    context.setStencilReferenceValue(5);
    context.setStencilActions("frontAndBack", mode);
    fill(RED);
  });
  panel.choose(2);
  expect(panel.rows("explanation").Stencil).toBe(`It shows only where the stencil is ${words}.`);
  expect(panel.pixel("Picture", 4, 4)).toEqual(RED);
});

test.each(["bgra", "rgbaHalfFloat", "bgrPacked565"])("a %s texture is shown while it is the target", (format) => {
  const panel = captureOf(
    ({ context, fill, show }) => {
      const texture = context.createTexture(8, 8, format, true);
      context.clear();
      context.setRenderToTexture(texture);
      context.clear();
      fill(RED, { bottom: 0 });
      context.setRenderToBackBuffer();
      show(texture);
    },
    { profile: "standard" },
  );
  panel.choose(3);
  expect(panel.steps()[2]).toBe("3. Draw 2 triangles, program 1 → texture 1");
  expect([panel.pixel("Picture", 1, 1), panel.pixel("Picture", 1, 6)]).toEqual([RED, BLACK]);
  expect(panel.caption("Stencil")).toEqual(["Stencil: none"]);
  panel.choose(4);
  expect(panel.rows("state").fs0).toBe(`texture 1 (8×8 ${format}), clamp, nearest, mipnone`);
  expect(panel.rows("explanation").Result).toBe("Recoloured 512 pixels, within x 0–31, y 0–15.");
});

test("a refused draw is listed with its error, even when that ends the frame", () => {
  const { context, useSolid, draw } = makeRig();
  const panel = openPanel(context);
  context.clear();
  useSolid(RED);
  context.setVertexBufferAt(0, null);
  expect(draw).toThrow(/#3611/);
  expect(panel.status()).toBe("Frame 1: 1 clear, 1 draw, 0 triangles. An error ended it.");
  panel.choose(2);
  expect(panel.rows("explanation").Refused).toMatch(/^Error #3611: Stream 0 is read/);
});

test("a frame of 30,000 draws is listed whole, with few pictures, and any draw can be reached", () => {
  const { context, gl, useSolid, draw } = makeRig({ size: 64 });
  useSolid(BLACK, { left: 0.9, top: -0.9 });
  context.setDepthTest(false, "always");
  const frame = () => {
    context.clear();
    for (let at = 0; at < 30_000; at++) {
      context.setProgramConstantsFromVector("fragment", 0, [(at >> 8) / 255, (at & 255) / 255, 0, 1]);
      draw();
    }
    context.present();
  };
  context.present();
  const calls = countCalls(gl);
  const panel = openPanel(context);
  frame();
  expect(panel.status()).toBe("Frame 2: 1 clear, 30,000 draws, 60,000 triangles.");
  panel.choose(20_002);
  expect(panel.status()).toMatch(/^Waiting for the next frame/);
  frame();
  expect(panel.steps()).toContain("20002. Draw 2 triangles, program 1");
  expect(panel.steps().length).toBeLessThanOrEqual(200);
  expect(panel.pixel("Picture", 63, 63)).toEqual([20_000 >> 8, 20_000 & 255, 0]);
  expect(panel.rows("explanation").Result).toBe("Recoloured 9 pixels, within x 61–63, y 61–63.");
  panel.root.querySelector(".steps select").dispatchEvent(new KeyboardEvent("keydown", { key: "Home" }));
  expect(panel.root.querySelector(".steps option:checked").text).toMatch(/^1\. Clear/);
  expect(calls.readPixels).toBeLessThanOrEqual(2 * 4 * 37);
});

test("live resources are counted as they come and go", async () => {
  const { context } = makeRig();
  const panel = openPanel(context);
  const textures = [
    context.createRectangleTexture(16, 16, "bgra", false),
    context.createRectangleTexture(32, 16, "bgra", false),
  ];
  await vi.waitFor(() => expect(panel.rows("resources").RectangleTexture).toBe("2 (3 KiB)"), 5000);
  textures[0].dispose();
  await vi.waitFor(() => expect(panel.rows("resources").RectangleTexture).toBe("1 (2 KiB)"), 5000);
  context.dispose(false);
  await vi.waitFor(() => expect(panel.status()).toBe("The context has been disposed."), 5000);
});

test("a subject has one inspector, which reads nothing once it is closed", () => {
  const rig = makeRig();
  const container = document.createElement("div");
  const panel = openPanel(rig.context, { container });
  expect(inspect(rig.context)).toBe(panel.inspector);
  expect([...container.children]).toEqual([panel.inspector.element]);
  panel.press("Close");
  panel.inspector.capture();
  const calls = countCalls(rig.gl);
  drawMasked(rig);
  expect([calls.readPixels, container.children.length]).toEqual([undefined, 0]);
});

test("anything but a movie or a context is refused", () => {
  for (const subject of [null, document.body, Promise.resolve()])
    expect(() => inspect(subject)).toThrow(/takes a Context3D/);
});
