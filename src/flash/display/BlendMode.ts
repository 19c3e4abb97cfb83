/** How a display object mixes with those below it. A canvas has no counterpart to Flash's invert, shader and subtract. */
export const BlendMode = {
  NORMAL: "normal",
  LAYER: "layer",
  ADD: "add",
  ALPHA: "alpha",
  DARKEN: "darken",
  DIFFERENCE: "difference",
  ERASE: "erase",
  HARDLIGHT: "hardlight",
  LIGHTEN: "lighten",
  MULTIPLY: "multiply",
  OVERLAY: "overlay",
  SCREEN: "screen",
} as const;
export type BlendMode = (typeof BlendMode)[keyof typeof BlendMode];
