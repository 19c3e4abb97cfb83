import { AtfFormat } from "../format.ts";
import { blockCount, blocksAlong, blocksIn, type Size, type Texels } from "../level.ts";
import { decodeEtc, decodeEtc1WithAlpha } from "./etc.ts";
import type { JpegXrDecoder } from "./jpeg-xr.ts";
import { PixelFormat } from "./jpeg-xr-header.ts";
import { lzma } from "./lzma.ts";

const NO_USABLE_RECORDS = "it has no DXT or ETC data that Molehill reads. Export it again with DXT (png2atf -c d)";

/** An ATF record of LZMA has the five property bytes, and then neither a size nor an end marker. */
function unpackLzma(record: Uint8Array, size: number): Uint8Array {
  return lzma.decompress(record.subarray(0, 5), record.subarray(5), size);
}

/** Copies a run of `runLength` bytes from `source` into each block, at `offset`. */
function spread(source: Uint8Array, runLength: number, blocks: Uint8Array, blockSize: number, offset: number): void {
  for (let from = 0, to = offset; to < blocks.length; to += blockSize) {
    for (let i = 0; i < runLength; i++) blocks[to + i] = source[from++];
  }
}

/**
 * Decodes the levels that are not raw DXT. The "compressed" formats split each block in two: its indices go into an
 * LZMA record, and its two endpoints into a JPEG XR image with all the first endpoints above all the second ones.
 */
export class LevelUnpacker {
  readonly #decodeJpegXr: JpegXrDecoder;
  readonly #records: Uint8Array[];
  readonly #size: Size;

  constructor(decodeJpegXr: JpegXrDecoder, records: Uint8Array[], size: Size) {
    this.#decodeJpegXr = decodeJpegXr;
    this.#records = records;
    this.#size = size;
  }

  unpack(format: number): Texels {
    const hasDxt = this.#records[0].length > 0;
    switch (format) {
      case AtfFormat.RGB:
      case AtfFormat.RGBA:
        return { encoding: "rgba", data: this.#picture() };
      case AtfFormat.RAW_COMPRESSED:
      case AtfFormat.RAW_COMPRESSED_ALPHA:
        return { encoding: "rgba", data: this.#rawEtc(format === AtfFormat.RAW_COMPRESSED_ALPHA) };
      case AtfFormat.COMPRESSED:
        return hasDxt ? this.#splitDxt(false) : { encoding: "rgba", data: this.#splitEtc1(5, false) };
      case AtfFormat.COMPRESSED_ALPHA:
        return hasDxt ? this.#splitDxt(true) : { encoding: "rgba", data: this.#splitEtc1(7, true) };
      default:
        if (!hasDxt) throw new Error(NO_USABLE_RECORDS);
        return this.#splitDxt(format === AtfFormat.LOSSY_ALPHA);
    }
  }

  #picture(): Uint8Array {
    const { BGR, RGB, BGRA } = PixelFormat;
    const { format, bytes } = this.#decodeJpegXr(this.#records[0], this.#size, [BGR, RGB, BGRA]);
    const step = format === BGRA ? 4 : 3;
    const red = format === RGB ? 0 : 2;
    const rgba = new Uint8Array(4 * this.#size.width * this.#size.height);
    for (let from = 0, to = 0; to < rgba.length; from += step, to += 4) {
      rgba[to] = bytes[from + red];
      rgba[to + 1] = bytes[from + 1];
      rgba[to + 2] = bytes[from + 2 - red];
      rgba[to + 3] = format === BGRA ? bytes[from + 3] : 255;
    }
    return rgba;
  }

  #rawEtc(alpha: boolean): Uint8Array {
    const [, , etc1, etc2] = this.#records;
    const bytesPerBlock = alpha ? 16 : 8;
    if (etc2?.length) return decodeEtc(blocksIn(etc2, this.#size, bytesPerBlock), this.#size, alpha);
    if (etc1.length) return this.#decodeEtc1(blocksIn(etc1, this.#size, bytesPerBlock), alpha);
    throw new Error(NO_USABLE_RECORDS);
  }

  #decodeEtc1(blocks: Uint8Array, alpha: boolean): Uint8Array {
    return alpha ? decodeEtc1WithAlpha(blocks, this.#size) : decodeEtc(blocks, this.#size, false);
  }

  /** The first and the second endpoints of each block of `images` images. */
  #endpoints(record: number, format: PixelFormat, images: number = 1): [Uint8Array, Uint8Array] {
    const size = { width: blocksAlong(this.#size.width), height: 2 * images * blocksAlong(this.#size.height) };
    const { bytes } = this.#decodeJpegXr(this.#records[record], size, [format]);
    return [bytes.subarray(0, bytes.length / 2), bytes.subarray(bytes.length / 2)];
  }

  #splitDxt(alpha: boolean): Texels {
    const count = blockCount(this.#size);
    const blockSize = alpha ? 16 : 8;
    const data = new Uint8Array(count * blockSize);
    // Each eight bytes, of alpha or of colour, are two endpoints and then indices.
    const join = (record: number, format: PixelFormat, endpointSize: number, offset: number): void => {
      const [first, second] = this.#endpoints(record + 1, format);
      const indexSize = 8 - 2 * endpointSize;
      spread(first, endpointSize, data, blockSize, offset);
      spread(second, endpointSize, data, blockSize, offset + endpointSize);
      spread(
        unpackLzma(this.#records[record], count * indexSize),
        indexSize,
        data,
        blockSize,
        offset + 2 * endpointSize,
      );
    };
    if (alpha) join(0, PixelFormat.GRAY, 1, 0);
    join(alpha ? 2 : 0, PixelFormat.BGR565, 2, blockSize - 8);
    return { encoding: alpha ? "dxt5" : "dxt1", data };
  }

  #splitEtc1(record: number, alpha: boolean): Uint8Array {
    if (this.#records[record].length === 0) throw new Error(NO_USABLE_RECORDS);
    const images = alpha ? 2 : 1;
    const count = images * blockCount(this.#size);
    const [first, second] = this.#endpoints(record + 2, PixelFormat.BGR555, images);
    const blocks = new Uint8Array(8 * count);
    spread(unpackLzma(this.#records[record], count), 1, blocks, 8, 3);
    spread(unpackLzma(this.#records[record + 1], 4 * count), 4, blocks, 8, 4);
    for (let block = 0; block < count; block++) {
      const differential = blocks[8 * block + 3] & 2;
      for (let channel = 0; channel < 3; channel++) {
        const a = channelOf555(first, block, channel);
        const b = channelOf555(second, block, channel);
        blocks[8 * block + channel] = differential ? (a << 3) | ((b - a) & 7) : ((a >> 1) << 4) | (b >> 1);
      }
    }
    return this.#decodeEtc1(blocks, alpha);
  }
}

/** Red, green or blue (0 to 2) of a little-endian RGB555 pixel. */
function channelOf555(image: Uint8Array, pixel: number, channel: number): number {
  return ((image[2 * pixel] | (image[2 * pixel + 1] << 8)) >> (10 - 5 * channel)) & 31;
}
