import { Context3DBlendFactor, Context3DClearMask, Matrix3D, Rectangle, Vector3D } from "molehill";
import { describe, expect, test } from "vitest";
import { BLACK, BLUE, boundsOf, flashError, GREEN, makeRig, near, RED, WHITE } from "../support/rig.ts";

const COMPARE = {
  always: () => true,
  never: () => false,
  equal: (a, b) => a === b,
  notEqual: (a, b) => a !== b,
  less: (a, b) => a < b,
  lessEqual: (a, b) => a <= b,
  greater: (a, b) => a > b,
  greaterEqual: (a, b) => a >= b,
};

describe("clip space", () => {
  test("y points up, and rows are read from the top", () => {
    const { fill, read } = makeRig();
    fill(RED, { right: 0, bottom: 0.5 });
    expect(boundsOf(read(), 0xff0000)).toEqual([0, 0, 15, 7]);
  });

  test.each([
    [-0.01, BLACK],
    [0, RED],
    [1, RED],
    [1.01, BLACK],
  ])("z runs from 0 to w: a quad at %d gives %j", (z, color) => {
    const { context, fill, pixel } = makeRig();
    context.setDepthTest(false, "always");
    fill(RED, { z });
    expect(pixel()).toEqual(color);
  });

  test("a transposed matrix makes m44 agree with transformVector", () => {
    const { context, program, useSolid, draw, pixel } = makeRig();
    const matrix = new Matrix3D();
    matrix.appendRotation(90, Vector3D.Z_AXIS);
    matrix.appendTranslation(0.6, 0.2, 0.2);
    useSolid(BLACK);
    context.setProgram(program("mov op, va0 / mov vt0, vc4 / m44 v0, vt0, vc0", "mov oc, v0"));
    context.setProgramConstantsFromVector("vertex", 4, [0.2, 0.4, 0.6, 1]);
    context.setProgramConstantsFromMatrix("vertex", 0, matrix, true);
    draw();
    expect(pixel()).toEqual(near([51, 102, 204]));
    matrix.transpose();
    context.setProgramConstantsFromMatrix("vertex", 0, matrix);
    context.clear();
    draw();
    expect(pixel()).toEqual(near([51, 102, 204]));
  });
});

describe.each(["the back buffer", "a texture"])("on %s", (target) => {
  function drawn(paint) {
    const rig = makeRig();
    if (target === "the back buffer") {
      paint(rig);
      return rig;
    }
    const texture = rig.context.createTexture(32, 32, "bgra", true);
    rig.context.setRenderToTexture(texture, true);
    rig.context.clear();
    paint(rig);
    rig.context.setRenderToBackBuffer();
    rig.context.setCulling("none");
    rig.context.setStencilActions();
    rig.context.setScissorRectangle(null);
    rig.show(texture);
    return rig;
  }

  const bothWindings = ({ fill }) => {
    fill(RED, { right: 0 });
    fill(GREEN, { left: 0, anticlockwise: true });
  };

  test.each([
    ["none", RED, GREEN],
    ["front", BLACK, GREEN],
    ["back", RED, BLACK],
    ["frontAndBack", BLACK, BLACK],
  ])("culling %s discards those faces, and clockwise is the front", (face, left, right) => {
    const { pixel } = drawn((rig) => {
      rig.context.setCulling(face);
      bothWindings(rig);
    });
    expect([pixel(8), pixel(24)]).toEqual([left, right]);
  });

  test.each([
    [[["front", "never"]], BLACK, GREEN],
    [[["back", "never"]], RED, BLACK],
    [
      [
        ["front", "never"],
        ["back", "always"],
      ],
      BLACK,
      GREEN,
    ],
    [[["frontAndBack", "never"], ["none"]], BLACK, BLACK],
  ])("each face keeps its own stencil state: %j", (calls, left, right) => {
    const { pixel } = drawn((rig) => {
      for (const call of calls) rig.context.setStencilActions(...call);
      rig.context.setStencilReferenceValue(3);
      bothWindings(rig);
    });
    expect([pixel(8), pixel(24)]).toEqual([left, right]);
  });

  test.each([
    [
      [3.4, 7.4, 11.4, 19.4],
      [3, 7, 14, 26],
    ],
    [
      [3.5, 7.5, 11.5, 19.5],
      [4, 8, 14, 26],
    ],
    [
      [-10, 20, 15, 1e12],
      [0, 20, 4, 31],
    ],
    [
      [4, 4, 0, 8],
      [0, 0, 31, 31],
    ],
    [
      [4, 4, 8, -1],
      [0, 0, 31, 31],
    ],
  ])("the scissor %j covers %j", (rectangle, bounds) => {
    const { read } = drawn(({ context, fill }) => {
      const given = new Rectangle(...rectangle);
      context.setScissorRectangle(given);
      given.x = 30;
      fill(RED);
    });
    expect(boundsOf(read(), 0xff0000)).toEqual(bounds);
  });
});

