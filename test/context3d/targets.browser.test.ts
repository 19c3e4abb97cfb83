import { BitmapData, Point, Rectangle } from "molehill";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  BLACK,
  BLUE,
  bitmapOf,
  boundsOf,
  countCalls,
  flashError,
  GREEN,
  makeRig,
  near,
  RED,
  WHITE,
} from "../support/rig.ts";
import { nextTask } from "../support/waiting.ts";

function shownOn(canvas, x, y) {
  const painter = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
  painter.drawImage(canvas, 0, 0);
  return [...painter.getImageData(x, y, 1, 1).data];
}

function setDisplayScale(scale) {
  vi.stubGlobal("devicePixelRatio", scale);
  onTestFinished(() => vi.unstubAllGlobals());
}

describe.each([0, 4])("with antiAlias %d", (antiAlias) => {
  test("readback is right at once, after a wait, and for a region", async () => {
    const { context, fill, pixel } = makeRig();
    context.configureBackBuffer(64, 32, antiAlias);
    context.clear(0, 0, 1);
    fill(RED, { bottom: 0 });
    expect([pixel(5, 5), pixel(5, 25)]).toEqual([RED, BLUE]);
    await nextTask(30);
    const bitmap = new BitmapData(32, 32, false, 0x00ff00);
    context.drawToBitmapData(bitmap, new Rectangle(0, 8, 16, 16), new Point(4, 4));
    expect(boundsOf(bitmap, 0xff0000)).toEqual([4, 4, 19, 11]);
    expect(boundsOf(bitmap, 0x0000ff)).toEqual([4, 12, 19, 19]);
    expect(bitmap.getVector(bitmap.rect).filter((color) => color === 0xff00ff00)).toHaveLength(32 * 32 - 16 * 16);
    context.present();
    context.enableErrorChecking = false;
    expect(() => context.drawToBitmapData(bitmap)).toThrow(flashError(3692));
  });

  test("nothing shows before present, and the picture stays until the next", async () => {
    const { context, canvas, fill } = makeRig({ antiAlias });
    fill([255, 0, 0, 0], { bottom: 0 });
    expect(shownOn(canvas, 5, 5).slice(0, 3)).toEqual(BLACK);
    context.present();
    context.clear(0, 1, 0);
    await nextTask(30);
    expect([shownOn(canvas, 5, 5), shownOn(canvas, 5, 25)]).toEqual([
      [255, 0, 0, 255],
      [0, 0, 0, 255],
    ]);
  });

  test("present discards the depth and the samples, and the next frame is whole", () => {
    const { context, gl, fill, pixel } = makeRig({ antiAlias });
    const calls = countCalls(gl);
    fill(RED, { z: 0.1 });
    context.present();
    expect(calls.invalidateFramebuffer).toBe(antiAlias ? 2 : 1);
    context.clear(0, 0, 1);
    fill(GREEN, { z: 0.9, left: 0 });
    expect([pixel(8), pixel(24)]).toEqual([BLUE, GREEN]);
  });

  test("the browser may composite the canvas between any two calls", async () => {
    const { context, canvas, fill, show, pixel } = makeRig({ antiAlias });
    document.body.append(canvas);
    onTestFinished(() => canvas.remove());
    const texture = context.createTexture(32, 32, "bgra", true);
    const steps = [
      () => context.clear(),
      () => context.setRenderToTexture(texture, false, antiAlias),
      (color) => context.clear(...color),
      () => context.setRenderToBackBuffer(),
      () => show(texture, "2d,miplinear", { right: 0 }),
      () => fill(WHITE, { left: 0 }),
      (color) => expect([pixel(8), pixel(24)]).toEqual([color, WHITE]),
      () => context.present(),
    ];
    for (let pauseAfter = 0; pauseAfter < steps.length; pauseAfter++) {
      for (const color of [RED, GREEN, BLUE]) {
        for (const [at, step] of steps.entries()) {
          step(color);
          if (at !== pauseAfter) continue;
          await new Promise(requestAnimationFrame);
          await nextTask(30);
        }
      }
      expect(shownOn(canvas, 8, 16)).toEqual([...BLUE, 255]);
    }
  });

  test("each target has its own stencil, and state survives the switch", () => {
    const { context, fill, show, pixel } = makeRig();
    const texture = context.createTexture(32, 32, "bgra", true);
    context.setDepthTest(false, "always");
    for (let frame = 0; frame < 3; frame++) {
      context.clear();
      context.setStencilReferenceValue(1);
      context.setStencilActions("frontAndBack", "always", "set");
      fill(BLUE, { right: 0 });
      context.setStencilActions("frontAndBack", "equal");
      context.setRenderToTexture(texture, true, antiAlias);
      context.clear(0, 0, 0, 1, 1, 1);
      fill(GREEN);
      context.setRenderToBackBuffer();
      show(texture);
      expect([pixel(8), pixel(24)]).toEqual([GREEN, BLACK]);
      context.present();
    }
  });

  test("blending, masks, culling and the scissor all survive our own copies", () => {
    const { context, fill, useSolid, draw, pixel } = makeRig({ antiAlias });
    const texture = context.createTexture(32, 32, "bgra", true);
    texture.uploadFromBitmapData(bitmapOf(32, 32, 0xff102030));
    context.clear(0.2, 0.2, 0.2);
    context.setBlendFactors("one", "one");
    context.setColorMask(true, false, true, true);
    context.setCulling("front");
    context.setScissorRectangle(new Rectangle(0, 0, 16, 32));
    context.setRenderToTexture(texture, false, antiAlias);
    fill([1, 1, 1], { anticlockwise: true });
    context.setRenderToBackBuffer();
    pixel();
    useSolid(WHITE);
    draw();
    fill([51, 51, 51], { anticlockwise: true });
    expect([pixel(8), pixel(24)]).toEqual([near([102, 51, 102]), [51, 51, 51]]);
  });

  test("a texture keeps its upload, its drawing and its depth across switches and changes of quality", () => {
    const { context, fill, show, pixel } = makeRig();
    const texture = context.createRectangleTexture(30, 20, "bgra", false);
    texture.uploadFromBitmapData(bitmapOf(30, 20, 0xff0000ff));
    context.setRenderToTexture(texture, true, antiAlias);
    fill(RED, { right: 0, bottom: 0, z: 0.1 });
    context.present();
    context.setRenderToTexture(texture, false, 4 - antiAlias);
    fill(WHITE, { right: 0, top: 0 });
    context.setRenderToTexture(texture, true, antiAlias);
    fill(GREEN, { bottom: 0 });
    context.setRenderToBackBuffer();
    context.clear();
    show(texture);
    expect([pixel(8, 8), pixel(24, 8), pixel(8, 24), pixel(24, 24)]).toEqual([RED, GREEN, WHITE, BLUE]);
  });

  test("mips are made from what was drawn", () => {
    const { context, fill, show, pixel } = makeRig();
    const texture = context.createTexture(2, 2, "bgra", true);
    context.setRenderToTexture(texture, false, antiAlias);
    context.clear(0, 0, 1);
    fill(RED, { right: 0 });
    context.setRenderToBackBuffer();
    show(texture, "2d,mipnearest,repeat", { uv: 64 });
    expect(pixel()).toEqual(near([128, 0, 128]));
  });

  test("on a cube, only the side that was drawn changes, top row first and mips included", () => {
    const { context, fill, showCube, pixel } = makeRig();
    const cube = context.createCubeTexture(2, "bgra", true);
    for (let side = 0; side < 6; side++) {
      cube.uploadFromBitmapData(bitmapOf(2, 2, 0xff0000ff), side, 0);
      cube.uploadFromBitmapData(bitmapOf(1, 1, 0xffffffff), side, 1);
    }
    context.setRenderToTexture(cube, false, antiAlias, 4);
    context.clear(0, 0, 0, 1, 1, 0, 2);
    fill(RED, { bottom: 0 });
    context.setRenderToBackBuffer();
    const sample = (direction, flags) => {
      context.clear();
      showCube(cube, direction, flags);
      return pixel();
    };
    expect([sample([0.5, 0.5, 1]), sample([0.5, -0.5, 1]), sample([1, 0.5, 0.5])]).toEqual([RED, BLUE, BLUE]);
    const smallest = "mipnearest,15";
    expect([sample([0, 0, 1], smallest), sample([1, 0, 0], smallest)]).toEqual([near([128, 0, 128]), WHITE]);
  });

  test("four outputs each get their own colour", () => {
    const { context, useSolid, program, draw, show, pixel } = makeRig({ profile: "standard" });
    const textures = [0, 1, 2, 3].map(() => context.createTexture(8, 8, "bgra", true));
    for (const [slot, texture] of textures.entries()) context.setRenderToTexture(texture, true, antiAlias, 0, slot);
    context.clear(1, 1, 1);
    useSolid(RED, { right: 0 });
    context.setProgram(
      program("mov op, va0", "mov oc0, fc0 / mov oc1, fc0.yxzw / mov oc2, fc0.yzxw / mov oc3, fc0.y", 2),
    );
    draw();
    context.setRenderToBackBuffer();
    [RED, GREEN, BLUE, BLACK].forEach((color, slot) => {
      context.clear();
      show(textures[slot]);
      expect([pixel(8), pixel(24)]).toEqual([color, WHITE]);
    });
  });

  test("a half-float target keeps values above 1", () => {
    const { context, fill, useTexture, program, draw, pixel } = makeRig({ profile: "standard" });
    const texture = context.createTexture(8, 8, "rgbaHalfFloat", true);
    context.setRenderToTexture(texture, false, antiAlias);
    context.clear();
    fill([510, 1020, 0]);
    context.setRenderToBackBuffer();
    useTexture(texture);
    context.setProgram(program("mov op, va0 / mov v0, va1", "tex ft0, v0, fs0 <2d> / mul oc, ft0, fc0"));
    context.setProgramConstantsFromVector("fragment", 0, [0.2, 0.2, 0.2, 1]);
    draw();
    expect(pixel()).toEqual(near([102, 204, 0]));
  });

  test("an edge through a pixel is blended only with antialiasing", () => {
    const { fill, pixel } = makeRig({ antiAlias });
    fill(WHITE, { right: 0.55 / 16 });
    expect(pixel(16)[0]).toEqual(antiAlias ? near([128], 2)[0] : 255);
  });
});

