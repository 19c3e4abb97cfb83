/** The channels of a BitmapData. Add them with `|` where a method takes several. */
export const BitmapDataChannel = {
  RED: 1,
  GREEN: 2,
  BLUE: 4,
  ALPHA: 8,
} as const;

export type BitmapDataChannel = (typeof BitmapDataChannel)[keyof typeof BitmapDataChannel];
