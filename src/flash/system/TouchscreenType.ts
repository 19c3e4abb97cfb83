/** Values of `Capabilities.touchscreenType`. */
export const TouchscreenType = { FINGER: "finger", NONE: "none", STYLUS: "stylus" } as const;
export type TouchscreenType = (typeof TouchscreenType)[keyof typeof TouchscreenType];
