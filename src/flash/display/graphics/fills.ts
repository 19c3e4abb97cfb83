import { requireArgument } from "../../../as3/errors.ts";
import type { uint } from "../../../as3/types.ts";
import { Matrix } from "../../geom/Matrix.ts";
import type { BitmapData } from "../BitmapData.ts";
import { acceptedValue } from "../errors.ts";
import { GradientType } from "../GradientType.ts";
import type { InterpolationMethod } from "../InterpolationMethod.ts";
import { clampedImageOf, imageOf } from "../paint/bitmaps.ts";
import { type Canvas2D, cssColor, toDOMMatrix } from "../paint/canvas.ts";
import type { SpreadMethod } from "../SpreadMethod.ts";
import type { Bounds } from "../tree/Bounds.ts";
import { canvasGradient } from "./gradients.ts";

export interface GradientStop {
  readonly color: uint;
  readonly alpha: number;
  /** From 0 to 1. */
  readonly offset: number;
}

export interface Gradient {
  readonly type: GradientType;
  readonly stops: readonly GradientStop[];
  readonly matrix: Matrix;
  readonly spread: SpreadMethod;
  readonly interpolation: InterpolationMethod;
  readonly focalPoint: number;
}

export interface BitmapFill {
  readonly type: "bitmap";
  readonly bitmap: BitmapData;
  readonly matrix: Matrix;
  readonly repeat: boolean;
  readonly smooth: boolean;
}

/** What a shape or a line is coloured with. */
export type Fill = { readonly type: "solid"; readonly color: uint; readonly alpha: number } | Gradient | BitmapFill;

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value || 0, low), high);

export function solidFill(color: uint, alpha: number): Fill {
  return { type: "solid", color: color & 0xffffff, alpha: clamp(alpha, 0, 1) };
}

export function bitmapFill(bitmap: BitmapData, matrix: Matrix | null, repeat: boolean, smooth: boolean): Fill {
  requireArgument(bitmap, "bitmap");
  return { type: "bitmap", bitmap, matrix: matrix?.clone() ?? new Matrix(), repeat, smooth };
}

/** Null for a gradient of no colours. */
export function gradientFill(
  type: string,
  colors: uint[],
  alphas: number[] | null,
  ratios: number[] | null,
  matrix: Matrix | null,
  spreadMethod: string,
  interpolationMethod: string,
  focalPointRatio: number,
): Fill | null {
  requireArgument(colors, "colors");
  // Flash checks the type, but takes any unknown method for the default.
  const gradient: Gradient = {
    type: acceptedValue(GradientType, type, "type"),
    stops: Array.from(colors, (color, i) => ({
      color: color & 0xffffff,
      alpha: alphas?.[i] ?? 1,
      offset: clamp(ratios ? ratios[i] / 255 : i / (colors.length - 1), 0, 1),
    })),
    matrix: matrix?.clone() ?? new Matrix(),
    spread: spreadMethod === "reflect" || spreadMethod === "repeat" ? spreadMethod : "pad",
    interpolation: interpolationMethod === "linearRGB" ? interpolationMethod : "rgb",
    focalPoint: clamp(focalPointRatio, -0.99, 0.99),
  };
  return colors.length > 0 ? gradient : null;
}

export function movedFill(fill: Fill, by: Matrix): Fill {
  if (fill.type === "solid") return fill;
  const matrix = fill.matrix.clone();
  matrix.concat(by);
  return { ...fill, matrix };
}

/** Fills a path that lies within `bounds`. */
export function fillPath(canvas: Canvas2D, fill: Fill, path: Path2D, rule: CanvasFillRule, bounds: Bounds): void {
  if (fill.type === "solid") {
    canvas.fillStyle = cssColor(fill.color, fill.alpha);
    canvas.fill(path, rule);
    return;
  }
  const inverse = fill.matrix.clone();
  inverse.invert();
  const area = bounds.transformed(inverse);
  if (fill.type === "bitmap") {
    canvas.imageSmoothingEnabled = fill.smooth;
    canvas.fillStyle = patternOf(canvas, fill, area) ?? "transparent";
    canvas.fill(path, rule);
    return;
  }
  // A canvas gradient has no matrix, so the canvas takes it and the path is moved back.
  const { a, b, c, d, tx, ty } = fill.matrix;
  const movedBack = new Path2D();
  movedBack.addPath(path, toDOMMatrix(inverse));
  canvas.save();
  canvas.transform(a, b, c, d, tx, ty);
  canvas.fillStyle = canvasGradient(canvas, fill, area);
  canvas.fill(movedBack, rule);
  canvas.restore();
}

function patternOf(canvas: Canvas2D, { bitmap, matrix, repeat }: BitmapFill, area: Bounds): CanvasPattern | null {
  const source = repeat ? { image: imageOf(bitmap), left: 0, top: 0 } : clampedImageOf(bitmap, area);
  const pattern = source?.image ? canvas.createPattern(source.image, repeat ? "repeat" : "no-repeat") : null;
  pattern?.setTransform(toDOMMatrix(matrix).translate(source?.left, source?.top));
  return pattern;
}
