/** How a sampler picks mip levels. */
export const Context3DMipFilter = {
  MIPNONE: "mipnone",
  MIPNEAREST: "mipnearest",
  MIPLINEAR: "miplinear",
} as const;

export type Context3DMipFilter = (typeof Context3DMipFilter)[keyof typeof Context3DMipFilter];
