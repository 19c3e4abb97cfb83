/** The formats of `ByteArray.compress` and `uncompress`. */
export const CompressionAlgorithm = {
  /** Raw DEFLATE, with no header or checksum. */
  DEFLATE: "deflate",
  /** Needs `import "molehill/atf"`, which brings the LZMA codec. */
  LZMA: "lzma",
  ZLIB: "zlib",
} as const;

export type CompressionAlgorithm = (typeof CompressionAlgorithm)[keyof typeof CompressionAlgorithm];
