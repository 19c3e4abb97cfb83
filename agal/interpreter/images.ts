import type { Vector4 } from "./arithmetic.ts";

/** Red, green, blue and alpha, top row first, as in an ImageData. Byte arrays hold 0 to 255, all others 0 to 1. */
export interface PixelArray {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

/** A BitmapData. Its colours are premultiplied, as `uploadFromBitmapData` leaves them. */
export interface BitmapLike {
  readonly width: number;
  readonly height: number;
  getPixel32(x: number, y: number): number;
}

export type TextureImage = PixelArray | BitmapLike;

/** One image, or mip levels from the largest down. */
export type MipChain = TextureImage | readonly TextureImage[];

export function levelsOf(chain: MipChain): readonly TextureImage[] {
  return Array.isArray(chain) ? chain : [chain as TextureImage];
}

/** The width or height of a mip level. */
export function levelSize(size: number, level: number): number {
  return Math.max(1, size >> level);
}

function isSize(value: number): boolean {
  return Number.isInteger(value) && value > 0;
}

/** Says what is wrong with a mip chain, in words that follow its name. */
export function findChainProblem(chain: MipChain): string | undefined {
  const levels = levelsOf(chain);
  if (levels.length === 0) return "has no mip levels";
  for (const [level, image] of levels.entries()) {
    if (!isSize(image?.width) || !isSize(image.height) || !("getPixel32" in image || image.data)) {
      return "must be a function, a BitmapData, an image such as { width, height, data }, or an array of mip levels";
    }
    const { width, height } = image;
    if ("data" in image && image.data.length !== width * height * 4) {
      return `is ${width}x${height}, so its data needs ${width * height * 4} numbers, not ${image.data.length}`;
    }
    const expected = `${levelSize(levels[0].width, level)}x${levelSize(levels[0].height, level)}`;
    if (`${width}x${height}` !== expected) return `has a mip level ${level} of ${width}x${height}, not ${expected}`;
  }
}

export function readTexel(image: TextureImage, x: number, y: number): Vector4 {
  if ("getPixel32" in image) {
    const color = image.getPixel32(x, y);
    const alpha = (color >>> 24) / 255;
    const channel = (shift: number): number => Math.round(((color >> shift) & 0xff) * alpha) / 255;
    return [channel(16), channel(8), channel(0), alpha];
  }
  const { data, width } = image;
  const at = (y * width + x) * 4;
  // Not instanceof: under jsdom, an array may come from another realm.
  const scale = (data as Partial<Uint8Array>).BYTES_PER_ELEMENT === 1 ? 255 : 1;
  return [data[at] / scale, data[at + 1] / scale, data[at + 2] / scale, data[at + 3] / scale];
}
