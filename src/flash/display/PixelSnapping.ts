/** When a Bitmap is moved to the nearest whole pixel. */
export const PixelSnapping = { ALWAYS: "always", AUTO: "auto", NEVER: "never" } as const;
export type PixelSnapping = (typeof PixelSnapping)[keyof typeof PixelSnapping];
