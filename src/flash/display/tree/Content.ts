import type { Canvas2D } from "../paint/canvas.ts";
import type { Bounds } from "./Bounds.ts";

/** Moves points, which are x and y in turn. */
export type Warp = (points: readonly number[]) => readonly number[];

export interface Silhouette {
  readonly path: Path2D;
  readonly rule: CanvasFillRule;
}

/** What a display object shows of its own, below its children: a drawing, a bitmap or text. All in its coordinates. */
export interface Content {
  $bounds(): Bounds;
  /** The bounds without the thickness of lines. */
  $edges?(): Bounds;
  /** How far past the bounds it may paint, as a mitred corner or a slanted glyph does. */
  $overhang?(): number;
  /** `pixelScale` is the canvas's pixels per stage pixel. `isOnScreen` is false within `BitmapData.draw`. */
  $paint(canvas: Canvas2D, pixelScale: number, isOnScreen: boolean): void;
  /** The filled parts, for a mask. Without this, the bounds are the shape. */
  $silhouettes?(): Silhouette[];
  /** Asked only of points within the bounds. Without this, the bounds are the shape. */
  $covers?(x: number, y: number): boolean;
  /** A copy with every point moved, and lines `lineScale` times as thick, for `scale9Grid`. */
  $warped?(warp: Warp, lineScale: number): Content;
}
