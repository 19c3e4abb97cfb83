import { Vector3D } from "./Vector3D.ts";

/** A 3x3 matrix, column by column. */
export type Axes = Float64Array;

/** Rounding leaves the sine of a quarter turn this far short of 1. */
const GIMBAL_LOCK = 1 - 1e-14;

/** Writes the rotation by `radians` about an axis of any length. A zero axis gives the identity times the cosine. */
export function axisAngleToAxes(out: Axes, x: number, y: number, z: number, radians: number): void {
  const lengthSquared = x * x + y * y + z * z;
  if (lengthSquared !== 1 && lengthSquared !== 0) {
    const scale = 1 / Math.sqrt(lengthSquared);
    x *= scale;
    y *= scale;
    z *= scale;
  }
  const sin = Math.sin(radians);
  const cos = Math.cos(radians);
  const t = 1 - cos;
  out[0] = x * x * t + cos;
  out[1] = x * y * t + z * sin;
  out[2] = x * z * t - y * sin;
  out[3] = x * y * t - z * sin;
  out[4] = y * y * t + cos;
  out[5] = y * z * t + x * sin;
  out[6] = x * z * t + y * sin;
  out[7] = y * z * t - x * sin;
  out[8] = z * z * t + cos;
}

export function eulerToAxes(out: Axes, { x, y, z }: Vector3D): void {
  const sx = Math.sin(x);
  const cx = Math.cos(x);
  const sy = Math.sin(y);
  const cy = Math.cos(y);
  const sz = Math.sin(z);
  const cz = Math.cos(z);
  out[0] = cy * cz;
  out[1] = cy * sz;
  out[2] = -sy;
  out[3] = sx * sy * cz - cx * sz;
  out[4] = sx * sy * sz + cx * cz;
  out[5] = sx * cy;
  out[6] = cx * sy * cz + sx * sz;
  out[7] = cx * sy * sz - sx * cz;
  out[8] = cx * cy;
}

export function axesToEuler(q: Axes): Vector3D {
  // With Y at a quarter turn, X and Z turn about the same line, and all of it is given to X.
  if (Math.abs(q[2]) > GIMBAL_LOCK) return new Vector3D(Math.atan2(-q[7], q[4]), (-Math.sign(q[2]) * Math.PI) / 2, 0);
  return new Vector3D(Math.atan2(q[5], q[8]), Math.asin(0 - q[2]), Math.atan2(q[1], q[0]));
}
