import { AGALMiniAssembler, Matrix3D } from "molehill";
import { AgalError, assemble, evaluate } from "molehill/agal";
import { describe, expect, test } from "vitest";
import diffuseFragment from "../../ports/diffuse/diffuse.fragment.agal?raw";
import diffuseVertex from "../../ports/diffuse/diffuse.vertex.agal?raw";

const ONES = [1, 1, 1, 1];

test("the diffuse post's shaders light a vertex by N·L, the vertex result feeding the fragment shader", () => {
  const vertex = evaluate("vertex", diffuseVertex, {
    vc0: new Matrix3D(),
    vc4: new Matrix3D(),
    vc8: [0, 0, -1.5, 1],
    va0: [0, 0, 0.5],
    va1: [0.25, 0.75],
    va2: [0, 3, 4],
  });
  expect(vertex).toMatchObject({ op: [0, 0, 0.5, 1], v0: [0.25, 0.75, 0, 1], v2: [0, 0, 1, 2] });
  const { oc } = evaluate("fragment", diffuseFragment, { ...vertex, fs1: () => [1, 0.5, 0, 1] });
  expect(oc).toEqual([0.8, 0.4, 0, 0.8].map(Math.fround));
});

describe("inputs", () => {
  test("a Matrix3D makes m44 transform by it, and its rawData fills the registers as it comes", () => {
    const matrix = new Matrix3D();
    matrix.appendTranslation(10, 20, 30);
    const transform = (vc4) => evaluate("vertex", "m44 op, va0, vc4", { va0: [1, 2, 3], vc4 }).op;
    expect(transform(matrix)).toEqual([11, 22, 33, 1]);
    expect(transform(matrix.rawData)).toEqual([1, 2, 3, 141]);
  });

  test("a short constant or varying does for the lanes that it has", () => {
    const shader = "mul ft0.xy, v0, fc0.x\ndp3 ft1, v1, fc1";
    const result = evaluate("fragment", shader, {
      v0: [1, 2],
      fc0: [3],
      v1: [1, 1, 1],
      fc1: new Float32Array([1, 2, 3]),
    });
    expect([result.ft0, result.ft1].flat()).toEqual([3, 6, 0, 0, 6, 6, 6, 6]);
  });

  test("a matrix needs only the rows that the mask keeps", () => {
    expect(evaluate("vertex", "m44 vt0.y, va0, vc0", { va0: ONES, vc1: ONES }).vt0).toEqual([0, 4, 0, 0]);
  });

  test("one object can serve both stages", () => {
    const inputs = { va0: [1], vc0: ONES, fc0: [1, 0, 0, 1], fs0: () => ONES };
    expect(evaluate("vertex", "add op, va0, vc0", inputs).op).toEqual([2, 1, 1, 2]);
    expect(evaluate("fragment", "mov oc, fc0", inputs).oc).toEqual([1, 0, 0, 1]);
  });

  // biome-ignore format: a table
  test.each([
    ["fragment", "\nmul oc, v0, fc0", { v0: ONES, vc0: ONES }, "fc0 is missing from the inputs: line 2 (mul oc, v0, fc0) reads it"],
    ["fragment", "tex oc, v3, fs1 <2d>", {}, /^v3 is missing.*\nfs1 is missing/],
    ["fragment", "mov oc, v0", { v0: undefined }, "v0 is missing"],
    ["vertex", "m44 op, va0, vc0", { va0: ONES, vc0: Array(12).fill(1) }, "vc3 is missing"],
    ["vertex", "mov op, iid", {}, "iid is missing"],
    ["vertex", "mov op, vc[va1.y+4]", {}, "va1 is missing"],
    ["vertex", "mov op, vc[va1.y+4]", { va1: [0, 7] }, "vc11 is missing from the inputs: line 1 (mov op, vc[va1.y+4])"],
    ["vertex", "mov op, vc[va1.y]", { va1: [0], vc0: [1] }, "vc0 stops at x"],
    ["fragment", "mov oc, fc0", { fc0: [1, 0, 0] }, "fc0 stops at z, but line 1 (mov oc, fc0) reads fc0.w"],
    ["fragment", "mov oc, fc0", { FC0: ONES }, '"FC0" is not an input: a fragment shader takes v0 to v9, fc0 to fc199, fs0 to fs15'],
    ["fragment", "mov oc, fc0", { fc0: ONES, ft0: ONES }, '"ft0" is not an input'],
    ["vertex", "mov op, va0", { va0: ONES, constructor: ONES }, '"constructor" is not an input'],
    ["vertex", "mov op, va0", { va0: [1, 2, 3, 4, 5] }, "va0 must have 1 to 4 numbers, not 5"],
    ["vertex", "mov op, va0", { va0: 1 }, "va0 must be an array of numbers"],
    ["vertex", "mov op, va0", { va0: { x: 1, y: 2, z: 3 } }, "va0 must be an array of numbers"],
    ["vertex", "mov op, va0", { va0: [1, "2"] }, 'va0 holds "2" at 1'],
    ["vertex", "mov op, vc0", { vc0: [ONES, ONES] }, "vc0 holds an object at 0"],
    ["vertex", "mov op, vc0", { vc0: null }, "vc0 must be an array of numbers"],
    ["vertex", "mov op, vc0", { vc0: new Matrix3D(), vc2: ONES }, "vc2 is given twice"],
    ["vertex", "mov op, vc0", { vc248: new Matrix3D() }, "vc248 must have 1 to 8 numbers, not 16"],
    ["vertex", "mov op, iid", { iid: [1] }, "iid stops at x"],
    ["fragment", "mov oc, v0", { v0: () => 1 }, "What v0 returns must be an array"],
  ])("%s: %j with %j is refused", (stage, shader, inputs, message) => {
    expect(() => evaluate(stage, shader, inputs)).toThrow(message);
  });
});

