/** Values for AIR's `Stage.orientation`. */
export const StageOrientation = {
  DEFAULT: "default",
  ROTATED_LEFT: "rotatedLeft",
  ROTATED_RIGHT: "rotatedRight",
  UPSIDE_DOWN: "upsideDown",
  UNKNOWN: "unknown",
} as const;
export type StageOrientation = (typeof StageOrientation)[keyof typeof StageOrientation];
