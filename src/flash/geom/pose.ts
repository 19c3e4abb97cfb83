/// <reference path="./gl-matrix.d.ts" />
import * as mat3 from "gl-matrix/esm/mat3.js";
import * as mat4 from "gl-matrix/esm/mat4.js";
import * as quat from "gl-matrix/esm/quat.js";
import * as vec3 from "gl-matrix/esm/vec3.js";
import { flashError } from "../../as3/errors.ts";
import { geomError } from "./errors.ts";
import { Orientation3D } from "./Orientation3D.ts";
import { axes, eulerAngles, setAxisAngle, setEulerAngles } from "./rotation.ts";
import { Vector3D } from "./Vector3D.ts";

// A matrix seen as a pose: translation · rotation · scale.

const quaternion = /* @__PURE__ */ new Float64Array(4);
const otherQuaternion = /* @__PURE__ */ new Float64Array(4);
const scales = /* @__PURE__ */ new Float64Array(3);

function checkStyle(style: string): void {
  if (
    style !== Orientation3D.EULER_ANGLES &&
    style !== Orientation3D.AXIS_ANGLE &&
    style !== Orientation3D.QUATERNION
  ) {
    throw geomError(2187, { args: [style] });
  }
}

/** Fills `axes` and `scales` by Gram-Schmidt, which drops shear. A mirroring always goes to z. */
function orthonormalize(r: Float32Array): void {
  const scaleX = Math.sqrt(r[0] * r[0] + r[1] * r[1] + r[2] * r[2]);
  const x0 = r[0] / scaleX;
  const x1 = r[1] / scaleX;
  const x2 = r[2] / scaleX;
  const shear = r[4] * x0 + r[5] * x1 + r[6] * x2;
  let y0 = r[4] - shear * x0;
  let y1 = r[5] - shear * x1;
  let y2 = r[6] - shear * x2;
  const scaleY = Math.sqrt(y0 * y0 + y1 * y1 + y2 * y2);
  y0 /= scaleY;
  y1 /= scaleY;
  y2 /= scaleY;
  mat3.set(axes, x0, x1, x2, y0, y1, y2, x1 * y2 - x2 * y1, x2 * y0 - x0 * y2, x0 * y1 - x1 * y0);
  scales[0] = scaleX;
  scales[1] = scaleY;
  scales[2] = r[8] * axes[6] + r[9] * axes[7] + r[10] * axes[8];
  // Flash reports a scale this near to 1 as 1, which stops it drifting when a matrix is taken apart on every frame.
  for (let i = 0; i < 3; i++) if (Math.abs(scales[i] - 1) < 0.001) scales[i] = 1;
}

function rotationOfAxes(style: string): Vector3D {
  if (style === Orientation3D.EULER_ANGLES) return eulerAngles();
  quat.fromMat3(quaternion, axes);
  const rotation = new Vector3D(quaternion[0], quaternion[1], quaternion[2], quaternion[3]);
  if (style === Orientation3D.AXIS_ANGLE) rotation.w = 2 * Math.atan2(rotation.normalize(), rotation.w);
  return rotation;
}

function roundToFloats(v: Vector3D): Vector3D {
  v.setTo(Math.fround(v.x), Math.fround(v.y), Math.fround(v.z));
  v.w = Math.fround(v.w);
  return v;
}

export function decompose(r: Float32Array, style: string): Vector3D[] {
  checkStyle(style);
  orthonormalize(r);
  const scale = new Vector3D(scales[0], scales[1], scales[2]);
  return [new Vector3D(r[12], r[13], r[14]), roundToFloats(rotationOfAxes(style)), roundToFloats(scale)];
}

