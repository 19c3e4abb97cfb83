/** Whether a TextLine still matches its block's text. */
export const TextLineValidity = {
  INVALID: "invalid",
  POSSIBLY_INVALID: "possiblyInvalid",
  STATIC: "static",
  VALID: "valid",
} as const;
export type TextLineValidity = (typeof TextLineValidity)[keyof typeof TextLineValidity];
