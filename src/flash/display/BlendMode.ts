/** How a picture mixes with what is below it. INVERT and SUBTRACT are for `BitmapData.draw` only. */
export const BlendMode = {
  NORMAL: "normal",
  LAYER: "layer",
  ADD: "add",
  ALPHA: "alpha",
  DARKEN: "darken",
  DIFFERENCE: "difference",
  ERASE: "erase",
  HARDLIGHT: "hardlight",
  INVERT: "invert",
  LIGHTEN: "lighten",
  MULTIPLY: "multiply",
  OVERLAY: "overlay",
  SCREEN: "screen",
  SUBTRACT: "subtract",
} as const;
export type BlendMode = (typeof BlendMode)[keyof typeof BlendMode];
