import type { Canvas2D } from "../paint/canvas.ts";
import type { Bounds } from "./Bounds.ts";

/** What a display object shows of its own, below its children: a drawing, a bitmap or text. All in its coordinates. */
export interface Content {
  $bounds(): Bounds;
  $paint(canvas: Canvas2D): void;
  /** The filled parts, for a mask. Without this, the bounds are the shape. */
  $outlines?(): Path2D[];
  /** Asked only of points within the bounds. Without this, the bounds are the shape. */
  $covers?(x: number, y: number): boolean;
}
