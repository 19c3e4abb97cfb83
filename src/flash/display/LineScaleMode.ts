/** Whether a line grows thicker with its object. */
export const LineScaleMode = { NORMAL: "normal", NONE: "none" } as const;
export type LineScaleMode = (typeof LineScaleMode)[keyof typeof LineScaleMode];