test("a target may stay bound to a sampler while it is cleared, but not while it is read", () => {
  const { context, show, fill, draw, pixel } = makeRig();
  const texture = context.createTexture(32, 32, "bgra", true);
  texture.uploadFromBitmapData(bitmapOf(32, 32, 0xff0000ff));
  show(texture);
  context.setRenderToTexture(texture);
  context.clear(1, 0, 0);
  expect(draw).toThrow(flashError(3604));
  fill(GREEN);
  context.setRenderToBackBuffer();
  show(texture, "2d", { z: 0.1 });
  expect(pixel()).toEqual(GREEN);
});

test("readback reads the back buffer while a texture is the target, under the texture's clear rule", () => {
  const { context, fill, read, pixel } = makeRig();
  fill(RED);
  context.setRenderToTexture(context.createTexture(8, 8, "bgra", true));
  expect(read).toThrow(flashError(3777));
  context.clear(0, 1, 0);
  expect(pixel()).toEqual(RED);
});

test.each([
  [[255, 0, 0, 1], 0xffff0000],
  [[64, 64, 64, 32], 0x40ffffff],
  [[0, 0, 0, 32], 0x20000000],
])("readback takes %j as premultiplied, raising alpha to suit", (color, argb) => {
  const { fill, read } = makeRig();
  fill(color);
  expect(read(true).getPixel32(5, 5)).toBe(argb);
});

