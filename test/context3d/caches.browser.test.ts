import fc from "fast-check";
import { Rectangle } from "molehill";
import { describe, expect, test } from "vitest";
import { BLACK, bitmapOf, countCalls, flashError, GREEN, makeRig, RED } from "../support/rig.ts";

const COMPARE = {
  always: () => true,
  never: () => false,
  less: (a, b) => a < b,
  equal: (a, b) => a === b,
  greaterEqual: (a, b) => a >= b,
  notEqual: (a, b) => a !== b,
};
const ACTIONS = {
  keep: (value) => value,
  set: (_, reference) => reference,
  zero: () => 0,
  invert: (value) => value ^ 255,
  incrementWrap: (value) => (value + 1) & 255,
  decrementSaturate: (value) => Math.max(value - 1, 0),
};
const FACES = ["none", "front", "back", "frontAndBack"];

/** What Stage3D does to one pixel, under the methods of a Context3D. */
function modelPixel() {
  const idle = ["always", "keep", "keep", "keep"];
  const faces = { front: idle, back: idle };
  let [color, depth, stencil] = [[0, 0, 0], 1, 0];
  let [factors, channels, culled, depthTest] = [["one", "zero"], [true, true, true], "none", [true, "less"]];
  let [reference, readMask, writeMask, isScissored] = [0, 255, 255, false];
  const names = (sides, side) => sides === side || sides === "frontAndBack";
  return {
    color: () => color,
    setBlendFactors: (...given) => (factors = given),
    setColorMask: (...given) => (channels = given),
    setCulling: (given) => (culled = given),
    setDepthTest: (...given) => (depthTest = given),
    setStencilReferenceValue: (...given) => ([reference, readMask, writeMask] = given),
    setScissorRectangle: (rectangle) => (isScissored = rectangle !== null && !rectangle.contains(16, 16)),
    setStencilActions(sides, ...face) {
      for (const side of ["front", "back"]) if (names(sides, side)) faces[side] = face;
    },
    clear(_red, _green, _blue, _alpha, _depth, _stencil, mask) {
      if (mask & 1) color = [0, 0, 0];
      if (mask & 2) depth = 1;
      if (mask & 4) stencil = 0;
    },
    draw(side, z, paint) {
      if (isScissored || names(culled, side)) return;
      const [compare, ...actions] = faces[side];
      const passesStencil = COMPARE[compare](reference & readMask, stencil & readMask);
      const outcome = passesStencil ? (COMPARE[depthTest[1]](z, depth) ? 0 : 1) : 2;
      stencil = (stencil & ~writeMask) | (ACTIONS[actions[outcome]](stencil, reference) & writeMask);
      if (outcome !== 0) return;
      if (depthTest[0]) depth = z;
      const [source, destination] = factors.map((factor) => (factor === "one" ? 1 : 0));
      color = color.map((old, at) => (channels[at] ? Math.min(paint[at] * source + old * destination, 255) : old));
    },
  };
}

test("whatever state went before, a draw does to a pixel what its own state says", () => {
  const [compare, action] = [COMPARE, ACTIONS].map((table) => fc.constantFrom(...Object.keys(table)));
  const [face, factor, mask] = [fc.constantFrom(...FACES), fc.constantFrom("one", "zero"), fc.constantFrom(255, 1, 6)];
  const call = (name, ...args) => fc.tuple(fc.constant(name), fc.tuple(...args));
  const paint = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 3, maxLength: 3 });
  const draw = call("draw", fc.constantFrom("front", "back"), fc.constantFrom(0.25, 0.5, 0.75), paint);
  const step = fc.oneof(
    { arbitrary: draw, weight: 10 },
    call("setBlendFactors", factor, factor),
    call("setColorMask", fc.boolean(), fc.boolean(), fc.boolean(), fc.constant(true)),
    call("setCulling", fc.constantFrom("none", ...FACES)),
    call("setDepthTest", fc.boolean(), compare),
    call("setStencilActions", face, compare, action, action, action),
    call("setStencilActions", face, fc.constant("always"), fc.constant("keep"), fc.constant("keep"), action),
    call("setStencilReferenceValue", fc.nat(3), mask, mask),
    call("setScissorRectangle", fc.constantFrom(null, new Rectangle(0, 0, 8, 32), new Rectangle(8, 8, 16, 16))),
    call("clear", ...[0, 0, 0, 1, 1, 0].map((value) => fc.constant(value)), fc.integer({ min: 1, max: 7 })),
  );
  const rig = makeRig();
  const { context } = rig;
  const quads = new Map([0.25, 0.5, 0.75].map((z) => [z, rig.quad({ z })]));
  const model = modelPixel();
  const seen = new Set();
  rig.useSolid(BLACK);
  for (const [at, [name, args]] of fc.sample(step, { seed: 11, numRuns: 20_000, unbiased: true }).entries()) {
    model[name](...args);
    if (name === "draw") {
      const [side, z, color] = args;
      context.setVertexBufferAt(0, quads.get(z), 0, "float3");
      context.setProgramConstantsFromVector("fragment", 0, [...color.map((byte) => byte / 255), 1]);
      context.drawTriangles(side === "front" ? rig.clockwise : rig.anticlockwise);
    } else context[name](...args);
    if (at % 20 !== 0) continue;
    expect([at, rig.pixel()]).toEqual([at, model.color()]);
    seen.add(`${model.color()}`);
  }
  expect(seen.size).toBeGreaterThan(100);
});

