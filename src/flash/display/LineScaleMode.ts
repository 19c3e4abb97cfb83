/** Which of its object's scales a line's thickness follows. */
export const LineScaleMode = {
  NORMAL: "normal",
  NONE: "none",
  HORIZONTAL: "horizontal",
  VERTICAL: "vertical",
} as const;
export type LineScaleMode = (typeof LineScaleMode)[keyof typeof LineScaleMode];
