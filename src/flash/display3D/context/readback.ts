import { requireArgument, wrongType } from "../../../as3/errors.ts";
import type { BitmapData } from "../../display/BitmapData.ts";
import type { Point } from "../../geom/Point.ts";
import type { Rectangle } from "../../geom/Rectangle.ts";
import { stage3DError } from "../errors.ts";
import type { Core } from "./Core.ts";

const isWithin = (value: number, size: number): boolean => value >= 0 && value < size;

/** Copies the back buffer, or part of it, unscaled and clipped. Other pixels of the bitmap are left alone. */
export function readBackBuffer(core: Core, bitmap: BitmapData, from: Rectangle | null, to: Point | null): void {
  requireArgument(bitmap, "destination");
  if (!bitmap.$pixels) throw wrongType(bitmap, "flash.display.BitmapData");
  const destination = bitmap.$pixels();
  const texture = core.readableBackBuffer();
  if (!texture) return;
  const source = from ?? { x: 0, y: 0, width: texture.width, height: texture.height };
  const corner = to ?? { x: 0, y: 0 };
  if (
    !isWithin(source.x, texture.width) ||
    !isWithin(source.y, texture.height) ||
    Number.isNaN(source.width + source.height)
  ) {
    throw stage3DError(3802, `srcRect is ${from}, and the back buffer is ${texture.width}x${texture.height}.`);
  }
  if (!isWithin(corner.x, bitmap.width) || !isWithin(corner.y, bitmap.height)) {
    throw stage3DError(3802, `destPoint is ${to}, and the bitmap is ${bitmap.width}x${bitmap.height}.`);
  }
  const [x, y, left, top] = [source.x, source.y, corner.x, corner.y].map(Math.floor);
  const width = Math.floor(Math.min(source.width, texture.width - x, bitmap.width - left));
  const height = Math.floor(Math.min(source.height, texture.height - y, bitmap.height - top));
  if (width <= 0 || height <= 0) return;

  const region = destination.subarray((top * bitmap.width + left) * 4);
  core.device.copier.read(texture, 0, { x, y, width, height }, region, bitmap.width);
  const words = new Int32Array(region.buffer, region.byteOffset, region.length / 4);
  const fixAlpha = bitmap.transparent ? raiseAlpha : makeOpaque;
  for (let row = 0; row < height; row++) fixAlpha(words, row * bitmap.width, row * bitmap.width + width);
  bitmap.$version++;
}

/** Flash takes the colours as premultiplied already, and raises alpha where it is too low for that to be so. */
function raiseAlpha(words: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at++) {
    const word = words[at];
    if (word >>> 24 === 255) continue;
    const alpha = Math.max(word >>> 24, word & 255, (word >> 8) & 255, (word >> 16) & 255);
    words[at] = (word & 0xffffff) | (alpha << 24);
  }
}

function makeOpaque(words: Int32Array, start: number, end: number): void {
  for (let at = start; at < end; at++) words[at] |= 255 << 24;
}