function axesOfRotation(rotation: Vector3D, style: string): void {
  const { x, y, z, w } = rotation;
  if (style === Orientation3D.EULER_ANGLES) {
    setEulerAngles(rotation);
  } else if (style === Orientation3D.AXIS_ANGLE) {
    // Flash normalises all four numbers by the length of the axis, the angle too.
    const length = rotation.length;
    setAxisAngle(rotation, length === 0 ? 0 : w / length);
  } else {
    const lengthSquared = x * x + y * y + z * z + w * w;
    if (Math.abs(lengthSquared - 1) > 1e-5) {
      throw flashError(2004, { hint: `The quaternion has length ${Math.sqrt(lengthSquared)}; normalise it to 1.` });
    }
    mat3.fromQuat(axes, quat.set(quaternion, x, y, z, w));
  }
}

/** Writes translation · `axes` · scale. */
function writePose(r: Float32Array, { x, y, z }: Vector3D, { x: scaleX, y: scaleY, z: scaleZ }: Vector3D): void {
  const q = axes;
  // biome-ignore format: one column to a line
  mat4.set(r,
    q[0] * scaleX, q[1] * scaleX, q[2] * scaleX, 0,
    q[3] * scaleY, q[4] * scaleY, q[5] * scaleY, 0,
    q[6] * scaleZ, q[7] * scaleZ, q[8] * scaleZ, 0,
    x, y, z, 1,
  );
}

export function recompose(r: Float32Array, components: readonly Vector3D[], style: string): boolean {
  checkStyle(style);
  const translation = components[0];
  const rotation = components[1];
  const scale = components[2];
  if (!translation || !rotation || !scale) return false;
  axesOfRotation(rotation, style);
  writePose(r, translation, scale);
  return true;
}

/** Three directions at right angles. */
class Frame {
  readonly ahead: Float64Array = new Float64Array(3);
  readonly up: Float64Array = new Float64Array(3);
  readonly side: Float64Array = new Float64Array(3);

  /** Makes all three from a rough `ahead` and `up`, unless `ahead` is zero or lies along `up`. */
  square(): boolean {
    const { ahead, up, side } = this;
    vec3.cross(side, ahead, up);
    if (side[0] === 0 && side[1] === 0 && side[2] === 0) return false;
    vec3.cross(up, vec3.normalize(side, side), vec3.normalize(ahead, ahead));
    return true;
  }
}

const world = /* @__PURE__ */ new Frame();
const own = /* @__PURE__ */ new Frame();

function copyVector(out: Float64Array, from: Vector3D): void {
  out[0] = from.x;
  out[1] = from.y;
  out[2] = from.z;
}

export function pointAt(r: Float32Array, target: Vector3D, at: Vector3D, up: Vector3D): void {
  copyVector(world.ahead, target);
  for (let i = 0; i < 3; i++) world.ahead[i] -= r[12 + i];
  vec3.set(world.up, 0, -1, 0);
  copyVector(own.ahead, at);
  copyVector(own.up, up);
  if (!world.square() || !own.square()) return;
  orthonormalize(r);
  for (let column = 0; column < 3; column++) {
    // Flash gives the z scale to the forward axis and the x scale to the sideways one, whichever axes those are.
    const ahead = own.ahead[column] * scales[2];
    const upward = own.up[column] * scales[1];
    const side = own.side[column] * scales[0];
    for (let row = 0; row < 3; row++) {
      // Adding to 0 turns -0 into 0.
      r[4 * column + row] = 0 + world.ahead[row] * ahead + world.up[row] * upward + world.side[row] * side;
    }
    r[4 * column + 3] = 0;
  }
  r[15] = 1;
}

/** Flash Player reads the rotation with the scale still in the matrix, so scale also bends the result. */
function readQuaternion(out: Float64Array, r: Float32Array): void {
  quat.normalize(out, quat.fromMat3(out, mat3.fromMat4(axes, r)));
}

export function interpolate(out: Float32Array, from: Float32Array, to: Float32Array, percent: number): void {
  const t = Math.max(0, Math.min(1, percent));
  readQuaternion(quaternion, from);
  readQuaternion(otherQuaternion, to);
  quat.normalize(quaternion, quat.slerp(quaternion, quaternion, otherQuaternion, t));
  const between = (i: number): number => from[i] + (to[i] - from[i]) * t;
  mat4.fromRotationTranslation(out, quaternion, [between(12), between(13), between(14)]);
}
