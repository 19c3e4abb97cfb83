import type { Size } from "../level.ts";

/** The last byte of the GUID of each pixel format that ATF uses. */
export const PixelFormat = { GRAY: 0x08, BGR555: 0x09, BGR565: 0x0a, BGR: 0x0c, RGB: 0x0d, BGRA: 0x0f } as const;
export type PixelFormat = (typeof PixelFormat)[keyof typeof PixelFormat];

const FILE_SIGNATURE = 0x4949bc01;
const PIXEL_FORMAT_TAG = 0xbc01;
const IMAGE_OFFSET_TAG = 0xbcc0;
const ALPHA_OFFSET_TAG = 0xbcc2;
/** These are all that ATF needs. The decoder allocates by what some others (the descriptive ones) claim. */
const KNOWN_TAGS = { first: PIXEL_FORMAT_TAG, last: 0xbcff };

const TILED = 0x80;
const SHORT_HEADER = 0x80;
const MACROBLOCK = 16;

/** The decoder sizes its buffers from the code stream's own header, whatever the container says. */
function checkCodeStream(view: DataView, start: number, { width, height }: Size): void {
  const short = (view.getUint8(start + 10) & SHORT_HEADER) !== 0;
  const side = (i: number): number =>
    1 + (short ? view.getUint16(start + 12 + 2 * i) : view.getUint32(start + 12 + 4 * i));
  if (side(0) !== width || side(1) !== height) {
    throw new Error(`a JPEG XR image is ${side(0)} x ${side(1)}, not ${width} x ${height}`);
  }
  const tiles = view.getUint8(start + 9) & TILED ? view.getUint32(start + (short ? 16 : 20)) >>> 8 : 0;
  if ((tiles >> 12) * MACROBLOCK >= width || (tiles & 0xfff) * MACROBLOCK >= height) {
    throw new Error("a JPEG XR image has more tiles than blocks");
  }
}

function checkHeaders(file: Uint8Array, size: Size, formats: readonly PixelFormat[]): PixelFormat {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  if (file.length < 8 || view.getUint32(0) !== FILE_SIGNATURE) throw new Error("a record is not JPEG XR");
  const directory = view.getUint32(4, true);
  const values = new Map<number, number>();
  for (let i = 0; i < view.getUint16(directory, true); i++) {
    const entry = directory + 2 + 12 * i;
    const tag = view.getUint16(entry, true);
    const expected = tag >= KNOWN_TAGS.first && tag <= KNOWN_TAGS.last && !values.has(tag);
    if (!expected) throw new Error(`a JPEG XR image has the unexpected tag 0x${tag.toString(16)}`);
    values.set(tag, view.getUint32(entry + 8, true));
  }
  checkCodeStream(view, values.get(IMAGE_OFFSET_TAG) ?? 0, size);
  const alphaStart = values.get(ALPHA_OFFSET_TAG);
  if (alphaStart) checkCodeStream(view, alphaStart, size);
  const found = view.getUint8((values.get(PIXEL_FORMAT_TAG) ?? 0) + 15);
  const format = formats.find((candidate) => candidate === found);
  if (!format) throw new Error("a JPEG XR image has the wrong pixel format");
  return format;
}

/** Refuses an image that is not of the expected size and one of `formats`, before any memory is spent on it. */
export function checkJpegXr(file: Uint8Array, size: Size, formats: readonly PixelFormat[]): PixelFormat {
  try {
    return checkHeaders(file, size, formats);
  } catch (cause) {
    // DataView throws this for an offset that leads outside the file.
    throw cause instanceof RangeError ? new Error("a JPEG XR header is corrupt", { cause }) : cause;
  }
}
