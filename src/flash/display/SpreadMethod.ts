/** How a gradient goes on past its ends. */
export const SpreadMethod = { PAD: "pad", REFLECT: "reflect", REPEAT: "repeat" } as const;
export type SpreadMethod = (typeof SpreadMethod)[keyof typeof SpreadMethod];
