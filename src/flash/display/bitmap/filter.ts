import type { BitmapFilter } from "../../filters/BitmapFilter.ts";
import { swapRedAndBlue, toArgb, toPixel } from "./color.ts";
import { replacePixels } from "./copy.ts";
import { type Area, clip, createSurface, type Surface, shifted, wholeArea } from "./surface.ts";

function grown({ left, top, right, bottom }: Area, by: number): Area {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

/** The pixels that filtering `area` changes: it, and as far round it as the filter spreads. */
export function filteredArea(source: Surface, part: Area, filter: BitmapFilter): Area {
  const area = filter.$needsWholeImage ? wholeArea(source) : part;
  const [left, top, right, bottom] = filter.$margins();
  return { left: area.left - left, top: area.top - top, right: area.right + right, bottom: area.bottom + bottom };
}

/** An area as a filter takes it, not premultiplied. Past the edge is nothing or, for an opaque source, more edge. */
function readArea(source: Surface, { left, top, right, bottom }: Area): Surface {
  const result = createSurface(right - left, bottom - top, true);
  for (let y = top, to = 0; y < bottom; y++) {
    const row = Math.min(Math.max(y, 0), source.height - 1);
    for (let x = left; x < right; x++, to++) {
      const column = Math.min(Math.max(x, 0), source.width - 1);
      if (source.transparent && (row !== y || column !== x)) continue;
      result.pixels[to] = swapRedAndBlue(toArgb(source.pixels[row * source.width + column]));
    }
  }
  return result;
}

function imageOf({ pixels, width, height }: Surface): ImageData {
  return { data: new Uint8ClampedArray(pixels.buffer as ArrayBuffer), width, height, colorSpace: "srgb" };
}

export function readImage(source: Surface, area: Area): ImageData {
  return imageOf(readArea(source, area));
}

/** Filters `area` of the source, with the pixels round it as its neighbours, into the target at (dx, dy) from there. */
export function filterPixels(
  source: Surface,
  area: Area,
  target: Surface,
  dx: number,
  dy: number,
  filter: BitmapFilter,
): void {
  const written = clip(filteredArea(source, clip(area, wholeArea(source)), filter), wholeArea(target), -dx, -dy);
  if (written.right === written.left) return;
  const read = filter.$needsWholeImage ? filteredArea(source, area, filter) : grown(written, filter.$reach());
  const scratch = readArea(source, read);
  const { pixels } = scratch;
  const within = {
    left: -read.left,
    top: -read.top,
    right: source.width - read.left,
    bottom: source.height - read.top,
  };
  filter.$apply(imageOf(scratch), 1, within);
  for (let i = 0; i < pixels.length; i++) pixels[i] = toPixel(swapRedAndBlue(pixels[i]), target.transparent);
  replacePixels(shifted(scratch, target, clip(wholeArea(target), written, dx, dy), read.left + dx, read.top + dy));
}
