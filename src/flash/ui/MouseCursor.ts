/** Values for `Mouse.cursor`. */
export const MouseCursor = { AUTO: "auto", ARROW: "arrow", BUTTON: "button", HAND: "hand", IBEAM: "ibeam" } as const;
export type MouseCursor = (typeof MouseCursor)[keyof typeof MouseCursor];
