/** The styles of an embedded font. */
export const FontStyle = { REGULAR: "regular", BOLD: "bold", ITALIC: "italic", BOLD_ITALIC: "boldItalic" } as const;
export type FontStyle = (typeof FontStyle)[keyof typeof FontStyle];
