/** Which triangles `Graphics.drawTriangles` leaves out. POSITIVE is those whose corners run clockwise. */
export const TriangleCulling = { NONE: "none", POSITIVE: "positive", NEGATIVE: "negative" } as const;
export type TriangleCulling = (typeof TriangleCulling)[keyof typeof TriangleCulling];
