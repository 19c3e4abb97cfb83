/** A hint at how often a buffer will be uploaded. */
export const Context3DBufferUsage = {
  STATIC_DRAW: "staticDraw",
  DYNAMIC_DRAW: "dynamicDraw",
} as const;

export type Context3DBufferUsage = (typeof Context3DBufferUsage)[keyof typeof Context3DBufferUsage];
