import { flashError, requireArgument } from "../../../as3/errors.ts";
import type { Rectangle } from "../../geom/Rectangle.ts";
import type { ByteArray } from "../../utils/ByteArray.ts";
import { Endian } from "../../utils/Endian.ts";
import { toArgb, toPixel } from "./color.ts";
import { type Area, clip, forEachRow, pixelCount, type Surface, wholeArea } from "./surface.ts";

// An area as a list of 0xAARRGGBB colours, row by row.

export function copyToBytes(surface: Surface, area: Area, bytes: ByteArray): void {
  requireArgument(bytes, "data");
  const { pixels } = surface;
  const first = bytes.position;
  const last = first + 4 * pixelCount(area);
  bytes.length = Math.max(bytes.length, last);
  const { buffer, byteOffset } = bytes.$bytes();
  const view = new DataView(buffer, byteOffset + first);
  const littleEndian = bytes.endian === Endian.LITTLE_ENDIAN;
  forEachRow(surface, area, (start, end, done) => {
    for (let i = start, at = 4 * done; i < end; i++, at += 4) view.setInt32(at, toArgb(pixels[i]), littleEndian);
  });
  bytes.position = last;
}

export function copyFromBytes(surface: Surface, area: Area, bytes: ByteArray): void {
  requireArgument(bytes, "inputByteArray");
  const { pixels, transparent } = surface;
  forEachRow(surface, area, (start, end) => {
    for (let i = start; i < end; i++) pixels[i] = toPixel(bytes.readInt(), transparent);
  });
}

export function toVector(surface: Surface, area: Area): number[] {
  const { pixels } = surface;
  const colors = new Array<number>(pixelCount(area));
  forEachRow(surface, area, (start, end, done) => {
    for (let i = start, at = done; i < end; i++) colors[at++] = toArgb(pixels[i]) >>> 0;
  });
  return colors;
}

export function copyFromVector(surface: Surface, rect: Rectangle, colors: ArrayLike<number>): void {
  requireArgument(rect, "rect");
  requireArgument(colors, "imputVector"); // Flash's spelling
  // setVector alone cuts off the fractions of the edges; the other methods round them.
  const [left, top, right, bottom] = [rect.left, rect.top, rect.right, rect.bottom].map(Math.trunc);
  const area = clip({ left, top, right, bottom }, wholeArea(surface));
  if (colors.length < pixelCount(area)) {
    throw flashError(2006, { hint: `rect holds ${pixelCount(area)} pixels and the vector ${colors.length}.` });
  }
  const { pixels, transparent } = surface;
  forEachRow(surface, area, (start, end, done) => {
    for (let i = start, at = done; i < end; i++) pixels[i] = toPixel(colors[at++], transparent);
  });
}
