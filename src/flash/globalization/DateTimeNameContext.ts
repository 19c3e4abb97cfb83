/** Whether a month's name is inflected as in a date, or stands by itself. */
export const DateTimeNameContext = { FORMAT: "format", STANDALONE: "standalone" } as const;
export type DateTimeNameContext = (typeof DateTimeNameContext)[keyof typeof DateTimeNameContext];
