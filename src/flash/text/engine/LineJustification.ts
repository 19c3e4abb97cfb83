/** Which lines are stretched to their full width. */
export const LineJustification = {
  ALL_BUT_LAST: "allButLast",
  ALL_BUT_MANDATORY_BREAK: "allButMandatoryBreak",
  ALL_INCLUDING_LAST: "allIncludingLast",
  UNJUSTIFIED: "unjustified",
} as const;
export type LineJustification = (typeof LineJustification)[keyof typeof LineJustification];
