/** Whether text is bold. */
export const FontWeight = { BOLD: "bold", NORMAL: "normal" } as const;
export type FontWeight = (typeof FontWeight)[keyof typeof FontWeight];