describe("the shader", () => {
  test("may be bytes, or the ByteArray from AGALMiniAssembler", () => {
    const bytes = assemble("vertex", "neg op, va0");
    for (const shader of [bytes, bytes.slice().buffer, new AGALMiniAssembler().assemble("vertex", "neg op, va0")]) {
      expect(evaluate("vertex", shader, { va0: ONES }).op).toEqual([-1, -1, -1, -1]);
      expect(() => evaluate("vertex", shader)).toThrow("token 1 (neg op, va0)");
    }
  });

  test("is refused with Flash's number if Flash would refuse it", () => {
    const run = () => evaluate("fragment", "mov oc, ft0");
    expect(run).toThrow(AgalError);
    expect(run).toThrow(/#3647/);
    expect(() => evaluate("fragment", assemble("vertex", "mov op, va0"))).toThrow(/#3630/);
  });

  test("is not confused with one run before, under other options or in the same bytes", () => {
    expect(evaluate("vertex", "mov vt9, va0", { va0: ONES }, { version: 2 }).vt9).toEqual(ONES);
    expect(() => evaluate("vertex", "mov vt9, va0", { va0: ONES })).toThrow(/#3661/);
    expect(() => evaluate("fragment", "mov vt9, va0", { va0: ONES }, { version: 2 })).toThrow(AgalError);

    const bytes = assemble("vertex", "mov op, va0");
    expect(evaluate("vertex", bytes, { va0: ONES }).op[0]).toBe(1);
    bytes.set(assemble("vertex", "neg op, va0"));
    expect(evaluate("vertex", bytes, { va0: ONES }).op[0]).toBe(-1);
  });

  test("can run inside its own sampler, as the pass before", () => {
    const shader = "mov ft0, fc0\ntex ft1, v0, fs0 <2d>\nadd oc, ft0, ft1";
    const pass = (fc0, fs0) => (v0) => evaluate("fragment", shader, { v0, fc0, fs0 }).oc;
    const first = pass([1, 2, 3, 4], () => ONES);
    expect(pass([10, 10, 10, 10], first)([0, 0])).toEqual([12, 13, 14, 15]);
  });
});

test("a forgotten stage and a shader of the wrong type are named", () => {
  expect(() => evaluate("mov oc, v0", { v0: [1, 2, 3, 4] })).toThrow("The stage, which comes first");
  expect(() => evaluate("fragment", ["mov oc, v0"])).toThrow("or a ByteArray, not this Array.");
  expect(() => evaluate("fragment", undefined)).toThrow("or a ByteArray, not undefined.");
});
