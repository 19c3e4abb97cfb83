/** Whether text is italic. */
export const FontPosture = { ITALIC: "italic", NORMAL: "normal" } as const;
export type FontPosture = (typeof FontPosture)[keyof typeof FontPosture];
