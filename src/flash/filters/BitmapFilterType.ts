/** Whether a bevel or a gradient glow lies within an object, outside it, or both. */
export const BitmapFilterType = { INNER: "inner", OUTER: "outer", FULL: "full" } as const;
export type BitmapFilterType = (typeof BitmapFilterType)[keyof typeof BitmapFilterType];
