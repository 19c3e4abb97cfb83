import { nameClass } from "../../as3/declarations.ts";
import { Point } from "./Point.ts";

/** An upright rectangle. Setting one edge or corner leaves the opposite one where it is. */
export class Rectangle {
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;

  constructor(x: number = 0, y: number = 0, width: number = 0, height: number = 0) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  get left(): number {
    return this.x;
  }

  set left(value: number) {
    this.width += this.x - value;
    this.x = value;
  }

  get top(): number {
    return this.y;
  }

  set top(value: number) {
    this.height += this.y - value;
    this.y = value;
  }

  get right(): number {
    return this.x + this.width;
  }

  set right(value: number) {
    this.width = value - this.x;
  }

  get bottom(): number {
    return this.y + this.height;
  }

  set bottom(value: number) {
    this.height = value - this.y;
  }

  get topLeft(): Point {
    return new Point(this.x, this.y);
  }

  set topLeft(value: Point) {
    this.left = value.x;
    this.top = value.y;
  }

  get bottomRight(): Point {
    return new Point(this.right, this.bottom);
  }

  set bottomRight(value: Point) {
    this.right = value.x;
    this.bottom = value.y;
  }

  get size(): Point {
    return new Point(this.width, this.height);
  }

  set size(value: Point) {
    this.width = value.x;
    this.height = value.y;
  }

  clone(): Rectangle {
    return new Rectangle(this.x, this.y, this.width, this.height);
  }

  copyFrom(sourceRect: Rectangle): void {
    this.setTo(sourceRect.x, sourceRect.y, sourceRect.width, sourceRect.height);
  }

  setTo(xa: number, ya: number, widtha: number, heighta: number): void {
    this.x = xa;
    this.y = ya;
    this.width = widtha;
    this.height = heighta;
  }

  setEmpty(): void {
    this.setTo(0, 0, 0, 0);
  }

  offset(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
  }

  offsetPoint(point: Point): void {
    this.offset(point.x, point.y);
  }

  /** Moves the left and right edges out by `dx` each, and the top and bottom by `dy`. */
  inflate(dx: number, dy: number): void {
    this.setTo(this.x - dx, this.y - dy, this.width + 2 * dx, this.height + 2 * dy);
  }

  inflatePoint(point: Point): void {
    this.inflate(point.x, point.y);
  }

  isEmpty(): boolean {
    return this.width <= 0 || this.height <= 0;
  }

  /** Points on the right and bottom edges are outside. */
  contains(x: number, y: number): boolean {
    return x >= this.x && x < this.right && y >= this.y && y < this.bottom;
  }

  containsPoint(point: Point): boolean {
    return this.contains(point.x, point.y);
  }

  containsRect(rect: Rectangle): boolean {
    const { right, bottom } = rect;
    return (
      this.contains(rect.x, rect.y) && right > this.x && right <= this.right && bottom > this.y && bottom <= this.bottom
    );
  }

  equals(toCompare: Rectangle): boolean {
    const { x, y, width, height } = toCompare;
    return this.x === x && this.y === y && this.width === width && this.height === height;
  }

  /** Rectangles that only touch do not intersect. */
  intersects(toIntersect: Rectangle): boolean {
    return !this.intersection(toIntersect).isEmpty();
  }

  /** The shared area as a new rectangle: all zeros if there is none. */
  intersection(toIntersect: Rectangle): Rectangle {
    const x = Math.max(this.x, toIntersect.x);
    const y = Math.max(this.y, toIntersect.y);
    const width = Math.min(this.right, toIntersect.right) - x;
    const height = Math.min(this.bottom, toIntersect.bottom) - y;
    return width <= 0 || height <= 0 ? new Rectangle() : new Rectangle(x, y, width, height);
  }

  /** The smallest rectangle around both. An empty one does not count. */
  union(toUnion: Rectangle): Rectangle {
    if (this.isEmpty()) return toUnion.clone();
    if (toUnion.isEmpty()) return this.clone();
    const x = Math.min(this.x, toUnion.x);
    const y = Math.min(this.y, toUnion.y);
    return new Rectangle(x, y, Math.max(this.right, toUnion.right) - x, Math.max(this.bottom, toUnion.bottom) - y);
  }

  toString(): string {
    return `(x=${this.x}, y=${this.y}, w=${this.width}, h=${this.height})`;
  }
}

nameClass(Rectangle, "flash.geom::Rectangle");
