/** For culling and the stencil. A triangle that is clockwise on screen faces the front. */
export const Context3DTriangleFace = {
  NONE: "none",
  FRONT: "front",
  BACK: "back",
  FRONT_AND_BACK: "frontAndBack",
} as const;

export type Context3DTriangleFace = (typeof Context3DTriangleFace)[keyof typeof Context3DTriangleFace];
