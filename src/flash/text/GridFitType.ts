/** Values for `TextField.gridFitType`. */
export const GridFitType = { NONE: "none", PIXEL: "pixel", SUBPIXEL: "subpixel" } as const;
export type GridFitType = (typeof GridFitType)[keyof typeof GridFitType];
