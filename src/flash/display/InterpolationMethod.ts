/** The colour space in which a gradient's colours are mixed. */
export const InterpolationMethod = { RGB: "rgb", LINEAR_RGB: "linearRGB" } as const;
export type InterpolationMethod = (typeof InterpolationMethod)[keyof typeof InterpolationMethod];
