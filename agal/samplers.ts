/** The four-bit fields of a sampler operand's second word: where each starts, and its flags in order of value. */
export const SAMPLER_FIELDS = {
  dimension: { shift: 12, flags: ["2d", "cube", "3d"] },
  format: { shift: 8, flags: ["rgba", "dxt1", "dxt5", "video"] },
  filter: {
    shift: 28,
    flags: ["nearest", "linear", "anisotropic2x", "anisotropic4x", "anisotropic8x", "anisotropic16x"],
  },
  mip: { shift: 24, flags: ["mipnone", "mipnearest", "miplinear"] },
  wrap: { shift: 20, flags: ["clamp", "repeat", "clamp_u_repeat_v", "repeat_u_clamp_v"] },
  // One flag to a bit, so these add up.
  special: { shift: 16, flags: ["centroid", "single", "ignoresampler"] },
} as const;

export type SamplerField = keyof typeof SAMPLER_FIELDS;

export const SAMPLER_FIELD_NAMES = /* @__PURE__ */ Object.keys(SAMPLER_FIELDS) as SamplerField[];

/** The `dimension` of a cube map. */
export const CUBE = 1;

/** The bit of `special` that leaves filter, mip and wrap to `setSamplerStateAt`. */
export const IGNORE_SAMPLER = 4;
