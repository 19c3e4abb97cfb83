// Flash's strings and the numbers that stand for them in a DrawState: GL's enums, or the codes in AGAL's bytecode.

export const BLEND_FACTORS = {
  one: 1,
  zero: 0,
  sourceAlpha: 0x302,
  oneMinusSourceAlpha: 0x303,
  sourceColor: 0x300,
  oneMinusSourceColor: 0x301,
  destinationAlpha: 0x304,
  oneMinusDestinationAlpha: 0x305,
  destinationColor: 0x306,
  oneMinusDestinationColor: 0x307,
} as const;

/** GL's enums, less `GL_NEVER`. */
export const COMPARE_MODES = {
  always: 7,
  less: 1,
  lessEqual: 3,
  equal: 2,
  notEqual: 5,
  greater: 4,
  greaterEqual: 6,
  never: 0,
} as const;

export const GL_NEVER = 0x200;

/** Places in `GL_STENCIL_ACTIONS`. */
export const STENCIL_ACTIONS = {
  keep: 0,
  set: 1,
  incrementSaturate: 2,
  decrementSaturate: 3,
  zero: 4,
  invert: 5,
  incrementWrap: 6,
  decrementWrap: 7,
} as const;

export const GL_STENCIL_ACTIONS: readonly GLenum[] = [0x1e00, 0x1e01, 0x1e02, 0x1e03, 0, 0x150a, 0x8507, 0x8508];

export const FACES = { none: 0, back: 0x405, front: 0x404, frontAndBack: 0x408 } as const;

/** The number of floats; `bytes4` is one word too. */
export const STREAM_FORMATS = { float3: 3, float2: 2, float4: 4, float1: 1, bytes4: 0 } as const;

export const WRAP_MODES = { clamp: 0, repeat: 1, clamp_u_repeat_v: 2, repeat_u_clamp_v: 3 } as const;

export const TEXTURE_FILTERS = {
  nearest: 0,
  linear: 1,
  anisotropic2x: 2,
  anisotropic4x: 3,
  anisotropic8x: 4,
  anisotropic16x: 5,
} as const;

export const MIP_FILTERS = { mipnone: 0, mipnearest: 1, miplinear: 2 } as const;

export const CLEAR_COLOR = 1;
export const CLEAR_DEPTH = 2;
export const CLEAR_STENCIL = 4;
export const CLEAR_ALL = CLEAR_COLOR | CLEAR_DEPTH | CLEAR_STENCIL;

/** A sampler slot's whole state as one small number. */
export function packSampler(wrap: number, filter: number, mip: number): number {
  return wrap | (mip << 2) | (filter << 4);
}

export const wrapOf = (sampler: number): number => sampler & 3;
export const mipOf = (sampler: number): number => (sampler >> 2) & 3;
export const filterOf = (sampler: number): number => sampler >> 4;

/** The position of the lowest set bit, for walking a mask of slots. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
