import type { BlendMode } from "../BlendMode.ts";

/** A canvas has no counterpart to the other two. */
export type CanvasBlendMode = Exclude<BlendMode, "invert" | "subtract">;

export const COMPOSITING: Readonly<Record<CanvasBlendMode, GlobalCompositeOperation>> = {
  normal: "source-over",
  layer: "source-over",
  add: "lighter",
  alpha: "destination-in",
  darken: "darken",
  difference: "difference",
  erase: "destination-out",
  hardlight: "hard-light",
  lighten: "lighten",
  multiply: "multiply",
  overlay: "overlay",
  screen: "screen",
};
