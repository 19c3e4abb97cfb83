import { Matrix } from "../../geom/Matrix.ts";
import type { CapsStyle } from "../CapsStyle.ts";
import type { JointStyle } from "../JointStyle.ts";
import { boxPath, type Canvas2D, createCanvas, cssColor, extentOf, matrixOf } from "../paint/canvas.ts";
import type { Bounds } from "../tree/Bounds.ts";
import { type Fill, fillPath, movedFill } from "./fills.ts";
import type { Outline } from "./Outline.ts";

export interface LineStyle {
  readonly thickness: number;
  readonly fill: Fill;
  readonly pixelHinting: boolean;
  readonly scaleMode: string;
  readonly caps: CapsStyle;
  readonly joints: JointStyle;
  readonly miterLimit: number;
}

function scaleFor({ scaleMode }: LineStyle, { a, b, c, d }: Matrix, pixelScale: number): number {
  if (scaleMode === "none") return pixelScale;
  if (scaleMode === "horizontal") return Math.hypot(a, b);
  return scaleMode === "vertical" ? Math.hypot(c, d) : Math.hypot(a, b, c, d) / Math.SQRT2;
}

/** How far past its path a line can reach, in multiples of half its width. */
export function reachOf({ joints, caps, miterLimit }: LineStyle): number {
  return Math.max(joints === "miter" ? miterLimit : 1, caps === "square" ? Math.SQRT2 : 1);
}

/** Flash's pen stays round however its path is stretched, and is never under a pixel wide. */
export function strokeOutline(canvas: Canvas2D, outline: Outline, line: LineStyle, pixelScale: number): void {
  const transform = canvas.getTransform();
  const matrix = matrixOf(transform);
  const path = new Path2D();
  path.addPath(outline.path, transform);
  const width = Math.max(line.thickness * scaleFor(line, matrix, pixelScale), 1);
  const area = outline.bounds.transformed(matrix).roundOut((width * reachOf(line)) / 2);
  canvas.resetTransform();
  canvas.lineWidth = width;
  canvas.strokeStyle = strokeStyleOf(movedFill(line.fill, matrix), area.intersect(extentOf(canvas)));
  canvas.lineCap = line.caps === "none" ? "butt" : line.caps;
  canvas.lineJoin = line.joints;
  canvas.miterLimit = line.miterLimit;
  canvas.stroke(path);
  canvas.setTransform(transform);
}

/** A gradient's matrix would bend the pen too, so the fill is drawn apart and the line takes its pixels. */
function strokeStyleOf(fill: Fill, area: Bounds): string | CanvasPattern {
  if (fill.type === "solid") return cssColor(fill.color, fill.alpha);
  const { x, y, width, height } = area.toRectangle();
  if (!(width > 0 && height > 0)) return "transparent";
  const scratch = createCanvas(width, height);
  const whole = extentOf(scratch);
  fillPath(scratch, movedFill(fill, new Matrix(1, 0, 0, 1, -x, -y)), boxPath(whole), "nonzero", whole);
  const pattern = scratch.createPattern(scratch.canvas, "no-repeat") as CanvasPattern;
  pattern.setTransform({ e: x, f: y });
  return pattern;
}
