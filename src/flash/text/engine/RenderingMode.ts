/** For `FontDescription.renderingMode`. */
export const RenderingMode = { CFF: "cff", NORMAL: "normal" } as const;
export type RenderingMode = (typeof RenderingMode)[keyof typeof RenderingMode];
