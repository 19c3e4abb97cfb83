import type { uint } from "../../../as3/types.ts";
import { Matrix } from "../../geom/Matrix.ts";
import { Bounds } from "../tree/Bounds.ts";

export type Canvas2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A canvas of our own, kept in main memory since its pixels are read back or were just written. */
export function createCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height);
  return canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

let measuring: Canvas2D | undefined;

/** A canvas for questions only: how wide a text is, whether a point is in a path. */
export function measuringCanvas(): Canvas2D {
  measuring ??= createCanvas(1, 1);
  return measuring;
}

export function cssColor(color: uint, alpha: number = 1): string {
  return `rgb(${(color >> 16) & 255} ${(color >> 8) & 255} ${color & 255} / ${Math.min(alpha, 1) || 0})`;
}

export function toDOMMatrix({ a, b, c, d, tx, ty }: Matrix): DOMMatrix {
  return new DOMMatrix([a, b, c, d, tx, ty]);
}

/** By how much a matrix enlarges, averaged over its axes. */
export function scaleOf({ a, b, c, d }: { a: number; b: number; c: number; d: number }): number {
  return (Math.hypot(a, b) + Math.hypot(c, d)) / 2;
}

export function matrixOf({ a, b, c, d, e, f }: DOMMatrix): Matrix {
  return new Matrix(a, b, c, d, e, f);
}

/** All of a canvas's pixels. */
export function extentOf({ canvas }: Canvas2D): Bounds {
  return Bounds.of(0, 0, canvas.width, canvas.height);
}

export function boxPath(bounds: Bounds): Path2D {
  const { x, y, width, height } = bounds.toRectangle();
  const path = new Path2D();
  path.rect(x, y, width, height);
  return path;
}

/** Encodes a picture at once, which only a canvas of the page's own can. */
export function dataUrlOf(image: OffscreenCanvas, type: string, quality?: number): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL(type, quality);
}
