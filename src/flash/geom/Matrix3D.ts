import * as mat4 from "gl-matrix/esm/mat4.js";
import { nameClass } from "../../as3/declarations.ts";
import { flashError, requireArgument } from "../../as3/errors.ts";
import type { uint } from "../../as3/types.ts";
import { vectorOf } from "../../as3/vector-mark.ts";
import { geomError } from "./errors.ts";
import { growTo, type NumberVector } from "./number-vector.ts";
import { decompose, interpolate, pointAt, recompose } from "./pose.ts";
import { rotateAfter, rotateBefore, scaleAfter, scaleBefore, transformPoints, translateBefore } from "./products.ts";
import { readRaw, writeRaw } from "./raw-data.ts";
import { setAxisAngle } from "./rotation.ts";
import { Vector3D } from "./Vector3D.ts";

const RADIANS_PER_DEGREE = Math.PI / 180;
const MAX_VECTOR_INDEX = 2 ** 28;

/**
 * A 4x4 transform of 32-bit floats, stored column by column, with the translation at 12, 13 and 14.
 * What is appended acts after the transform so far; what is prepended acts before it.
 */
export class Matrix3D {
  /** @internal The live storage. */
  readonly $raw: Float32Array = new Float32Array(16);

  /** Copies 16 numbers. Anything else gives the identity. */
  constructor(v: ArrayLike<number> | null = null) {
    const r = this.$raw;
    if (v?.length === 16) readRaw(r, v, 0, false);
    else r[0] = r[5] = r[10] = r[15] = 1;
  }

  /** A new matrix `percent` (0 to 1) of the way from one position and rotation to another. Scale is dropped. */
  static interpolate(thisMat: Matrix3D, toMat: Matrix3D, percent: number): Matrix3D {
    requireArgument(thisMat, "thisMat");
    const between = thisMat.clone();
    between.interpolateTo(toMat, percent);
    return between;
  }

