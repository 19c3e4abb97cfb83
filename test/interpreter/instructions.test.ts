import { evaluate } from "molehill/agal";
import { describe, expect, test } from "vitest";

const BIG = Math.fround(3.402823e38);
const float32 = (lanes) => lanes.map(Math.fround);
const AGAL_2 = { version: 2 };

describe("arithmetic", () => {
  // biome-ignore format: a table
  test.each([
    ["mov vt0, va0.wzy", [1, 2, 3, 4], [], [4, 3, 2, 2]],
    ["add vt0, va0, vc0", [1, 2, 3, 4], [4, 0.5, -3, 0], [5, 2.5, 0, 4]],
    ["sub vt0, va0, vc0", [1, 2, 3, 4], [4, 0.5, -3, 0], [-3, 1.5, 6, 4]],
    ["mul vt0, va0, vc0", [1, 2, 3, -4], [4, 0.5, -3, 0], [4, 1, -9, 0]],
    ["div vt0, va0, vc0", [1, 0, 3, -4], [3, 0, 0, 0], [1 / 3, 0, BIG, -BIG]],
    ["rcp vt0, va0", [4, -0.5, 0, -0], [], [0.25, -2, BIG, BIG]],
    ["min vt0, va0, vc0", [1, 2, -3, 4], [4, 0.5, -2, 4], [1, 0.5, -3, 4]],
    ["max vt0, va0, vc0", [1, 2, -3, 4], [4, 0.5, -2, 4], [4, 2, -2, 4]],
    ["frc vt0, va0", [1.5, -0.25, 3, -3], [], [0.5, 0.75, 0, 0]],
    ["sqt vt0, va0", [9, -4, 0, 2], [], [3, 2, 0, Math.SQRT2]],
    ["rsq vt0, va0", [4, -16, 0, 1], [], [0.5, 0.25, BIG, 1]],
    ["pow vt0, va0, vc0", [2, -2, 9, 4], [10, 3, 0.5, -1], [1024, 8, 3, 0.25]],
    ["pow vt0, va0, vc0", [0, 0, 0, 5], [2, 0, -1, 0], [0, 1, BIG, 1]],
    ["log vt0, va0", [8, -0.25, 1, 0], [], [3, -2, 0, -BIG]],
    ["exp vt0, va0", [3, -1, 0, 0.5], [], [8, 0.5, 1, Math.SQRT2]],
    ["nrm vt0.xyz, va0", [0, 3, -4, 9], [], [0, 0.6, -0.8, 0]],
    ["nrm vt0.y, va0", [2, 3, 6, 9], [], [0, 3 / 7, 0, 0]],
    ["nrm vt0.xyz, va0", [0, 0, 0, 9], [], [0, 0, 0, 0]],
    ["sin vt0, va0", [0, Math.PI / 2, -Math.PI / 6, 0], [], [0, 1, -0.5, 0]],
    ["cos vt0, va0", [0, Math.PI, -Math.PI, 0], [], [1, -1, -1, 1]],
    ["crs vt0.xyz, va0, vc0", [1, 2, 3, 9], [4, 5, 7, 9], [-1, 5, -3, 0]],
    ["dp3 vt0.yw, va0, vc0", [1, 2, 3, 4], [5, 6, 7, 8], [0, 38, 0, 38]],
    ["dp4 vt0, va0, vc0", [1, 2, 3, 4], [5, 6, 7, 8], [70, 70, 70, 70]],
    ["abs vt0, va0", [1, -2, 0, -0.5], [], [1, 2, 0, 0.5]],
    ["neg vt0, va0", [1, -2, 0, -0.5], [], [-1, 2, 0, 0.5]],
    ["sat vt0, va0", [1.5, -2, 0.25, 1], [], [1, 0, 0.25, 1]],
    ["m33 vt0.xyz, va0, vc0", [1, 2, 3, 4], [0, 1, 0, 9, 0, 0, 1, 9, 1, 0, 0, 9], [2, 3, 1, 0]],
    ["m34 vt0.xyz, va0, vc0", [1, 2, 3, 4], [0, 1, 0, 9, 0, 0, 1, 9, 1, 0, 0, 9], [38, 39, 37, 0]],
    ["m44 vt0, va0, vc0", [1, 2, 3, 4], [0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0], [2, 3, 4, 3]],
    ["sge vt0, va0, vc0.x", [1, 2, 3, -2], [2], [0, 1, 1, 0]],
    ["slt vt0, va0, vc0.x", [1, 2, 3, -2], [2], [1, 0, 0, 1]],
    ["seq vt0, va0, vc0.x", [1, 2, 3, -2], [2], [0, 1, 0, 0]],
    ["sne vt0, va0, vc0.x", [1, 2, 3, -2], [2], [1, 0, 1, 1]],
  ])("%s of %j and %j", (shader, va0, vc0, expected) => {
    expect(evaluate("vertex", shader, vc0.length ? { va0, vc0 } : { va0 }).vt0).toEqual(float32(expected));
  });

  test("every step is rounded to float32", () => {
    const shader = "add vt0, va0, vc0\nsub vt0, vt0, va0\ndp3 vt1, va1, vc0";
    const { vt0, vt1 } = evaluate("vertex", shader, {
      va0: [2 ** 24],
      va1: [2 ** 24, 1, -(2 ** 24)],
      vc0: [1, 1, 1, 1],
    });
    expect([vt0[0], vt1[0]]).toEqual([0, 0]);
  });

  test("a mask neither packs nor reorders lanes", () => {
    const { vt0 } = evaluate("vertex", "mov vt0, va0\nmov vt0.wz, va1.xy", { va0: [1, 2, 3, 4], va1: [5, 6, 7, 8] });
    expect(vt0).toEqual([1, 2, 6, 6]);
  });
});

