/** Values for `LoaderContext.imageDecodingPolicy`. */
export const ImageDecodingPolicy = { ON_DEMAND: "onDemand", ON_LOAD: "onLoad" } as const;
export type ImageDecodingPolicy = (typeof ImageDecodingPolicy)[keyof typeof ImageDecodingPolicy];
