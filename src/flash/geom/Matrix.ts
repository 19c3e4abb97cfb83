import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import { Point } from "./Point.ts";
import type { Vector3D } from "./Vector3D.ts";

/** Flash defines every gradient on a square of this many pixels (32,768 twips). */
const GRADIENT_SQUARE = 1638.4;

/**
 * A 2D transform: x' = a·x + c·y + tx, y' = b·x + d·y + ty. Angles are in radians.
 * `concat`, `translate`, `scale` and `rotate` all act after the transform so far.
 */
export class Matrix {
  declare a: number;
  declare b: number;
  declare c: number;
  declare d: number;
  declare tx: number;
  declare ty: number;

  constructor(a: number = 1, b: number = 0, c: number = 0, d: number = 1, tx: number = 0, ty: number = 0) {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = tx;
    this.ty = ty;
  }

  setTo(aa: number, ba: number, ca: number, da: number, txa: number, tya: number): void {
    this.a = aa;
    this.b = ba;
    this.c = ca;
    this.d = da;
    this.tx = txa;
    this.ty = tya;
  }

  identity(): void {
    this.setTo(1, 0, 0, 1, 0, 0);
  }

  clone(): Matrix {
    return new Matrix(this.a, this.b, this.c, this.d, this.tx, this.ty);
  }

  copyFrom(sourceMatrix: Matrix): void {
    const { a, b, c, d, tx, ty } = sourceMatrix;
    this.setTo(a, b, c, d, tx, ty);
  }

  concat(m: Matrix): void {
    const { a, b, c, d, tx, ty } = this;
    this.setTo(
      a * m.a + b * m.c,
      a * m.b + b * m.d,
      c * m.a + d * m.c,
      c * m.b + d * m.d,
      tx * m.a + ty * m.c + m.tx,
      tx * m.b + ty * m.d + m.ty,
    );
  }

  translate(dx: number, dy: number): void {
    this.tx += dx;
    this.ty += dy;
  }

  scale(sx: number, sy: number): void {
    this.setTo(this.a * sx, this.b * sy, this.c * sx, this.d * sy, this.tx * sx, this.ty * sy);
  }

  rotate(angle: number): void {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    this.concat(new Matrix(cos, sin, -sin, cos));
  }

  /** A matrix with no inverse becomes the identity. */
  invert(): void {
    const { a, b, c, d, tx, ty } = this;
    const det = a * d - b * c;
    if (det === 0) this.identity();
    else this.setTo(d / det, -b / det, -c / det, a / det, (c * ty - d * tx) / det, (b * tx - a * ty) / det);
  }

  /** Replaces this matrix with one that rotates, then scales, then translates. */
  createBox(scaleX: number, scaleY: number, rotation: number = 0, tx: number = 0, ty: number = 0): void {
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    this.setTo(scaleX * cos, scaleY * sin, -scaleX * sin, scaleY * cos, tx, ty);
  }

  /** Replaces this matrix with one that fits a gradient to the given box. */
  createGradientBox(width: number, height: number, rotation: number = 0, tx: number = 0, ty: number = 0): void {
    this.createBox(width / GRADIENT_SQUARE, height / GRADIENT_SQUARE, rotation, tx + width / 2, ty + height / 2);
  }

  transformPoint(point: Point): Point {
    return new Point(this.a * point.x + this.c * point.y + this.tx, this.b * point.x + this.d * point.y + this.ty);
  }

  /** Transforms a direction: the translation is left out. */
  deltaTransformPoint(point: Point): Point {
    return new Point(this.a * point.x + this.c * point.y, this.b * point.x + this.d * point.y);
  }

  copyRowFrom(row: uint, vector3D: Vector3D): void {
    const { x, y, z } = vector3D;
    if (row >>> 0 === 0) this.setTo(x, this.b, y, this.d, z, this.ty);
    if (row >>> 0 === 1) this.setTo(this.a, x, this.c, y, this.tx, z);
  }

  copyRowTo(row: uint, vector3D: Vector3D): void {
    if (row >>> 0 === 0) vector3D.setTo(this.a, this.c, this.tx);
    if (row >>> 0 === 1) vector3D.setTo(this.b, this.d, this.ty);
    if (row >>> 0 === 2) vector3D.setTo(0, 0, 1);
  }

  /** Writes a row, not a column, as it did in Flash. */
  copyColumnFrom(column: uint, vector3D: Vector3D): void {
    this.copyRowFrom(column, vector3D);
  }

  copyColumnTo(column: uint, vector3D: Vector3D): void {
    if (column >>> 0 === 0) vector3D.setTo(this.a, this.b, 0);
    if (column >>> 0 === 1) vector3D.setTo(this.c, this.d, 0);
    if (column >>> 0 === 2) vector3D.setTo(this.tx, this.ty, 1);
  }

  toString(): string {
    return `(a=${this.a}, b=${this.b}, c=${this.c}, d=${this.d}, tx=${this.tx}, ty=${this.ty})`;
  }
}

nameClass(Matrix, "flash.geom::Matrix");
