/** How the making of a TextLine went. */
export const TextLineCreationResult = {
  COMPLETE: "complete",
  EMERGENCY: "emergency",
  INSUFFICIENT_WIDTH: "insufficientWidth",
  SUCCESS: "success",
} as const;
export type TextLineCreationResult = (typeof TextLineCreationResult)[keyof typeof TextLineCreationResult];
