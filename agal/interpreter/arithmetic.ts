import type { OpcodeName } from "../opcodes.ts";

// Nothing here is shared with the GLSL writer, so that each checks the other.

/** The four lanes of a register: x, y, z, w, or red, green, blue, alpha. */
export type Vector4 = [number, number, number, number];

/** The opcodes that need more than their operands: control flow, and those that look at neighbouring pixels. */
type Special = keyof typeof CONDITIONS | "els" | "eif" | "kil" | "ddx" | "ddy" | "tex";

/** `operands` holds source 1, then source 2 or each row of a matrix. */
export type Operation = (operands: readonly Vector4[]) => Vector4;

const { abs, fround, sqrt } = Math;

/** Direct3D 9, on which most Flash content was tuned, gives the largest float where IEEE gives infinity. */
const BIG = /* @__PURE__ */ fround(3.402823e38);

function unary(lane: (a: number) => number): Operation {
  return ([a]) => [lane(a[0]), lane(a[1]), lane(a[2]), lane(a[3])];
}

function binary(lane: (a: number, b: number) => number): Operation {
  return ([a, b]) => [lane(a[0], b[0]), lane(a[1], b[1]), lane(a[2], b[2]), lane(a[3], b[3])];
}

function dot3(a: Vector4, b: Vector4): number {
  return fround(fround(fround(a[0] * b[0]) + fround(a[1] * b[1])) + fround(a[2] * b[2]));
}

function dot4(a: Vector4, b: Vector4): number {
  return fround(dot3(a, b) + fround(a[3] * b[3]));
}

function inEveryLane(value: number): Vector4 {
  return [value, value, value, value];
}

function divide(a: number, b: number): number {
  return b === 0 ? Math.sign(a) * BIG : a / b;
}

function power(a: number, b: number): number {
  return a === 0 && b < 0 ? BIG : abs(a) ** b;
}

function normalize(a: Vector4): Vector4 {
  const length = fround(sqrt(dot3(a, a)));
  return length === 0 ? [0, 0, 0, 0] : [a[0] / length, a[1] / length, a[2] / length, 0];
}

function cross(a: Vector4, b: Vector4): Vector4 {
  const term = (i: number, j: number): number => fround(a[i] * b[j]) - fround(a[j] * b[i]);
  return [term(1, 2), term(2, 0), term(0, 1), 0];
}

export function saturate(a: number): number {
  return Math.min(Math.max(a, 0), 1);
}

/** Results are rounded to float32 as they are written. Flash ignores the sign where a negative has no answer. */
export const OPERATIONS: Readonly<Record<Exclude<OpcodeName, Special>, Operation>> = {
  mov: ([a]) => a,
  add: /* @__PURE__ */ binary((a, b) => a + b),
  sub: /* @__PURE__ */ binary((a, b) => a - b),
  mul: /* @__PURE__ */ binary((a, b) => a * b),
  div: /* @__PURE__ */ binary(divide),
  rcp: /* @__PURE__ */ unary((a) => divide(1, a)),
  min: /* @__PURE__ */ binary(Math.min),
  max: /* @__PURE__ */ binary(Math.max),
  frc: /* @__PURE__ */ unary((a) => a - Math.floor(a)),
  sqt: /* @__PURE__ */ unary((a) => sqrt(abs(a))),
  rsq: /* @__PURE__ */ unary((a) => divide(1, sqrt(abs(a)))),
  pow: /* @__PURE__ */ binary(power),
  log: /* @__PURE__ */ unary((a) => (a === 0 ? -BIG : Math.log2(abs(a)))),
  exp: /* @__PURE__ */ unary((a) => 2 ** a),
  nrm: ([a]) => normalize(a),
  sin: /* @__PURE__ */ unary(Math.sin),
  cos: /* @__PURE__ */ unary(Math.cos),
  crs: ([a, b]) => cross(a, b),
  dp3: ([a, b]) => inEveryLane(dot3(a, b)),
  dp4: ([a, b]) => inEveryLane(dot4(a, b)),
  abs: /* @__PURE__ */ unary(abs),
  neg: /* @__PURE__ */ unary((a) => -a),
  sat: /* @__PURE__ */ unary(saturate),
  m33: ([a, x, y, z]) => [dot3(a, x), dot3(a, y), dot3(a, z), 0],
  m34: ([a, x, y, z]) => [dot4(a, x), dot4(a, y), dot4(a, z), 0],
  m44: ([a, x, y, z, w]) => [dot4(a, x), dot4(a, y), dot4(a, z), dot4(a, w)],
  sge: /* @__PURE__ */ binary((a, b) => Number(a >= b)),
  slt: /* @__PURE__ */ binary((a, b) => Number(a < b)),
  seq: /* @__PURE__ */ binary((a, b) => Number(a === b)),
  sne: /* @__PURE__ */ binary((a, b) => Number(a !== b)),
};

/** Whether a block is entered. Adobe's table says that `ifg` is "greater or equal", but AIR runs it as "greater". */
export const CONDITIONS = {
  ife: (a: number, b: number): boolean => a === b,
  ine: (a: number, b: number): boolean => a !== b,
  ifg: (a: number, b: number): boolean => a > b,
  ifl: (a: number, b: number): boolean => a < b,
};

/** How an index register is rounded: to the nearest whole number, and from halfway to the even one. */
export function roundIndex(value: number): number {
  return abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

export function difference(to: Vector4, from: Vector4): Vector4 {
  return OPERATIONS.sub([to, from]);
}