test("a frame with more calls and constants than the queue holds is drawn whole, and in order", () => {
  const rig = makeRig({ size: 128 });
  const { context } = rig;
  rig.useSolid(BLACK, { left: -1, right: -1 + 2 / 128, top: 1, bottom: 1 - 2 / 128 });
  const programs = ["fc0", "fc0.zyxw"].map((color) => rig.program("add op, va0, vc20", `mov oc, ${color}`));
  context.setDepthTest(false, "always");
  const calls = countCalls(rig.gl);
  const expected = new Array(128 * 128);
  for (let draw = 0; draw < 20_000; draw++) {
    const [x, y, byte] = [draw & 127, (draw >> 7) & 127, draw % 251];
    context.setProgram(programs[draw & 1]);
    context.setCulling(draw & 1 ? "back" : "none");
    context.setProgramConstantsFromVector("vertex", 20, [x / 64, -y / 64, 0, 0]);
    context.setProgramConstantsFromVector("fragment", 0, [byte / 255, 0, 0, 1]);
    rig.draw();
    expected[y * 128 + x] = 0xff000000 + (draw & 1 ? byte : byte << 16);
  }
  expect(calls.drawElements).toBeGreaterThan(15_000);
  expect(rig.read().getVector(new Rectangle(0, 0, 128, 128))).toEqual(expected);
});

describe("what one draw found fit, the next still refuses", () => {
  function afterTexturedDraw() {
    const rig = makeRig();
    const texture = rig.context.createTexture(4, 4, "bgra", true);
    texture.uploadFromBitmapData(bitmapOf(4, 4, 0xff00ff00));
    const vertices = rig.quad();
    rig.useTexture(texture);
    rig.context.setVertexBufferAt(0, vertices, 0, "float3");
    rig.context.setVertexBufferAt(1, vertices, 3, "float2");
    rig.draw();
    expect(rig.pixel()).toEqual(GREEN);
    return { ...rig, texture, vertices };
  }

  test.each([
    [3663, "the texture is disposed", ({ texture }) => texture.dispose()],
    [3604, "the texture is the target", ({ context, texture }) => context.setRenderToTexture(texture)],
    [3700, "its mips are read", ({ context }) => context.setSamplerStateAt(0, "clamp", "linear", "miplinear")],
    [3754, "it is read as a cube", ({ useTexture, texture }) => useTexture(texture, "cube")],
    [3763, "it is read as compressed", ({ useTexture, texture }) => useTexture(texture, "2d,dxt1")],
    [3608, "a vertex buffer is disposed", ({ vertices }) => vertices.dispose()],
    [3610, "a stream moves", ({ context, vertices }) => context.setVertexBufferAt(0, vertices, 3, "float3")],
    [3610, "a stream widens", ({ context, vertices }) => context.setVertexBufferAt(1, vertices, 3, "float3")],
    [3607, "a stream is added", ({ context, vertices }) => context.setVertexBufferAt(2, vertices)],
    [3601, "the indices are disposed", ({ clockwise }) => clockwise.dispose()],
  ])("with #%d, once %s", (errorID, _, change) => {
    const rig = afterTexturedDraw();
    change(rig);
    expect(rig.draw).toThrow(flashError(errorID));
  });

  test("in another context", () => {
    const [first, second] = [afterTexturedDraw(), afterTexturedDraw()];
    first.fill(RED);
    first.context.setVertexBufferAt(0, first.vertices, 0, "float3");
    first.draw();
    expect(() => second.context.drawTriangles(first.clockwise)).toThrow(flashError(3601));
    expect(() => second.show(first.texture)).toThrow(flashError(3605));
    second.useSolid(RED);
    second.context.setVertexBufferAt(0, first.vertices, 0, "float3");
    expect(second.draw).toThrow(flashError(3608));
  });

  test("once errors are checked, for a cube without mips", () => {
    const rig = makeRig({ checking: false });
    const cube = rig.context.createCubeTexture(2, "bgra", false);
    for (let side = 0; side < 6; side++) cube.uploadFromBitmapData(bitmapOf(2, 2, 0xff00ff00), side);
    rig.showCube(cube, [0, 0, 1]);
    expect(rig.pixel()).toEqual(GREEN);
    rig.context.enableErrorChecking = true;
    expect(rig.draw).toThrow(flashError(3700));
  });
});

test.each([null, undefined, false, 0])("%s unbinds, as in `isUsed && texture`", (nothing) => {
  const { context, useSolid, quad, draw, pixel } = makeRig();
  context.setProgram(nothing);
  expect(draw).toThrow(flashError(3600));
  useSolid(GREEN);
  context.setTextureAt(0, context.createTexture(1, 1, "bgra", false));
  context.setVertexBufferAt(1, quad());
  context.setTextureAt(0, nothing);
  context.setVertexBufferAt(1, nothing);
  draw();
  expect(pixel()).toEqual(GREEN);
});

test.each([
  ["a vertex buffer", (context) => context.createVertexBuffer(1, 1)],
  ["an index buffer", (context) => context.createIndexBuffer(3)],
  ["a texture", (context) => context.createTexture(1, 1, "bgra", false)],
])("%s that every frame draws with goes on counting towards the limit of 4096", (_, create) => {
  const rig = makeRig();
  const { context } = rig;
  const texture = context.createTexture(1, 1, "bgra", false);
  texture.uploadFromBitmapData(bitmapOf(1, 1, 0xff00ff00));
  rig.useTexture(texture);
  for (let frame = 0; frame < 5; frame++) {
    const passing = rig.quad();
    context.setVertexBufferAt(1, passing, 3, "float2");
    rig.draw();
    passing.dispose();
    context.present();
    context.clear();
  }
  const kept = Array.from({ length: 4095 }, () => create(context));
  expect(() => create(context)).toThrow(flashError(3691));
  kept[0].dispose();
  expect(() => create(context)).not.toThrow();
});
