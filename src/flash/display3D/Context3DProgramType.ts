/** The two stages of a Program3D. */
export const Context3DProgramType = {
  VERTEX: "vertex",
  FRAGMENT: "fragment",
} as const;

export type Context3DProgramType = (typeof Context3DProgramType)[keyof typeof Context3DProgramType];
