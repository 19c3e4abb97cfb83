/** For `ElementFormat.ligatureLevel`. */
export const LigatureLevel = {
  COMMON: "common",
  EXOTIC: "exotic",
  MINIMUM: "minimum",
  NONE: "none",
  UNCOMMON: "uncommon",
} as const;
export type LigatureLevel = (typeof LigatureLevel)[keyof typeof LigatureLevel];
