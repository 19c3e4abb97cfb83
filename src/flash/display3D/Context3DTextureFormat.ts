/** How a texture stores its texels. */
export const Context3DTextureFormat = {
  BGRA: "bgra",
  BGRA_PACKED: "bgraPacked4444",
  BGR_PACKED: "bgrPacked565",
  COMPRESSED: "compressed",
  COMPRESSED_ALPHA: "compressedAlpha",
  RGBA_HALF_FLOAT: "rgbaHalfFloat",
} as const;

export type Context3DTextureFormat = (typeof Context3DTextureFormat)[keyof typeof Context3DTextureFormat];
