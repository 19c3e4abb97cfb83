import type { Size, Texels } from "./level.ts";

export interface LzmaCodec {
  /** Gives a `.lzma` file: five bytes of properties, the size in eight, then the stream. */
  compress(bytes: Uint8Array): Uint8Array;
  /** Gives exactly `size` bytes, or throws. */
  decompress(properties: Uint8Array, stream: Uint8Array, size: number): Uint8Array;
}

export interface Codecs {
  lzma: LzmaCodec;
  /** Decodes the records of a level that has no raw DXT. */
  unpackLevel(format: number, records: Uint8Array[], size: Size): Texels;
}

/** What `import "molehill/atf"` adds. It is too large for the core. */
export const codecs: Partial<Codecs> = {};
