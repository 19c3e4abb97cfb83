/** The depth and stencil tests. The incoming value is on the left, the stored one on the right. */
export const Context3DCompareMode = {
  ALWAYS: "always",
  NEVER: "never",
  EQUAL: "equal",
  NOT_EQUAL: "notEqual",
  LESS: "less",
  LESS_EQUAL: "lessEqual",
  GREATER: "greater",
  GREATER_EQUAL: "greaterEqual",
} as const;

export type Context3DCompareMode = (typeof Context3DCompareMode)[keyof typeof Context3DCompareMode];
