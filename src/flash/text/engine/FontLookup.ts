/** Where a font is looked for. */
export const FontLookup = { DEVICE: "device", EMBEDDED_CFF: "embeddedCFF" } as const;
export type FontLookup = (typeof FontLookup)[keyof typeof FontLookup];
