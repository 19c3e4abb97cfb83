/** What a draw does to the stencil buffer. */
export const Context3DStencilAction = {
  KEEP: "keep",
  ZERO: "zero",
  SET: "set",
  INVERT: "invert",
  INCREMENT_SATURATE: "incrementSaturate",
  DECREMENT_SATURATE: "decrementSaturate",
  INCREMENT_WRAP: "incrementWrap",
  DECREMENT_WRAP: "decrementWrap",
} as const;

export type Context3DStencilAction = (typeof Context3DStencilAction)[keyof typeof Context3DStencilAction];
