import { int } from "../../../as3/values.ts";
import { vectorOf } from "../../../as3/vector-mark.ts";
import type { Matrix } from "../../geom/Matrix.ts";
import { GraphicsBitmapFill } from "../GraphicsBitmapFill.ts";
import { GraphicsEndFill } from "../GraphicsEndFill.ts";
import { GraphicsGradientFill } from "../GraphicsGradientFill.ts";
import { GraphicsPath } from "../GraphicsPath.ts";
import { GraphicsSolidFill } from "../GraphicsSolidFill.ts";
import { GraphicsStroke } from "../GraphicsStroke.ts";
import type { IGraphicsData, IGraphicsFill } from "../IGraphicsData.ts";
import { scaleOf } from "../paint/canvas.ts";
import { warpOf } from "../tree/nine-slice.ts";
import { type Drawing, warpedPart } from "./Drawing.ts";
import type { Fill } from "./fills.ts";
import type { Outline } from "./Outline.ts";

function fillData(fill: Fill): IGraphicsFill {
  if (fill.type === "solid") return new GraphicsSolidFill(fill.color, fill.alpha);
  if (fill.type === "bitmap") return new GraphicsBitmapFill(fill.bitmap, fill.matrix, fill.repeat, fill.smooth);
  const { type, stops, matrix, spread, interpolation, focalPoint } = fill;
  const [colors, alphas] = [stops.map(({ color }) => color), stops.map(({ alpha }) => alpha)];
  const ratios = stops.map(({ offset }) => Math.round(offset * 255));
  return new GraphicsGradientFill(type, colors, alphas, ratios, matrix, spread, interpolation, focalPoint);
}

function pathData({ contours }: Outline, winding: string): GraphicsPath {
  const path = new GraphicsPath(vectorOf(int, []), vectorOf(Number, []), winding);
  for (const { x, y, segments } of contours) {
    if (segments.length > 0) path.moveTo(x, y);
    for (const points of segments) path.$add(points.length === 6 ? 6 : points.length / 2 + 1, ...points);
  }
  return path;
}

/** The data that would draw `drawing` again, moved by `matrix`. */
export function graphicsDataOf(drawing: Drawing, matrix: Matrix): IGraphicsData[] {
  return drawing.parts.flatMap((original): IGraphicsData[] => {
    const part = warpedPart(original, warpOf(matrix), matrix);
    const path = pathData(part.outline, "rule" in part && part.rule === "nonzero" ? "nonZero" : "evenOdd");
    if ("fill" in part) return [fillData(part.fill), path, new GraphicsEndFill()];
    const { thickness, pixelHinting, scaleMode, caps, joints, miterLimit, fill } = part.line;
    const width = scaleMode === "none" ? thickness : thickness * scaleOf(matrix);
    const stroke = new GraphicsStroke(width, pixelHinting, scaleMode, caps, joints, miterLimit, fillData(fill));
    return [stroke, path, new GraphicsStroke()];
  });
}
