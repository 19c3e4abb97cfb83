/** How a paragraph lies between its margins. */
export const TextFormatAlign = {
  LEFT: "left",
  CENTER: "center",
  RIGHT: "right",
  JUSTIFY: "justify",
  START: "start",
  END: "end",
} as const;
export type TextFormatAlign = (typeof TextFormatAlign)[keyof typeof TextFormatAlign];