  /** A copy of the 16 numbers: changing it does nothing until it is assigned back. */
  get rawData(): number[] {
    const r = this.$raw;
    const raw = [r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7], r[8], r[9], r[10], r[11], r[12], r[13], r[14], r[15]];
    return vectorOf(Number, raw);
  }

  set rawData(v: ArrayLike<number>) {
    if (v?.length === 16) readRaw(this.$raw, v, 0, false);
  }

  /** A copy of the translation: changing it does nothing until it is assigned back. */
  get position(): Vector3D {
    const r = this.$raw;
    return new Vector3D(r[12], r[13], r[14]);
  }

  set position(pos: Vector3D) {
    if (!pos) return;
    const r = this.$raw;
    r[12] = pos.x;
    r[13] = pos.y;
    r[14] = pos.z;
  }

  get determinant(): number {
    const r = this.$raw;
    if (r[3] !== 0 || r[7] !== 0 || r[11] !== 0) return Math.fround(mat4.determinant(r));
    // Flash does not read the translation of an affine matrix, so a NaN there is harmless.
    const volume =
      r[0] * (r[5] * r[10] - r[6] * r[9]) - r[4] * (r[1] * r[10] - r[2] * r[9]) + r[8] * (r[1] * r[6] - r[2] * r[5]);
    return Math.fround(volume * r[15]);
  }

  identity(): void {
    mat4.identity(this.$raw);
  }

  transpose(): void {
    mat4.transpose(this.$raw, this.$raw);
  }

  /** Returns false, and changes nothing, if the matrix has no inverse. */
  invert(): boolean {
    return mat4.invert(this.$raw, this.$raw) !== null;
  }

  clone(): Matrix3D {
    const copy = new Matrix3D();
    mat4.copy(copy.$raw, this.$raw);
    return copy;
  }

  /** Makes `lhs` act after this transform: this = lhs · this. */
  append(lhs: Matrix3D): void {
    requireArgument(lhs, "lhs");
    mat4.multiply(this.$raw, lhs.$raw, this.$raw);
  }

  /** Makes `rhs` act before this transform: this = this · rhs. */
  prepend(rhs: Matrix3D): void {
    requireArgument(rhs, "rhs");
    mat4.multiply(this.$raw, this.$raw, rhs.$raw);
  }

  appendTranslation(x: number, y: number, z: number): void {
    const r = this.$raw;
    r[12] += x;
    r[13] += y;
    r[14] += z;
  }

  prependTranslation(x: number, y: number, z: number): void {
    translateBefore(this.$raw, x, y, z);
  }

  /** Scales the translation too. No factor may be 0. */
  appendScale(xScale: number, yScale: number, zScale: number): void {
    checkScale(xScale, yScale, zScale);
    scaleAfter(this.$raw, xScale, yScale, zScale);
  }

  /** No factor may be 0. */
  prependScale(xScale: number, yScale: number, zScale: number): void {
    checkScale(xScale, yScale, zScale);
    scaleBefore(this.$raw, xScale, yScale, zScale);
  }

  /** Turns about an axis of any length, after this transform. +90 about Z takes +X to +Y. */
  appendRotation(degrees: number, axis: Vector3D, pivotPoint: Vector3D | null = null): void {
    requireArgument(axis, "axis");
    setAxisAngle(axis, degrees * RADIANS_PER_DEGREE);
    rotateAfter(this.$raw, pivotPoint);
  }

  /** Turns about an axis of any length, before this transform. */
  prependRotation(degrees: number, axis: Vector3D, pivotPoint: Vector3D | null = null): void {
    requireArgument(axis, "axis");
    setAxisAngle(axis, degrees * RADIANS_PER_DEGREE);
    rotateBefore(this.$raw, pivotPoint);
  }

  /** Transforms a point, taking its `w` as 1. The result is not divided by its `w`. */
  transformVector(v: Vector3D): Vector3D {
    return transformed(this.$raw, v, true);
  }

  /** Transforms a direction: the translation is left out. */
  deltaTransformVector(v: Vector3D): Vector3D {
    return transformed(this.$raw, v, false);
  }

  /** Transforms xyz triples into `vout`, which grows if it is too short and may be `vin`. */
  transformVectors(vin: ArrayLike<number>, vout: NumberVector): void {
    requireArgument(vin, "vin");
    requireArgument(vout, "vout");
    const length = vin.length - (vin.length % 3);
    growTo(vout, length, "vout");
    transformPoints(this.$raw, vin, vout, length);
  }

  copyFrom(sourceMatrix3D: Matrix3D): void {
    requireArgument(sourceMatrix3D, "source");
    mat4.copy(this.$raw, sourceMatrix3D.$raw);
  }

  copyToMatrix3D(dest: Matrix3D): void {
    requireArgument(dest, "dest");
    mat4.copy(dest.$raw, this.$raw);
  }

  /** Reads 16 numbers starting at `index`; with `transpose` they are read row by row. */
  copyRawDataFrom(vector: ArrayLike<number>, index: uint = 0, transpose: boolean = false): void {
    requireArgument(vector, "vector");
    index >>>= 0;
    if (index + 16 > vector.length) {
      throw flashError(2004, { hint: `16 numbers are needed from index ${index}; the vector has ${vector.length}.` });
    }
    readRaw(this.$raw, vector, index, transpose);
  }

  /** Writes 16 numbers starting at `index`, and leaves the rest of `vector` alone. */
  copyRawDataTo(vector: NumberVector, index: uint = 0, transpose: boolean = false): void {
    requireArgument(vector, "vector");
    index >>>= 0;
    if (index >= MAX_VECTOR_INDEX) throw flashError(2004, { hint: `index is ${index | 0}.` });
    growTo(vector, index + 16, "vector");
    writeRaw(this.$raw, vector, index, transpose);
  }

  /** Sets column 0 to 3 from x, y, z and w. */
  copyColumnFrom(column: uint, vector3D: Vector3D): void {
    writeLine(this.$raw, 4 * checkLine(column, vector3D), 1, vector3D);
  }

  copyColumnTo(column: uint, vector3D: Vector3D): void {
    readLine(this.$raw, 4 * checkLine(column, vector3D), 1, vector3D);
  }

  /** Sets row 0 to 3 from x, y, z and w. */
  copyRowFrom(row: uint, vector3D: Vector3D): void {
    writeLine(this.$raw, checkLine(row, vector3D), 4, vector3D);
  }

  copyRowTo(row: uint, vector3D: Vector3D): void {
    readLine(this.$raw, checkLine(row, vector3D), 4, vector3D);
  }

  /** Returns `[translation, rotation, scale]`, with angles in radians. Shear is lost. See `Orientation3D`. */
  decompose(orientationStyle: string = "eulerAngles"): Vector3D[] {
    return vectorOf(Vector3D, decompose(this.$raw, orientationStyle));
  }

  /** Builds the matrix from `[translation, rotation, scale]`. Returns false if one of them is missing. */
  recompose(components: readonly Vector3D[], orientationStyle: string = "eulerAngles"): boolean {
    requireArgument(components, "components");
    return recompose(this.$raw, components, orientationStyle);
  }

  /**
   * Turns an object so that its own axis `at` (default +Y) points at the world position `pos`, and its own axis `up`
   * (default +Z) towards the world's -Y. For a camera, invert the result to get a view matrix.
   */
  pointAt(pos: Vector3D, at: Vector3D | null = null, up: Vector3D | null = null): void {
    requireArgument(pos, "pos");
    pointAt(this.$raw, pos, at ?? Vector3D.Y_AXIS, up ?? Vector3D.Z_AXIS);
  }

  /** Moves and turns this matrix `percent` (0 to 1) of the way to another. Scale is dropped. */
  interpolateTo(toMat: Matrix3D, percent: number): void {
    requireArgument(toMat, "toMat");
    interpolate(this.$raw, this.$raw, toMat.$raw, percent);
  }
}

function checkScale(x: number, y: number, z: number): void {
  if (x === 0 || y === 0 || z === 0) throw geomError(2183, { hint: `The factors are ${x}, ${y} and ${z}.` });
}

function transformed(r: Float32Array, v: Vector3D, translate: boolean): Vector3D {
  requireArgument(v, "vector");
  const x = Math.fround(v.x);
  const y = Math.fround(v.y);
  const z = Math.fround(v.z);
  return new Vector3D(
    Math.fround(r[0] * x + r[4] * y + r[8] * z + (translate ? r[12] : 0)),
    Math.fround(r[1] * x + r[5] * y + r[9] * z + (translate ? r[13] : 0)),
    Math.fround(r[2] * x + r[6] * y + r[10] * z + (translate ? r[14] : 0)),
    Math.fround(r[3] * x + r[7] * y + r[11] * z + (translate ? r[15] : 0)),
  );
}

function checkLine(line: uint, vector3D: Vector3D): uint {
  requireArgument(vector3D, "vector3D");
  if (line >>> 0 > 3) throw flashError(2004, { hint: `Rows and columns run from 0 to 3, not ${line}.` });
  return line >>> 0;
}

function readLine(r: Float32Array, start: number, step: number, to: Vector3D): void {
  to.x = r[start];
  to.y = r[start + step];
  to.z = r[start + 2 * step];
  to.w = r[start + 3 * step];
}

function writeLine(r: Float32Array, start: number, step: number, from: Vector3D): void {
  r[start] = from.x;
  r[start + step] = from.y;
  r[start + 2 * step] = from.z;
  r[start + 3 * step] = from.w;
}

nameClass(Matrix3D, "flash.geom::Matrix3D");
