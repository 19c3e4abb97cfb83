import { nameClass } from "../../as3/declarations.ts";

/** A point or direction in space. Most methods ignore `w`; those that do not say so. */
export class Vector3D {
  static readonly X_AXIS: Vector3D = /* @__PURE__ */ new Vector3D(1, 0, 0);
  static readonly Y_AXIS: Vector3D = /* @__PURE__ */ new Vector3D(0, 1, 0);
  static readonly Z_AXIS: Vector3D = /* @__PURE__ */ new Vector3D(0, 0, 1);

  // Fields that start as undefined would make V8 allocate for every fraction stored in them.
  declare x: number;
  declare y: number;
  declare z: number;
  declare w: number;

  constructor(x: number = 0, y: number = 0, z: number = 0, w: number = 0) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
  }

  /** The angle between two vectors in radians; NaN if either is zero. */
  static angleBetween(a: Vector3D, b: Vector3D): number {
    // Rounding can take the cosine of parallel vectors just past 1.
    return Math.acos(Math.max(-1, Math.min(1, a.dotProduct(b) / (a.length * b.length))));
  }

  static distance(pt1: Vector3D, pt2: Vector3D): number {
    return pt1.subtract(pt2).length;
  }

  get length(): number {
    return Math.sqrt(this.lengthSquared);
  }

  get lengthSquared(): number {
    return this.x * this.x + this.y * this.y + this.z * this.z;
  }

  /** Returns the sum as a new vector. `incrementBy` adds in place. */
  add(a: Vector3D): Vector3D {
    return new Vector3D(this.x + a.x, this.y + a.y, this.z + a.z);
  }

  /** Returns the difference as a new vector. `decrementBy` subtracts in place. */
  subtract(a: Vector3D): Vector3D {
    return new Vector3D(this.x - a.x, this.y - a.y, this.z - a.z);
  }

  /** Returns this × a as a new vector, with `w` 1. */
  crossProduct(a: Vector3D): Vector3D {
    return new Vector3D(this.y * a.z - this.z * a.y, this.z * a.x - this.x * a.z, this.x * a.y - this.y * a.x, 1);
  }

  dotProduct(a: Vector3D): number {
    return this.x * a.x + this.y * a.y + this.z * a.z;
  }

  /** Returns a copy, `w` included. */
  clone(): Vector3D {
    return new Vector3D(this.x, this.y, this.z, this.w);
  }

  /** Copies x, y and z. As in Flash, `w` stays as it is. */
  copyFrom(sourceVector3D: Vector3D): void {
    this.setTo(sourceVector3D.x, sourceVector3D.y, sourceVector3D.z);
  }

  setTo(xa: number, ya: number, za: number): void {
    this.x = xa;
    this.y = ya;
    this.z = za;
  }

  incrementBy(a: Vector3D): void {
    this.setTo(this.x + a.x, this.y + a.y, this.z + a.z);
  }

  decrementBy(a: Vector3D): void {
    this.setTo(this.x - a.x, this.y - a.y, this.z - a.z);
  }

  scaleBy(s: number): void {
    this.setTo(this.x * s, this.y * s, this.z * s);
  }

  negate(): void {
    this.scaleBy(-1);
  }

  /** Scales this vector to length 1 and returns the length it had. A zero vector stays zero. */
  normalize(): number {
    const length = this.length;
    if (length !== 0) this.setTo(this.x / length, this.y / length, this.z / length);
    return length;
  }

  /** Divides x, y and z by `w`. */
  project(): void {
    this.setTo(this.x / this.w, this.y / this.w, this.z / this.w);
  }

  equals(toCompare: Vector3D, allFour: boolean = false): boolean {
    const { x, y, z, w } = toCompare;
    return this.x === x && this.y === y && this.z === z && (!allFour || this.w === w);
  }

  /** Whether each difference is below `tolerance`. With `allFour`, Flash tests `toCompare.w` itself, not a difference. */
  nearEquals(toCompare: Vector3D, tolerance: number, allFour: boolean = false): boolean {
    return (
      Math.abs(this.x - toCompare.x) < tolerance &&
      Math.abs(this.y - toCompare.y) < tolerance &&
      Math.abs(this.z - toCompare.z) < tolerance &&
      (!allFour || Math.abs(toCompare.w) < tolerance)
    );
  }

  toString(): string {
    return `Vector3D(${this.x}, ${this.y}, ${this.z})`;
  }
}

nameClass(Vector3D, "flash.geom::Vector3D");
