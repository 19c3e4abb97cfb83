/** How a sampler blends texels. */
export const Context3DTextureFilter = {
  NEAREST: "nearest",
  LINEAR: "linear",
  ANISOTROPIC2X: "anisotropic2x",
  ANISOTROPIC4X: "anisotropic4x",
  ANISOTROPIC8X: "anisotropic8x",
  ANISOTROPIC16X: "anisotropic16x",
} as const;

export type Context3DTextureFilter = (typeof Context3DTextureFilter)[keyof typeof Context3DTextureFilter];
