/** For `requestContext3D`. Both modes draw with WebGL2. */
export const Context3DRenderMode = {
  AUTO: "auto",
  SOFTWARE: "software",
} as const;

export type Context3DRenderMode = (typeof Context3DRenderMode)[keyof typeof Context3DRenderMode];
