import { constants, inflateSync } from "node:zlib";
import { encode } from "fast-png";
import type { BitmapSymbol } from "../../art/format.ts";
import type { Reader } from "../Reader.ts";
import type { Source } from "./Source.ts";

const [PALETTE, RGB15, RGB32] = [3, 4, 5];
const [START_OF_IMAGE, END_OF_IMAGE, START_OF_SCAN] = [0xd8, 0xd9, 0xda];

/** Flash shows what there is of a short stream, and ignores the rest of a long one. */
function inflate(reader: Reader, source: Source, size: number): Uint8Array {
  source.spend(size);
  const bytes = new Uint8Array(size);
  try {
    const options = { maxOutputLength: 2 * size + 2 ** 16, finishFlush: constants.Z_SYNC_FLUSH };
    bytes.set(inflateSync(reader.bytes(), options).subarray(0, size));
  } catch {
    reader.fail("its pixels cannot be unpacked");
  }
  return bytes;
}

export function readLossless(reader: Reader, source: Source, hasAlpha: boolean): BitmapSymbol {
  // An image file cannot be without pixels, as a symbol can.
  const [format, width, height] = [reader.u8(), reader.u16() || 1, reader.u16() || 1];
  if (![PALETTE, RGB15, RGB32].includes(format)) reader.fail(`there is no pixel format ${format}`);
  const channels = hasAlpha ? 4 : 3;
  const paletteSize = format === PALETTE ? (reader.u8() + 1) * channels : 0;
  const pixelSize = 2 ** (format - PALETTE);
  const rowSize = (width * pixelSize + 3) & ~3;
  source.spend(width * height * (4 - pixelSize));
  const bytes = inflate(reader, source, paletteSize + rowSize * height);

  const data = new Uint8Array(width * height * channels);
  let next = 0;
  const put = (red: number, green: number, blue: number, alpha: number): void => {
    // A SWF's colours are premultiplied, and a PNG's are not.
    const scale = !hasAlpha ? 1 : alpha && 255 / alpha;
    data[next++] = Math.min(red * scale + 0.5, 255);
    data[next++] = Math.min(green * scale + 0.5, 255);
    data[next++] = Math.min(blue * scale + 0.5, 255);
    if (hasAlpha) data[next++] = alpha;
  };
  const palette = bytes.subarray(0, paletteSize);
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = paletteSize + y * rowSize; x < width; x++, at += pixelSize) {
      if (format === RGB32) put(bytes[at + 1], bytes[at + 2], bytes[at + 3], bytes[at]);
      else if (format === PALETTE) {
        const entry = bytes[at] * channels;
        put(palette[entry], palette[entry + 1], palette[entry + 2], palette[entry + 3]);
      } else {
        const word = (bytes[at] << 8) | bytes[at + 1];
        put(widen(word >> 10), widen(word >> 5), widen(word), 255);
      }
    }
  }
  const file = source.addFile(".png", encode({ width, height, data, channels }));
  return { kind: "bitmap", file, transparent: hasAlpha };
}

const widen = (fiveBits: number): number => ((fiveBits & 31) * 255) / 31;

/** Version 1 shares its tables with the file's other JPEGs. The later ones may hold a PNG or a GIF after all. */
export function readJpeg(reader: Reader, source: Source, version: number): BitmapSymbol {
  const size = version > 2 ? reader.u32() : undefined;
  if (version === 4) reader.skip(2);
  const image = reader.bytes(size);
  const other = { 137: ".png", 71: ".gif" }[image[0]];
  if (other) return { kind: "bitmap", file: source.addFile(other, image), transparent: true };

  const tables = (version === 1 && source.jpegTables) || new Uint8Array();
  source.spend(tables.length);
  const { bytes, width, height } = mendJpeg(Buffer.concat([tables, image]), reader);
  const file = source.addFile(".jpg", bytes);
  if (reader.remaining === 0) return { kind: "bitmap", file, transparent: false };
  const data = inflate(reader, source, width * height);
  const alpha = source.addFile("-alpha.png", encode({ width, height, data, channels: 1 }));
  return { kind: "bitmap", file, transparent: true, alpha };
}

/** Flash's tools wrote the tables and the picture as two images, end to end, which a browser does not accept. */
function mendJpeg(jpeg: Buffer, reader: Reader): { bytes: Uint8Array; width: number; height: number } {
  const segments = [Buffer.of(0xff, START_OF_IMAGE)];
  let [at, width, height] = [0, 0, 0];
  for (;;) {
    if (jpeg[at] !== 0xff || at + 9 > jpeg.length) reader.fail("it is not a JPEG, PNG or GIF");
    const marker = jpeg[at + 1];
    if (marker === START_OF_SCAN) break;
    if (marker === 0xff) at++;
    else if (marker === START_OF_IMAGE || marker === END_OF_IMAGE) at += 2;
    else {
      if (marker >= 0xc0 && marker <= 0xc2) [height, width] = [jpeg.readUInt16BE(at + 5), jpeg.readUInt16BE(at + 7)];
      const end = at + 2 + jpeg.readUInt16BE(at + 2);
      // Flash ignores Exif, by which a browser would turn the picture.
      if (marker !== 0xe1) segments.push(jpeg.subarray(at, end) as Buffer<ArrayBuffer>);
      at = end;
    }
  }
  if (width * height === 0) reader.fail("it has no pixels");
  return { bytes: Buffer.concat([...segments, jpeg.subarray(at)]), width, height };
}
