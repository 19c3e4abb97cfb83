/** For `ElementFormat.digitWidth`. */
export const DigitWidth = { DEFAULT: "default", PROPORTIONAL: "proportional", TABULAR: "tabular" } as const;
export type DigitWidth = (typeof DigitWidth)[keyof typeof DigitWidth];
