/** Values for `Stage.quality`. */
export const StageQuality = {
  LOW: "low",
  MEDIUM: "medium",
  HIGH: "high",
  BEST: "best",
  HIGH_8X8: "8x8",
  HIGH_8X8_LINEAR: "8x8linear",
  HIGH_16X16: "16x16",
  HIGH_16X16_LINEAR: "16x16linear",
} as const;
export type StageQuality = (typeof StageQuality)[keyof typeof StageQuality];
