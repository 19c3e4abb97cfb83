/** How a picture mixes with what is below it. ALPHA and ERASE need a parent that is a LAYER. */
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
  SHADER: "shader",
  SUBTRACT: "subtract",
} as const;
export type BlendMode = (typeof BlendMode)[keyof typeof BlendMode];
