/** What `setBlendFactors` multiplies the source and destination colours by. */
export const Context3DBlendFactor = {
  ZERO: "zero",
  ONE: "one",
  SOURCE_COLOR: "sourceColor",
  SOURCE_ALPHA: "sourceAlpha",
  DESTINATION_COLOR: "destinationColor",
  DESTINATION_ALPHA: "destinationAlpha",
  ONE_MINUS_SOURCE_COLOR: "oneMinusSourceColor",
  ONE_MINUS_SOURCE_ALPHA: "oneMinusSourceAlpha",
  ONE_MINUS_DESTINATION_COLOR: "oneMinusDestinationColor",
  ONE_MINUS_DESTINATION_ALPHA: "oneMinusDestinationAlpha",
} as const;

export type Context3DBlendFactor = (typeof Context3DBlendFactor)[keyof typeof Context3DBlendFactor];
