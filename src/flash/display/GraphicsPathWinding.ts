/** Which parts of a path that crosses itself are filled. */
export const GraphicsPathWinding = { EVEN_ODD: "evenOdd", NON_ZERO: "nonZero" } as const;
export type GraphicsPathWinding = (typeof GraphicsPathWinding)[keyof typeof GraphicsPathWinding];
