import { requireArgument } from "../../../as3/errors.ts";
import type { Point } from "../../geom/Point.ts";
import type { Rectangle } from "../../geom/Rectangle.ts";

/** The storage behind a BitmapData: rows from the top, of pixels as color.ts describes them. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly transparent: boolean;
  readonly pixels: Int32Array;
  /** The next mip level, kept from one `draw` to the next. Whoever changes `pixels` must drop it. */
  half: Surface | undefined;
}

export function createSurface(width: number, height: number, transparent: boolean): Surface {
  return { width, height, transparent, pixels: new Int32Array(width * height), half: undefined };
}

export function copySurface(surface: Surface): Surface {
  return { ...surface, pixels: surface.pixels.slice() };
}

/** Whole pixels. `right` and `bottom` are just outside. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function wholeArea(surface: Pick<Surface, "width" | "height">): Area {
  return { left: 0, top: 0, right: surface.width, bottom: surface.height };
}

/** The part of `area` that lies in `bounds` once that is moved by (dx, dy). It is never inside out. */
export function clip(area: Area, bounds: Area, dx: number = 0, dy: number = 0): Area {
  const left = Math.max(area.left, bounds.left + dx);
  const top = Math.max(area.top, bounds.top + dy);
  const right = Math.min(area.right, bounds.right + dx);
  const bottom = Math.min(area.bottom, bounds.bottom + dy);
  return right > left && bottom > top ? { left, top, right, bottom } : { left: 0, top: 0, right: 0, bottom: 0 };
}

export function pixelCount({ left, top, right, bottom }: Area): number {
  return (right - left) * (bottom - top);
}

function roundHalfToEven(value: number): number {
  const rounded = Math.round(value);
  return (rounded - value === 0.5 ? rounded - (rounded & 1) : rounded) || 0;
}

/** Flash rounds each edge of a rectangle, halves to even, and not its size. */
export function roundedArea(rect: Rectangle, parameter: string): Area {
  requireArgument(rect, parameter);
  return {
    left: roundHalfToEven(rect.x),
    top: roundHalfToEven(rect.y),
    right: roundHalfToEven(rect.x + rect.width),
    bottom: roundHalfToEven(rect.y + rect.height),
  };
}

export function areaOf(surface: Surface, rect: Rectangle, parameter: string = "rect"): Area {
  return clip(roundedArea(rect, parameter), wholeArea(surface));
}

/** Calls `visit` with the range of indices of each row of `area`, and the number of pixels in the rows before. */
export function forEachRow(
  surface: Surface,
  area: Area,
  visit: (start: number, end: number, done: number) => void,
): void {
  const { left, top, right, bottom } = area;
  for (let y = top; y < bottom; y++)
    visit(y * surface.width + left, y * surface.width + right, (y - top) * (right - left));
}

export function forEachIndex(surface: Surface, area: Area, visit: (index: number) => void): void {
  forEachRow(surface, area, (start, end) => {
    for (let index = start; index < end; index++) visit(index);
  });
}

/** Pixels on their way from one surface to another. `area` is in the target, and is (dx, dy) from where they start. */
export interface Transfer {
  source: Surface;
  target: Surface;
  area: Area;
  dx: number;
  dy: number;
}

/** Moves all of `source` by (dx, dy), keeping what lands in `bounds`. */
export function shifted(source: Surface, target: Surface, bounds: Area, dx: number, dy: number): Transfer {
  return { source, target, area: clip(bounds, wholeArea(source), dx, dy), dx, dy };
}

export function transferOf(source: Surface, sourceRect: Rectangle, target: Surface, destPoint: Point): Transfer {
  const from = roundedArea(sourceRect, "sourceRect");
  requireArgument(destPoint, "destPoint");
  const dx = (destPoint.x | 0) - from.left;
  const dy = (destPoint.y | 0) - from.top;
  return shifted(source, target, clip(wholeArea(target), from, dx, dy), dx, dy);
}

/** Calls `visit` with each row's first index in the source and the target, in an order that is safe if they are one. */
export function forEachRowPair(transfer: Transfer, visit: (from: number, to: number, count: number) => void): void {
  const { source, target, area, dx, dy } = transfer;
  for (let row = 0; row < area.bottom - area.top; row++) {
    const y = dy > 0 ? area.bottom - 1 - row : area.top + row;
    visit((y - dy) * source.width + area.left - dx, y * target.width + area.left, area.right - area.left);
  }
}

/** Sets each target pixel to what `combine` makes of the source's pixel, the target's, and the target's index. */
export function combinePixels(
  transfer: Transfer,
  combine: (source: number, target: number, index: number) => number,
): void {
  const source = transfer.source.pixels;
  const target = transfer.target.pixels;
  const backwards = transfer.dx > 0;
  forEachRowPair(transfer, (from, to, count) => {
    for (let step = 0; step < count; step++) {
      const i = backwards ? count - 1 - step : step;
      target[to + i] = combine(source[from + i], target[to + i], to + i);
    }
  });
}
