/** Whether `drawTriangles` fills triangles or draws their edges. */
export const Context3DFillMode = {
  SOLID: "solid",
  WIREFRAME: "wireframe",
} as const;

export type Context3DFillMode = (typeof Context3DFillMode)[keyof typeof Context3DFillMode];
