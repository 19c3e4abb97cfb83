/** What a sampler reads outside 0..1. */
export const Context3DWrapMode = {
  CLAMP: "clamp",
  REPEAT: "repeat",
  CLAMP_U_REPEAT_V: "clamp_u_repeat_v",
  REPEAT_U_CLAMP_V: "repeat_u_clamp_v",
} as const;

export type Context3DWrapMode = (typeof Context3DWrapMode)[keyof typeof Context3DWrapMode];