describe("depth", () => {
  test("each compare mode puts the incoming depth on the left", () => {
    const { context, fill, pixel } = makeRig();
    for (const [mode, passes] of Object.entries(COMPARE)) {
      for (const z of [0.25, 0.5, 0.75]) {
        context.clear();
        context.setDepthTest(true, "always");
        fill(BLUE, { z: 0.5 });
        context.setDepthTest(false, mode);
        fill(RED, { z });
        expect(pixel(), `${z} ${mode} 0.5`).toEqual(passes(z, 0.5) ? RED : BLUE);
      }
    }
  });

  test("the default is less, with writes on", () => {
    const { fill, pixel } = makeRig();
    fill(RED);
    fill(GREEN);
    expect(pixel()).toEqual(RED);
  });

  test("without a depth buffer, depth and stencil state is ignored but remembered", () => {
    const { context, fill, pixel } = makeRig();
    context.setDepthTest(true, "never");
    context.setStencilActions("frontAndBack", "never");
    context.configureBackBuffer(32, 32, 0, false);
    context.clear();
    fill(RED);
    expect(pixel()).toEqual(RED);
    context.configureBackBuffer(32, 32, 0, true);
    context.clear();
    fill(RED);
    expect(pixel()).toEqual(BLACK);
  });

  test("fd replaces the depth, with no remapping", () => {
    const { context, program, useSolid, draw, fill, pixel } = makeRig({ profile: "standard" });
    useSolid([255, 0, 0], { z: 0.9 });
    context.setProgram(program("mov op, va0", "mov oc, fc0 / mov fd.x, fc1.x", 2));
    context.setProgramConstantsFromVector("fragment", 1, [0.3, 0, 0, 0]);
    draw();
    fill(GREEN, { z: 0.31, right: 0 });
    fill(BLUE, { z: 0.29, left: 0 });
    expect([pixel(8), pixel(24)]).toEqual([RED, BLUE]);
  });
});

describe("stencil", () => {
  function stencilIs({ context, fill, pixel }, value) {
    context.setDepthTest(false, "always");
    context.setStencilActions("frontAndBack", "equal");
    context.setStencilReferenceValue(value);
    fill(WHITE);
    return pixel()[2] === 255;
  }

  test("each compare mode puts the masked reference on the left", () => {
    const { context, fill, pixel } = makeRig();
    for (const [mode, passes] of Object.entries(COMPARE)) {
      for (const reference of [0x14, 0x25, 0x136]) {
        context.clear(0, 0, 0, 1, 1, 0xf5);
        context.setStencilActions("frontAndBack", mode);
        context.setStencilReferenceValue(reference, 0x0f);
        fill(RED);
        expect(pixel(), `${reference} ${mode}`).toEqual(passes(reference & 15, 5) ? RED : BLACK);
      }
    }
  });

  test.each([
    ["keep", 7, 7],
    ["zero", 7, 0],
    ["set", 7, 0x55],
    ["invert", 7, 248],
    ["incrementSaturate", 255, 255],
    ["decrementSaturate", 0, 0],
    ["incrementSaturate", 7, 8],
    ["incrementWrap", 255, 0],
    ["decrementWrap", 0, 255],
  ])("%s turns %d into %d", (action, before, after) => {
    const rig = makeRig();
    rig.context.clear(0, 0, 0, 1, 1, before);
    rig.context.setStencilActions("frontAndBack", "always", action);
    rig.context.setStencilReferenceValue(0x155);
    rig.fill(RED);
    expect(stencilIs(rig, after)).toBe(true);
  });

  test.each([
    ["always", "always", 9],
    ["always", "never", 11],
    ["never", "always", 0],
    ["never", "never", 0],
  ])("with stencil %s and depth %s, the right one of the three actions runs", (stencil, depth, after) => {
    const rig = makeRig();
    rig.context.clear(0, 0, 0, 1, 1, 10);
    rig.context.setDepthTest(false, depth);
    rig.context.setStencilActions("front", stencil, "decrementWrap", "incrementWrap", "zero");
    rig.fill(RED);
    expect(stencilIs(rig, after)).toBe(true);
  });

  test("the write mask limits a draw but not a clear, whose value clamps", () => {
    const rig = makeRig();
    rig.context.setStencilActions("frontAndBack", "always", "zero");
    rig.context.setStencilReferenceValue(0, 255, 0x0f);
    rig.fill(RED);
    rig.context.clear(0, 0, 0, 1, 1, 0x100);
    rig.fill(RED);
    expect(stencilIs(rig, 0xf0)).toBe(true);
  });
});

