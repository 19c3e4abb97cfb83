/** The buffers that `clear` clears; combine them with `|`. */
export const Context3DClearMask = {
  COLOR: 1,
  DEPTH: 2,
  STENCIL: 4,
  ALL: 7,
} as const;

export type Context3DClearMask = (typeof Context3DClearMask)[keyof typeof Context3DClearMask];
