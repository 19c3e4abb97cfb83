/** The alignment of a paragraph. */
export const TextFormatAlign = { LEFT: "left", CENTER: "center", RIGHT: "right", JUSTIFY: "justify" } as const;
export type TextFormatAlign = (typeof TextFormatAlign)[keyof typeof TextFormatAlign];
