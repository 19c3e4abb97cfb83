/** How many times a blur is applied. */
export const BitmapFilterQuality = { LOW: 1, MEDIUM: 2, HIGH: 3 } as const;
export type BitmapFilterQuality = (typeof BitmapFilterQuality)[keyof typeof BitmapFilterQuality];
