/** How long the names of months and weekdays are. */
export const DateTimeNameStyle = {
  FULL: "full",
  LONG_ABBREVIATION: "longAbbreviation",
  SHORT_ABBREVIATION: "shortAbbreviation",
} as const;
export type DateTimeNameStyle = (typeof DateTimeNameStyle)[keyof typeof DateTimeNameStyle];
