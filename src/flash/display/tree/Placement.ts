import { Matrix } from "../../geom/Matrix.ts";

const RADIANS = Math.PI / 180;

/** Flash keeps positions as whole twips, twenty to the pixel. */
export function truncateToTwips(pixels: number): number {
  return ((pixels * 20) | 0) / 20;
}

/** Where a display object is in its parent. The parts are kept, not derived, so a scale of 0 loses no rotation. */
export class Placement {
  x: number = 0;
  y: number = 0;
  scaleX: number = 1;
  scaleY: number = 1;
  /** Degrees. */
  rotation: number = 0;
  /** Degrees by which the y axis is turned further than the x axis. */
  skew: number = 0;

  copyFrom(other: Placement): void {
    this.x = other.x;
    this.y = other.y;
    this.scaleX = other.scaleX;
    this.scaleY = other.scaleY;
    this.rotation = other.rotation;
    this.skew = other.skew;
  }

  equals({ x, y, scaleX, scaleY, rotation, skew }: Placement): boolean {
    const isAlike = Object.is(this.scaleX, scaleX) && Object.is(this.scaleY, scaleY) && Object.is(this.skew, skew);
    return isAlike && Object.is(this.x, x) && Object.is(this.y, y) && Object.is(this.rotation, rotation);
  }

  toMatrix(): Matrix {
    const xAngle = (this.rotation || 0) * RADIANS;
    const yAngle = xAngle + this.skew * RADIANS;
    const scaleX = this.scaleX || 0;
    const scaleY = this.scaleY || 0;
    return new Matrix(
      scaleX * Math.cos(xAngle),
      scaleX * Math.sin(xAngle),
      0 - scaleY * Math.sin(yAngle),
      scaleY * Math.cos(yAngle),
      this.x,
      this.y,
    );
  }

  setMatrix({ a, b, c, d, tx, ty }: Matrix): void {
    const mirror = a * d < b * c ? -1 : 1;
    this.x = truncateToTwips(tx);
    this.y = truncateToTwips(ty);
    this.scaleX = Math.hypot(a, b);
    this.scaleY = mirror * Math.hypot(c, d);
    this.rotation = Math.atan2(b, a) / RADIANS;
    this.skew = Math.atan2(-c * mirror, d * mirror) / RADIANS - this.rotation;
  }
}
