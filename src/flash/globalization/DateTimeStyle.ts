/** How much a DateTimeFormatter says of the date, or of the time. */
export const DateTimeStyle = {
  CUSTOM: "custom",
  LONG: "long",
  MEDIUM: "medium",
  NONE: "none",
  SHORT: "short",
} as const;
export type DateTimeStyle = (typeof DateTimeStyle)[keyof typeof DateTimeStyle];
