/** For `ElementFormat.digitCase`. */
export const DigitCase = { DEFAULT: "default", LINING: "lining", OLD_STYLE: "oldStyle" } as const;
export type DigitCase = (typeof DigitCase)[keyof typeof DigitCase];
