/** Where a font comes from. */
export const FontType = { DEVICE: "device", EMBEDDED: "embedded", EMBEDDED_CFF: "embeddedCFF" } as const;
export type FontType = (typeof FontType)[keyof typeof FontType];
