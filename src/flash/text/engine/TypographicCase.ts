/** Of these, only UPPERCASE and LOWERCASE change the text. */
export const TypographicCase = {
  CAPS: "caps",
  CAPS_AND_SMALL_CAPS: "capsAndSmallCaps",
  DEFAULT: "default",
  LOWERCASE: "lowercase",
  SMALL_CAPS: "smallCaps",
  TITLE: "title",
  UPPERCASE: "uppercase",
} as const;
export type TypographicCase = (typeof TypographicCase)[keyof typeof TypographicCase];
