import { axes } from "./rotation.ts";
import type { Vector3D } from "./Vector3D.ts";

// Products that gl-matrix lacks or that cost less than its full 4x4 one. `r` is column-major. Nothing here allocates.

/** r = T·r, for a projective matrix too. */
function translateAfter(r: Float32Array, x: number, y: number, z: number): void {
  for (let i = 0; i < 16; i += 4) {
    const w = r[i + 3];
    r[i] += x * w;
    r[i + 1] += y * w;
    r[i + 2] += z * w;
  }
}

/** r = r·T */
export function translateBefore(r: Float32Array, x: number, y: number, z: number): void {
  for (let i = 0; i < 4; i++) r[12 + i] += r[i] * x + r[4 + i] * y + r[8 + i] * z;
}

/** Moves `r` by p - R·p, which makes the rotation in `axes` turn about the pivot p. */
function offsetByPivot(r: Float32Array, { x, y, z }: Vector3D, translate: typeof translateAfter): void {
  const q = axes;
  translate(
    r,
    x - q[0] * x - q[3] * y - q[6] * z,
    y - q[1] * x - q[4] * y - q[7] * z,
    z - q[2] * x - q[5] * y - q[8] * z,
  );
}

/** r = R·r, with R in `axes` */
export function rotateAfter(r: Float32Array, pivot: Vector3D | null): void {
  const q = axes;
  for (let i = 0; i < 16; i += 4) {
    const x = r[i];
    const y = r[i + 1];
    const z = r[i + 2];
    r[i] = q[0] * x + q[3] * y + q[6] * z;
    r[i + 1] = q[1] * x + q[4] * y + q[7] * z;
    r[i + 2] = q[2] * x + q[5] * y + q[8] * z;
  }
  if (pivot) offsetByPivot(r, pivot, translateAfter);
}

/** r = r·R, with R in `axes` */
export function rotateBefore(r: Float32Array, pivot: Vector3D | null): void {
  const q = axes;
  if (pivot) offsetByPivot(r, pivot, translateBefore);
  for (let i = 0; i < 4; i++) {
    const x = r[i];
    const y = r[4 + i];
    const z = r[8 + i];
    r[i] = x * q[0] + y * q[1] + z * q[2];
    r[4 + i] = x * q[3] + y * q[4] + z * q[5];
    r[8 + i] = x * q[6] + y * q[7] + z * q[8];
  }
}

/** r = S·r */
export function scaleAfter(r: Float32Array, x: number, y: number, z: number): void {
  for (let i = 0; i < 16; i += 4) {
    r[i] *= x;
    r[i + 1] *= y;
    r[i + 2] *= z;
  }
}

/** r = r·S */
export function scaleBefore(r: Float32Array, x: number, y: number, z: number): void {
  for (let i = 0; i < 4; i++) {
    r[i] *= x;
    r[4 + i] *= y;
    r[8 + i] *= z;
  }
}

/** Transforms the first `length` numbers of `from` as xyz points. `to` may be `from`. */
export function transformPoints(
  r: Float32Array,
  from: ArrayLike<number>,
  to: { [i: number]: number },
  length: number,
): void {
  // biome-ignore format: one column to a line
  const xx = r[0], xy = r[1], xz = r[2],
    yx = r[4], yy = r[5], yz = r[6],
    zx = r[8], zy = r[9], zz = r[10],
    tx = r[12], ty = r[13], tz = r[14];
  for (let i = 0; i < length; i += 3) {
    const x = from[i];
    const y = from[i + 1];
    const z = from[i + 2];
    to[i] = xx * x + yx * y + zx * z + tx;
    to[i + 1] = xy * x + yy * y + zy * z + ty;
    to[i + 2] = xz * x + yz * y + zz * z + tz;
  }
}
