import type { Matrix } from "../../geom/Matrix.ts";
import { Rectangle } from "../../geom/Rectangle.ts";

export const roundToTwips = (pixels: number): number => Math.round(pixels * 20) / 20 + 0;

/** A box that grows to hold what is added to it. Unlike a Rectangle, it tells a flat box from none at all. */
export class Bounds {
  left: number = Infinity;
  top: number = Infinity;
  right: number = -Infinity;
  bottom: number = -Infinity;

  static of(x: number, y: number, width: number, height: number): Bounds {
    return new Bounds().addPoint(x, y).addPoint(x + width, y + height);
  }

  get isEmpty(): boolean {
    return this.left > this.right || this.top > this.bottom;
  }

  contains(x: number, y: number): boolean {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }

  addPoint(x: number, y: number, radius: number = 0): this {
    this.left = Math.min(this.left, x - radius);
    this.top = Math.min(this.top, y - radius);
    this.right = Math.max(this.right, x + radius);
    this.bottom = Math.max(this.bottom, y + radius);
    return this;
  }

  add(other: Bounds, margin: number = 0): this {
    return other.isEmpty
      ? this
      : this.addPoint(other.left, other.top, margin).addPoint(other.right, other.bottom, margin);
  }

  intersect(other: Bounds): this {
    this.left = Math.max(this.left, other.left);
    this.top = Math.max(this.top, other.top);
    this.right = Math.min(this.right, other.right);
    this.bottom = Math.min(this.bottom, other.bottom);
    return this;
  }

  /** Grows by `margin` on every side, and then out to whole numbers. */
  roundOut(margin: number = 0): this {
    if (this.isEmpty) return this;
    return this.addPoint(Math.floor(this.left - margin), Math.floor(this.top - margin)).addPoint(
      Math.ceil(this.right + margin),
      Math.ceil(this.bottom + margin),
    );
  }

  /** The box around this one once `matrix` has moved it. */
  transformed({ a, b, c, d, tx, ty }: Matrix): Bounds {
    const result = new Bounds();
    if (this.isEmpty) return result;
    for (const x of [this.left, this.right]) {
      for (const y of [this.top, this.bottom]) result.addPoint(a * x + c * y + tx, b * x + d * y + ty);
    }
    return result;
  }

  toRectangle(): Rectangle {
    if (this.isEmpty) return new Rectangle();
    const [x, y] = [roundToTwips(this.left), roundToTwips(this.top)];
    return new Rectangle(x, y, roundToTwips(this.right - x), roundToTwips(this.bottom - y));
  }
}
