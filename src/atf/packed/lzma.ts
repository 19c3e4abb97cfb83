import { compress, decompress } from "lzma1";
import type { LzmaCodec } from "../codecs.ts";

const HEADER_SIZE = 13;

export const lzma: LzmaCodec = {
  compress: (bytes) => compress(bytes),

  decompress(properties, stream, size) {
    // The first byte is (pb * 5 + lp) * 9 + lc. The decoder's tables grow as 2^(lc + lp), and it misreads a top bit.
    const [model] = properties;
    if (stream.length === 0 || model > 127 || (model % 9) + (Math.floor(model / 9) % 5) > 4) {
      throw new Error("the LZMA header is corrupt");
    }
    if (size === 0) return new Uint8Array(0);
    const file = new Uint8Array(HEADER_SIZE + stream.length);
    file.set(properties);
    file.set(stream, HEADER_SIZE);
    const header = new DataView(file.buffer);
    // The decoder allocates whatever dictionary it is told to, and none need be larger than the result.
    header.setUint32(1, Math.min(header.getUint32(1, true), size), true);
    header.setUint32(5, size, true);
    const bytes = decompress(file);
    // The decoder runs on past the end of a stream that is cut off, in long matches that overshoot the size.
    if (bytes.length !== size) throw new Error("the LZMA data is corrupt or cut off");
    return bytes;
  },
};