describe("indirect reads", () => {
  const numbered = (count) => Array.from({ length: 4 * count }, (_, at) => (at >> 2) + 1);
  const reached = (index, offset, options) =>
    evaluate("vertex", `mov op, vc[va0.x+${offset}]`, { va0: [index], vc0: numbered(250) }, options).op[0] - 1;

  test("round to even before the offset is added", () => {
    expect([0.5, 0.51, 1.5, 2.5, -0.5, -1.5].map((index) => reached(index, 3))).toEqual([3, 4, 5, 5, 3, 1]);
  });

  test("give zeros outside the constants of the shader's version", () => {
    expect([-1, 127, 128, Number.NaN, 1e30].map((index) => reached(index, 0))).toEqual([-1, 127, -1, -1, -1]);
    expect([49, 50, 60].map((index) => reached(index, 200, AGAL_2))).toEqual([249, -1, -1]);
  });

  test("take a matrix row by row", () => {
    const inputs = { va0: [1, 0, 0, 0], va1: [120], vc0: numbered(128) };
    expect(evaluate("vertex", "m44 op, va0, vc[va1.x+6]", inputs).op).toEqual([127, 128, 0, 0]);
  });

  test("can go by the instance number", () => {
    const { op, v0 } = evaluate("vertex", "// AGAL 3\nmov op, vc[iid.x+1]\nmov v0, iid", { iid: 2, vc3: [5, 6, 7, 8] });
    expect([op, v0].flat()).toEqual([5, 6, 7, 8, 2, 2, 2, 2]);
  });
});