test("a transparent canvas shows the back buffer's alpha", () => {
  const { context, canvas } = makeRig({ transparent: true });
  context.clear(0, 0.4, 0, 0.4);
  context.present();
  expect(shownOn(canvas, 5, 5)).toEqual([0, 255, 0, 102]);
});

describe("the clear rule", () => {
  test("partial clears add up, and present needs only colour", () => {
    const { context, useSolid, draw } = makeRig();
    useSolid(RED);
    context.present();
    context.clear(0, 0, 0, 1, 1, 0, 1);
    expect(draw).toThrow(flashError(3692));
    context.present();
    context.clear(0, 0, 0, 1, 1, 0, 6);
    expect(() => context.present()).toThrow(flashError(3692));
    context.clear(0, 0, 0, 1, 1, 0, 1);
    draw();
  });

  test("repeating a configuration keeps the picture, and changing it needs a clear", () => {
    const { context, fill, draw, pixel } = makeRig();
    fill(RED);
    context.configureBackBuffer(32, 32, 0);
    expect(pixel()).toEqual(RED);
    context.configureBackBuffer(32, 32, 2);
    expect(draw).toThrow(flashError(3692));
  });

  test("with checking off, a missing clear is made good with one warning", () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { context, fill, pixel } = makeRig({ checking: false });
    for (const color of [RED, GREEN, BLUE]) {
      context.present();
      fill(color, { right: 0 });
      expect([pixel(8), pixel(24)]).toEqual([color, BLACK]);
    }
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("#3692"));
  });

  test("present selects the back buffer even when it throws", () => {
    const { context, pixel } = makeRig();
    context.present();
    context.setRenderToTexture(context.createTexture(8, 8, "bgra", true));
    expect(() => context.present()).toThrow(flashError(3692));
    context.clear(1, 0, 0);
    expect(pixel()).toEqual(RED);
  });
});

