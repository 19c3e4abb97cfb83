/** The edge that stays in place when a TextField fits itself to its text. */
export const TextFieldAutoSize = { NONE: "none", LEFT: "left", CENTER: "center", RIGHT: "right" } as const;
export type TextFieldAutoSize = (typeof TextFieldAutoSize)[keyof typeof TextFieldAutoSize];
