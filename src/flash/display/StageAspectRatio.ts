/** Values for AIR's `Stage.setAspectRatio`. */
export const StageAspectRatio = {
  ANY: "any",
  LANDSCAPE: "landscape",
  PORTRAIT: "portrait",
} as const;
export type StageAspectRatio = (typeof StageAspectRatio)[keyof typeof StageAspectRatio];