describe("display scale", () => {
  test.each([
    [2, true, 64, [8, 8, 23, 23]],
    [2, false, 32, [4, 4, 11, 11]],
    [1.25, true, 40, [5, 5, 14, 14]],
    [0.5, true, 16, [2, 2, 5, 5]],
  ])("at %d, best resolution %s gives %d pixels and scales the scissor alike", (scale, best, size, bounds) => {
    setDisplayScale(scale);
    const { context, canvas, fill, read } = makeRig();
    document.body.append(canvas);
    onTestFinished(() => canvas.remove());
    context.configureBackBuffer(32, 32, 0, true, best);
    context.clear();
    context.setScissorRectangle(new Rectangle(4, 4, 8, 8));
    fill(RED);
    expect([context.backBufferWidth, canvas.clientWidth]).toEqual([size, 32]);
    expect(boundsOf(read(), 0xff0000)).toEqual(bounds);
  });

  test("the back buffer follows the zoom between frames if asked, and textures are never scaled", () => {
    const { context, fill, show, read } = makeRig();
    context.configureBackBuffer(32, 32, 0, true, true, true);
    context.clear();
    setDisplayScale(2);
    context.clear();
    expect(context.backBufferWidth).toBe(32);
    context.present();
    context.clear();
    expect(context.backBufferWidth).toBe(64);
    const texture = context.createTexture(32, 32, "bgra", true);
    context.setRenderToTexture(texture);
    context.clear();
    context.setScissorRectangle(new Rectangle(4, 4, 8, 8));
    fill(RED);
    context.setScissorRectangle(null);
    context.setRenderToBackBuffer();
    show(texture);
    expect(boundsOf(read(), 0xff0000)).toEqual([8, 8, 23, 23]);
  });
});

test("moving any one edge of the scissor is heeded by the next draw", () => {
  const { context, useSolid, draw, read } = makeRig();
  useSolid(RED);
  const edges = [4, 4, 20, 20];
  for (const edge of [0, 0, 1, 2, 3]) {
    edges[edge] += 2;
    const [left, top, right, bottom] = edges;
    context.clear();
    context.setScissorRectangle(new Rectangle(left, top, right - left, bottom - top));
    draw();
    expect(boundsOf(read(), 0xff0000)).toEqual([left, top, right - 1, bottom - 1]);
  }
});

test("no antiAlias takes more than four samples, though the GPU has 32", () => {
  const { context, gl } = makeRig();
  gl.getInternalformatParameter = () => Int32Array.of(32, 16, 8, 4, 2);
  context.configureBackBuffer(32, 32, 16);
  context.clear();
  expect(gl.getParameter(gl.SAMPLES)).toBe(4);
});
