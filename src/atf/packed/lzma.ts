/// <reference path="./js-lzma.d.ts" />
// lzma1's own decoder refuses pb 3 and 4, and invents bytes for a stream that is cut off.
import LZMA from "js-lzma";
import { compress } from "lzma1";
import type { LzmaCodec } from "../codecs.ts";

/** The largest that any preset of an LZMA tool uses. */
const LARGEST_DICTIONARY = 64 * 2 ** 20;

function reader(bytes: Uint8Array): { readByte(): number } {
  let at = 0;
  return {
    readByte() {
      if (at === bytes.length) throw new Error("the LZMA data is cut off");
      return bytes[at++];
    },
  };
}

export const lzma: LzmaCodec = {
  compress: (bytes) => compress(bytes),

  decompress(properties, stream, size) {
    if (properties.length < 5) throw new Error("the LZMA header is cut off");
    const header = Uint8Array.from(properties);
    const view = new DataView(header.buffer);
    // Encoders take 4 KiB for any smaller dictionary.
    view.setUint32(1, Math.min(Math.max(view.getUint32(1, true), 4096), LARGEST_DICTIONARY), true);

    const bytes = new Uint8Array(size);
    let length = 0;
    const writeByte = (byte: number): void => {
      bytes[length++] = byte;
    };
    try {
      if (size > 0) LZMA.decompress(reader(header), reader(stream), { writeByte }, size);
    } catch (problem) {
      if (typeof problem !== "string") throw problem;
      length = -1;
    }
    if (length !== size) throw new Error("the LZMA data is corrupt");
    return bytes;
  },
};