describe("colour", () => {
  test("all hundred pairs of blend factors follow the formula", () => {
    const { context, fill, pixel } = makeRig();
    const source = [0.2, 0.4, 0.6, 0.8];
    const destination = [0.4, 0.2, 0.8, 0.6];
    const factor = (name, channel) => {
      if (name === "zero" || name === "one") return Number(name === "one");
      const value = (/source/i.test(name) ? source : destination)[name.endsWith("Alpha") ? 3 : channel];
      return name.startsWith("oneMinus") ? 1 - value : value;
    };
    for (const first of Object.values(Context3DBlendFactor)) {
      for (const second of Object.values(Context3DBlendFactor)) {
        context.clear(...destination);
        context.setBlendFactors(first, second);
        fill(source.map((value) => value * 255));
        const sums = [0, 1, 2].map((at) => source[at] * factor(first, at) + destination[at] * factor(second, at));
        expect(pixel(), `${first} ${second}`).toEqual(near(sums.map((sum) => Math.min(sum, 1) * 255)));
      }
    }
  });

  test("the colour mask keeps the other channels", () => {
    const { context, fill, pixel } = makeRig();
    context.setColorMask(true, false, true, true);
    fill(WHITE);
    expect(pixel()).toEqual([255, 0, 255]);
  });

  test("clear ignores the colour mask, the depth mask and the scissor", () => {
    const { context, fill, pixel } = makeRig();
    fill(RED, { z: 0.1 });
    context.setColorMask(false, true, false, false);
    context.setDepthTest(false, "less");
    context.setScissorRectangle(new Rectangle(0, 0, 8, 8));
    fill(RED);
    context.clear(0, 0, 1);
    fill(WHITE);
    expect([pixel(4, 4), pixel(20, 20)]).toEqual([[0, 255, 255], BLUE]);
  });

  test("a stencil-only clear leaves colour and depth alone", () => {
    const { context, fill, pixel } = makeRig();
    fill(RED, { z: 0.1 });
    context.clear(0, 0, 1, 1, 1, 0, Context3DClearMask.STENCIL);
    fill(GREEN);
    expect(pixel()).toEqual(RED);
  });

  test("a clear colour is clamped and truncated to 8 bits", () => {
    const { context, pixel } = makeRig();
    context.clear(0.5, 7, Number.NaN);
    expect(pixel()).toEqual([127, 255, 0]);
    for (let byte = 0; byte < 256; byte += 17) {
      context.clear(byte / 255, 0, -1);
      expect(pixel()).toEqual([byte, 0, 0]);
    }
  });

  test("wireframe draws edges only, whatever the culling", () => {
    const { context, fill, read } = makeRig();
    context.setFillMode("wireframe");
    context.setCulling("frontAndBack");
    const edge = 23 / 32;
    fill(RED, { left: -edge, right: edge, top: edge, bottom: -edge });
    const picture = read();
    expect(boundsOf(picture, 0xff0000)).toEqual([4, 4, 27, 27]);
    expect([picture.getPixel(16, 4), picture.getPixel(16, 16), picture.getPixel(22, 10)]).toEqual([
      0xff0000, 0xff0000, 0,
    ]);
  });
});

test("a setter that throws changes nothing", () => {
  const { context, fill, pixel } = makeRig();
  expect(() => context.setBlendFactors("zero", "ONE")).toThrow(flashError(2008, "ArgumentError"));
  expect(() => context.setStencilActions("front", "never", "keep", "keep", null)).toThrow(
    flashError(2007, "TypeError"),
  );
  expect(() => context.setDepthTest(true, "lequal")).toThrow("Parameter passCompareMode must be one of the accepted");
  fill(RED);
  expect(pixel()).toEqual(RED);
});
