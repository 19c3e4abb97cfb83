// How far a correct GPU may stray from the interpreter in one instruction. Each operand lane is a `{ value, error }`;
// each rule gives the error of one lane of the result. A fixed tolerance would have to be wide enough for the worst
// conditioned program, and would hide faults in all the others. Here, exact inputs give an error of 0 wherever float32
// is exact, and a lane that rounding could change by any amount is UNKNOWN: it alone is left out of the comparison.

export const UNKNOWN = Number.POSITIVE_INFINITY;

const ULP = 2 ** -23;

// GLSL ES 3.00, section 4.5.1, allows 2.5 ULP for division, 2 for inversesqrt, 3 + 2|x| for exp2, and 3 for log2 or
// 2^-21 near 1. We allow a few times that, since a compiler may put two such steps for one. It sets no limit for
// sin and cos, so that one is Vulkan's.
const FEW_ULPS = 8 * ULP;
const LOG_ERROR = 2 ** -20;
const SINE_ERROR = 2 ** -11;

/** Beyond these, a compiler's choice of order decides what overflows and what is flushed to zero. */
export const HUGE = 1e15;
export const TINY = 1e-15;

const { abs, max } = Math;

const isExactZero = ({ value, error }) => value === 0 && error === 0;
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

/** The error relative to the value, if small enough for a first-order estimate, with room for the second order. */
function relative({ value, error }) {
  return abs(value) > TINY && abs(value) < HUGE && error < 0.01 * abs(value) ? (1.1 * error) / abs(value) : UNKNOWN;
}

function product(a, b) {
  return { value: a.value * b.value, error: abs(a.value) * b.error + abs(b.value) * a.error + a.error * b.error };
}

/** Small multiples of 2^-10 add up exactly, in any order, fused or not. */
export function sum(...terms) {
  const inherited = total(terms.map(({ error }) => error));
  const size = total(terms.map(({ value }) => abs(value)));
  const isExact = inherited === 0 && size < 2 ** 13 && terms.every(({ value }) => (value * 2 ** 10) % 1 === 0);
  return isExact ? 0 : size < HUGE ? inherited + (terms.length + 1) * ULP * size : UNKNOWN;
}

/** A compiler may turn `a * b + a * c` into `a * (b + c)`, which can overflow even where `a` is 0. */
function sumOfProducts(...pairs) {
  return pairs.flat().some(({ value }) => abs(value) > HUGE) ? UNKNOWN : sum(...pairs.map(([a, b]) => product(a, b)));
}

const dot = (a, b, lanes) => sumOfProducts(...a.slice(0, lanes).map((lane, at) => [lane, b[at]]));

/** Whether rounding could change which of two numbers is the greater, or whether they are equal. */
export function isTooClose(a, b) {
  return a.error + b.error > 0 && !(abs(a.value - b.value) > a.error + b.error);
}

const exactly = (value) => ({ value, error: 0 });

const perLane =
  (rule) =>
  ([a, b], lane, result) =>
    rule(a[lane], b?.[lane], abs(result));

const unchanged = perLane((a) => a.error);
const either = perLane((a, b) => max(a.error, b.error));
const comparison = perLane((a, b) => (isTooClose(a, b) ? UNKNOWN : 0));
const root = perLane((a, _, result) => (isExactZero(a) ? 0 : result * (relative(a) + FEW_ULPS)));
const wave = perLane((a) => (abs(a.value) < 100 ? a.error + SINE_ERROR + abs(a.value) * FEW_ULPS : UNKNOWN));
const matrix =
  (lanes) =>
  ([a, ...rows], lane) =>
    dot(a, rows[lane], lanes);

const logError = (a) => relative(a) / Math.LN2 + LOG_ERROR + abs(Math.log2(abs(a.value))) * FEW_ULPS;
const expError = ({ value, error }, result) => result * (Math.expm1(error) + (1 + abs(value)) * FEW_ULPS);

export const ERROR_RULES = {
  mov: unchanged,
  abs: unchanged,
  neg: unchanged,
  sat: unchanged,
  min: either,
  max: either,
  add: perLane((a, b) => sum(a, b)),
  sub: perLane((a, b) => sum(a, b)),
  mul: perLane((a, b) => sum(product(a, b))),
  div: perLane((a, b, result) => {
    if (isExactZero(b)) return isTooClose(a, exactly(0)) ? UNKNOWN : 0;
    return abs(a.value) < HUGE ? (1.1 * a.error) / abs(b.value) + result * (relative(b) + FEW_ULPS) : UNKNOWN;
  }),
  rcp: root,
  sqt: root,
  rsq: root,
  frc: perLane((a) => (isTooClose(a, exactly(Math.round(a.value))) ? UNKNOWN : sum(a, exactly(1)))),
  log: perLane((a) => (isExactZero(a) ? 0 : logError(a))),
  exp: perLane((a, _, result) => expError(a, result)),
  pow: perLane((a, b, result) => {
    if (isExactZero(a)) return isTooClose(b, exactly(0)) ? UNKNOWN : 0;
    return expError(product(b, { value: Math.log2(abs(a.value)), error: logError(a) }), result);
  }),
  sin: wave,
  cos: wave,
  nrm: ([a]) => {
    const lanes = a.slice(0, 3);
    const length = Math.hypot(...lanes.map(({ value }) => value));
    const error = total(lanes.map((lane) => lane.error));
    return isExactZero({ value: length, error }) ? 0 : 2 * relative({ value: length, error }) + FEW_ULPS;
  },
  crs: ([a, b], lane) => {
    const [i, j] = [(lane + 1) % 3, (lane + 2) % 3];
    return sumOfProducts([a[i], b[j]], [a[j], b[i]]);
  },
  dp3: ([a, b]) => dot(a, b, 3),
  dp4: ([a, b]) => dot(a, b, 4),
  m33: matrix(3),
  m34: matrix(4),
  m44: matrix(4),
  sge: comparison,
  slt: comparison,
  seq: comparison,
  sne: comparison,
};
