export const AtfFormat = {
  RGB: 0,
  RGBA: 1,
  COMPRESSED: 2,
  RAW_COMPRESSED: 3,
  COMPRESSED_ALPHA: 4,
  RAW_COMPRESSED_ALPHA: 5,
  LOSSY: 12,
  LOSSY_ALPHA: 13,
} as const;
