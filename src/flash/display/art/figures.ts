import type { Box, Color, Figure, Id, Paint, Part, Path, TextSymbol } from "../../../art/format.ts";
import { rgbOf } from "../../../art/format.ts";
import { Matrix } from "../../geom/Matrix.ts";
import type { BitmapData } from "../BitmapData.ts";
import type { Graphics } from "../Graphics.ts";
import { Shape } from "../Shape.ts";
import { Bounds } from "../tree/Bounds.ts";
import type { Content } from "../tree/Content.ts";
import { constructRoot } from "../tree/root.ts";

const GLYPH_SIZE = 1024;

const alpha = (color: Color): number => color[3] / 255;

/** A drawing that any number of objects can show. */
export function drawFigure({ bounds, parts, nonZero }: Figure, bitmapOf: (id: Id) => BitmapData): Content {
  const { graphics } = constructRoot(Shape, (shape) => Object.assign(shape, { $name: "" }));
  for (const part of parts) {
    setStyle(graphics, part, bitmapOf);
    graphics.drawPath(part.path.commands, part.path.data, nonZero ? "nonZero" : "evenOdd");
    graphics.endFill();
    graphics.lineStyle();
  }
  return graphics.$freeze(boundsOfBox(bounds));
}

export const boundsOfBox = (box: Box): Bounds => Bounds.of(...box);

function setStyle(graphics: Graphics, { paint, line }: Part, bitmapOf: (id: Id) => BitmapData): void {
  const color: Color = paint.type === "solid" ? paint.color : [0, 0, 0, 255];
  if (line) {
    const { width, pixelHinting, scaleMode, caps, joints, miterLimit } = line;
    graphics.lineStyle(width, rgbOf(color), alpha(color), pixelHinting, scaleMode, caps, joints, miterLimit);
  }
  if (paint.type === "solid") {
    if (!line) graphics.beginFill(rgbOf(color), alpha(color));
  } else if (paint.type === "bitmap") {
    const { bitmap, matrix, repeat, smooth } = paint;
    graphics[line ? "lineBitmapStyle" : "beginBitmapFill"](bitmapOf(bitmap), new Matrix(...matrix), repeat, smooth);
  } else {
    const { type, colors, ratios, matrix, spread, interpolation, focus } = paint;
    const stops = [colors.map(rgbOf), colors.map(alpha), ratios] as const;
    const method = line ? "lineGradientStyle" : "beginGradientFill";
    graphics[method](type, ...stops, new Matrix(...matrix), spread, interpolation, focus);
  }
}

/** Mixes every number of two things that are otherwise alike. */
export function mix<Value>(from: Value, to: Value, share: number): Value {
  if (typeof from === "number") return (from + ((to as number) - from) * share) as Value;
  if (Array.isArray(from)) return from.map((item, i) => mix(item, (to as unknown[])[i], share)) as Value;
  if (typeof from !== "object") return from;
  const entries = Object.entries(from as object).map(([key, item]) => [key, mix(item, to[key as keyof Value], share)]);
  return Object.fromEntries(entries);
}

export function figureOfText({ bounds, matrix, runs }: TextSymbol, glyphOf: (id: Id) => Path): Figure {
  const [a, b, c, d, tx, ty] = matrix;
  const parts = runs.map(({ size, color, y: baseline, glyphs }): Part => {
    const path: Path = { commands: [], data: [] };
    for (const [glyph, left] of glyphs) {
      const { commands, data } = glyphOf(glyph);
      for (const command of commands) path.commands.push(command);
      for (let i = 0; i < data.length; i += 2) {
        const [x, y] = [left + (data[i] * size) / GLYPH_SIZE, baseline + (data[i + 1] * size) / GLYPH_SIZE];
        path.data.push(a * x + c * y + tx, b * x + d * y + ty);
      }
    }
    return { paint: { type: "solid", color } satisfies Paint, path };
  });
  return { bounds, parts, nonZero: true };
}
