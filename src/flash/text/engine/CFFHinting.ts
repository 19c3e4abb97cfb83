/** For `FontDescription.cffHinting`. */
export const CFFHinting = { HORIZONTAL_STEM: "horizontalStem", NONE: "none" } as const;
export type CFFHinting = (typeof CFFHinting)[keyof typeof CFFHinting];
