import { Vector3D } from "./Vector3D.ts";

/** The rotation being worked on: a 3x3 matrix, column by column. Sharing it keeps the hot paths from allocating. */
export const axes: Float64Array = /* @__PURE__ */ new Float64Array(9);

const angle = /* @__PURE__ */ new Float64Array(1);

const QUARTER_TURN = Math.PI / 2;

/** Rounding leaves the sine of a quarter turn this far short of 1. */
const GIMBAL_LOCK = 1 - 1e-14;

/** Sets `axes` to a turn about an axis of any length. A zero axis gives the identity times the cosine. */
export function setAxisAngle(axis: Vector3D, radians: number): void {
  // V8 allocates a box for a fraction passed to a function that is too long to inline. This one is short enough.
  angle[0] = radians;
  turnAbout(axis);
}

function turnAbout(axis: Vector3D): void {
  const lengthSquared = axis.x * axis.x + axis.y * axis.y + axis.z * axis.z;
  const scale = lengthSquared === 1 || lengthSquared === 0 ? 1 : 1 / Math.sqrt(lengthSquared);
  const x = axis.x * scale;
  const y = axis.y * scale;
  const z = axis.z * scale;
  // Math.sin and Math.cos are the larger part of a rotation's cost. Within an eighth of a turn their series are good to
  // 1e-11, far past what a matrix stores, and whole quarter turns only swap the two and their signs.
  const quarters = Math.floor(angle[0] * (1 / QUARTER_TURN) + 0.5);
  const a = angle[0] - quarters * QUARTER_TURN;
  const aa = a * a;
  const a4 = aa * aa;
  // The terms are paired so that the processor can work on several at once.
  const s = a + a * aa * (-1 / 6 + aa * (1 / 120) + a4 * (-1 / 5040 + aa * (1 / 362880) + a4 * (-1 / 39916800)));
  const c =
    1 - aa * 0.5 + a4 * (1 / 24 - aa * (1 / 720) + a4 * (1 / 40320 - aa * (1 / 3628800) + a4 * (1 / 479001600)));
  const sign = 1 - (quarters & 2);
  const sin = sign * (quarters & 1 ? c : s);
  const cos = sign * (quarters & 1 ? -s : c);
  const t = 1 - cos;
  axes[0] = x * x * t + cos;
  axes[1] = x * y * t + z * sin;
  axes[2] = x * z * t - y * sin;
  axes[3] = x * y * t - z * sin;
  axes[4] = y * y * t + cos;
  axes[5] = y * z * t + x * sin;
  axes[6] = x * z * t + y * sin;
  axes[7] = y * z * t - x * sin;
  axes[8] = z * z * t + cos;
}

/** Sets `axes` to turns about X, then Y, then Z. */
export function setEulerAngles({ x, y, z }: Vector3D): void {
  const sx = Math.sin(x);
  const cx = Math.cos(x);
  const sy = Math.sin(y);
  const cy = Math.cos(y);
  const sz = Math.sin(z);
  const cz = Math.cos(z);
  axes[0] = cy * cz;
  axes[1] = cy * sz;
  axes[2] = -sy;
  axes[3] = sx * sy * cz - cx * sz;
  axes[4] = sx * sy * sz + cx * cz;
  axes[5] = sx * cy;
  axes[6] = cx * sy * cz + sx * sz;
  axes[7] = cx * sy * sz - sx * cz;
  axes[8] = cx * cy;
}

/** The turns that make `axes`. */
export function eulerAngles(): Vector3D {
  const q = axes;
  // With Y at a quarter turn, X and Z turn about the same line, and all of it is given to X.
  if (Math.abs(q[2]) > GIMBAL_LOCK) return new Vector3D(Math.atan2(-q[7], q[4]), (-Math.sign(q[2]) * Math.PI) / 2, 0);
  return new Vector3D(Math.atan2(q[5], q[8]), Math.asin(0 - q[2]), Math.atan2(q[1], q[0]));
}
