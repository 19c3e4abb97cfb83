/** How the stage is fitted to a view of another size. */
export const StageScaleMode = {
  SHOW_ALL: "showAll",
  EXACT_FIT: "exactFit",
  NO_BORDER: "noBorder",
  NO_SCALE: "noScale",
} as const;
export type StageScaleMode = (typeof StageScaleMode)[keyof typeof StageScaleMode];
