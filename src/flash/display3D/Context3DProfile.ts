/** The levels of capability, lowest first. `enhanced` has the limits of `standardExtended`. */
export const Context3DProfile = {
  BASELINE_CONSTRAINED: "baselineConstrained",
  BASELINE: "baseline",
  BASELINE_EXTENDED: "baselineExtended",
  STANDARD_CONSTRAINED: "standardConstrained",
  STANDARD: "standard",
  STANDARD_EXTENDED: "standardExtended",
  ENHANCED: "enhanced",
} as const;

export type Context3DProfile = (typeof Context3DProfile)[keyof typeof Context3DProfile];
