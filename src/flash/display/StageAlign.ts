/** The edges of the view that the stage keeps to. With none, it is centred. */
export const StageAlign = {
  TOP: "T",
  BOTTOM: "B",
  LEFT: "L",
  RIGHT: "R",
  TOP_LEFT: "TL",
  TOP_RIGHT: "TR",
  BOTTOM_LEFT: "BL",
  BOTTOM_RIGHT: "BR",
} as const;
export type StageAlign = (typeof StageAlign)[keyof typeof StageAlign];
