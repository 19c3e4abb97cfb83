/** Values for `Multitouch.inputMode`. GESTURE acts as NONE: no gestures are recognised. */
export const MultitouchInputMode = { NONE: "none", TOUCH_POINT: "touchPoint", GESTURE: "gesture" } as const;
export type MultitouchInputMode = (typeof MultitouchInputMode)[keyof typeof MultitouchInputMode];
