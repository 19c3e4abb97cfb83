import { nameClass } from "../../as3/declarations.ts";

/** A point in the plane. */
export class Point {
  declare x: number;
  declare y: number;

  constructor(x: number = 0, y: number = 0) {
    this.x = x;
    this.y = y;
  }

  static distance(pt1: Point, pt2: Point): number {
    return pt1.subtract(pt2).length;
  }

  /** A point between two others. Unusually, `f` = 1 gives `pt1` and `f` = 0 gives `pt2`. */
  static interpolate(pt1: Point, pt2: Point, f: number): Point {
    return new Point(pt2.x + f * (pt1.x - pt2.x), pt2.y + f * (pt1.y - pt2.y));
  }

  /** The point at distance `len` from the origin, `angle` radians from the x axis. */
  static polar(len: number, angle: number): Point {
    return new Point(len * Math.cos(angle), len * Math.sin(angle));
  }

  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  /** Returns the sum as a new point. */
  add(v: Point): Point {
    return new Point(this.x + v.x, this.y + v.y);
  }

  /** Returns the difference as a new point. */
  subtract(v: Point): Point {
    return new Point(this.x - v.x, this.y - v.y);
  }

  clone(): Point {
    return new Point(this.x, this.y);
  }

  copyFrom(sourcePoint: Point): void {
    this.setTo(sourcePoint.x, sourcePoint.y);
  }

  setTo(xa: number, ya: number): void {
    this.x = xa;
    this.y = ya;
  }

  equals(toCompare: Point): boolean {
    return this.x === toCompare.x && this.y === toCompare.y;
  }

  offset(dx: number, dy: number): void {
    this.setTo(this.x + dx, this.y + dy);
  }

  /** Scales this point to the length `thickness`. The origin stays where it is. */
  normalize(thickness: number): void {
    const length = this.length;
    if (!(length > 0)) return;
    const scale = thickness / length;
    this.setTo(this.x * scale, this.y * scale);
  }

  toString(): string {
    return `(x=${this.x}, y=${this.y})`;
  }
}

nameClass(Point, "flash.geom::Point");
