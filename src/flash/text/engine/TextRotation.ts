/** How lines or glyphs are turned. */
export const TextRotation = {
  AUTO: "auto",
  ROTATE_0: "rotate0",
  ROTATE_90: "rotate90",
  ROTATE_180: "rotate180",
  ROTATE_270: "rotate270",
} as const;
export type TextRotation = (typeof TextRotation)[keyof typeof TextRotation];
