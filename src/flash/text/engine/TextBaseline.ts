/** The heights that a line of text is aligned by. */
export const TextBaseline = {
  ASCENT: "ascent",
  DESCENT: "descent",
  IDEOGRAPHIC_BOTTOM: "ideographicBottom",
  IDEOGRAPHIC_CENTER: "ideographicCenter",
  IDEOGRAPHIC_TOP: "ideographicTop",
  ROMAN: "roman",
  USE_DOMINANT_BASELINE: "useDominantBaseline",
} as const;
export type TextBaseline = (typeof TextBaseline)[keyof typeof TextBaseline];
