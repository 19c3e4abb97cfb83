/** Values for `Multitouch.inputMode`. */
export const MultitouchInputMode = { NONE: "none", TOUCH_POINT: "touchPoint" } as const;
export type MultitouchInputMode = (typeof MultitouchInputMode)[keyof typeof MultitouchInputMode];