describe("conditionals", () => {
  test.each([
    ["ife", [0, 1, 0]],
    ["ine", [1, 0, 1]],
    ["ifg", [0, 0, 1]],
    ["ifl", [1, 0, 0]],
  ])("%s enters its block for less, equal and greater as %j", (opcode, expected) => {
    const shader = `${opcode} v0.x, fc0.x\nmov ft0, fc1.y\nels\nmov ft0, fc1.x\neif\nmov oc, ft0`;
    const entered = (x) => evaluate("fragment", shader, { v0: [x], fc0: [2], fc1: [0, 1] }, AGAL_2).oc[0];
    expect([1, 2, 3].map(entered)).toEqual(expected);
  });

  test("nest, and an els belongs to its own block", () => {
    const shader = `ifg v0.x, fc0.x
      ifg v0.y, fc0.x\n mov ft0, fc1.x\n els\n mov ft0, fc1.y\n eif
      els
      ifg v0.y, fc0.x\n mov ft0, fc1.z\n eif
      eif
      mov oc, ft0`;
    const chosen = (...v0) => evaluate("fragment", shader, { v0, fc0: [0], fc1: [1, 2, 3] }, AGAL_2).oc[0];
    expect([chosen(1, 1), chosen(1, 0), chosen(0, 1), chosen(0, 0)]).toEqual([1, 2, 3, 0]);
  });
});

describe("a pixel", () => {
  test("has four unclamped colours and a clamped depth", () => {
    const shader = "mov oc, v0\nneg oc1, v0\nmov oc2, v0.x\nmov oc3, v0.w\nmov fd.x, v0.y";
    expect(evaluate("fragment", shader, { v0: [1, 2, 3, 4] }, AGAL_2)).toEqual({
      oc: [1, 2, 3, 4],
      oc1: [-1, -2, -3, -4],
      oc2: [1, 1, 1, 1],
      oc3: [4, 4, 4, 4],
      fd: 1,
      killed: false,
    });
  });

  test("is killed by a negative lane, survives zero, and when killed has no colour", () => {
    const shade = (y) => evaluate("fragment", "mov oc, v0\nkil v0.y", { v0: [-1, y, 0, 1] });
    expect(shade(0)).toEqual({ oc: [-1, 0, 0, 1], killed: false });
    expect(shade(-0.01)).toEqual({ killed: true });
  });
});

describe("derivatives", () => {
  const shader = "// AGAL 2\nmul ft0, v0, v0\nddx ft1, ft0\nddy ft0, ft0";
  const v0 = (x, y) => [x, y, x * y, 7];

  test("are differences within the pixel's 2x2 group, with y growing downward", () => {
    const { ft1: ddx, ft0: ddy } = evaluate("fragment", shader, { v0 }, { pixel: [5, 2] });
    expect(ddx).toEqual([25 - 16, 0, 100 - 64, 0]);
    expect(ddy).toEqual([0, 9 - 4, 225 - 100, 0]);
  });

  test("of a varying that is the same everywhere are zero", () => {
    expect(evaluate("fragment", shader, { v0: [1, 2, 3, 4] }).ft1).toEqual([0, 0, 0, 0]);
  });

  test("see neighbours that were killed or took another branch", () => {
    const split = "neg ft0, v0\nkil ft0.x\nifg v0.x, fc0.x\nadd ft0, v0, fc0.y\neif\nddx oc, ft0.x";
    expect(evaluate("fragment", split, { v0, fc0: [0, 10] }, AGAL_2).oc).toEqual([11, 11, 11, 11]);
  });
});

test("a trace has the registers after each instruction that ran", () => {
  const shader = "// AGAL 2\nmov ft0, v0.yx\n\nifl v0.x, fc0.x\nmov ft0, fc0\neif\nadd ft0.x, ft0, fc0\nmov oc, ft0";
  const { trace } = evaluate("fragment", shader, { v0: [3, 4], fc0: [1, 1, 1, 1] }, { trace: true });
  expect(trace.map(({ token, line, wrote, registers }) => [token, line, wrote, registers])).toEqual([
    [1, 2, "ft0", { ft0: [4, 3, 3, 3] }],
    [2, 4, undefined, { ft0: [4, 3, 3, 3] }],
    [5, 7, "ft0", { ft0: [5, 3, 3, 3] }],
    [6, 8, "oc", { ft0: [5, 3, 3, 3], oc: [5, 3, 3, 3] }],
  ]);
  expect(trace[2].instruction).toBe("add ft0.x, ft0, fc0");
  expect(trace[2].read.flat()).toEqual([4, 3, 3, 3, 1, 1, 1, 1]);
});
