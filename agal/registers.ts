export type Stage = "vertex" | "fragment";

/** Register types, as bytecode numbers them. */
export const ATTRIBUTE = 0;
export const CONSTANT = 1;
export const TEMPORARY = 2;
export const OUTPUT = 3;
export const VARYING = 4;
export const SAMPLER = 5;
export const DEPTH = 6;
export const INSTANCE_ID = 7;

/** Each stage's name for each register type. A type that a stage lacks has the other stage's name. */
export const REGISTER_NAMES: Readonly<Record<Stage, readonly string[]>> = {
  vertex: ["va", "vc", "vt", "op", "v", "fs", "fd", "iid"],
  fragment: ["va", "fc", "ft", "oc", "v", "fs", "fd", "iid"],
};

/** The usual spelling of a register: `vt3`, `v0`, `oc1`, but `op`, `oc`, `fd` and `iid` with no 0. */
export function registerName(stage: Stage, type: number, index: number): string {
  const name = REGISTER_NAMES[stage][type] ?? "?";
  return index === 0 && (type === OUTPUT || type >= DEPTH) ? name : name + index;
}

/** Write masks, and other sets of lanes. */
export const X = 0b0001;
export const XY = 0b0011;
export const XYZ = 0b0111;
export const XYZW = 0b1111;

export const IDENTITY_SWIZZLE = 0xe4;

/** The bits that are set, in order: 0b1010 gives [1, 3]. */
export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let bit = 0; mask >> bit > 0; bit++) if (mask & (1 << bit)) bits.push(bit);
  return bits;
}

/** The lanes in a mask, x = 0 to w = 3. */
export function lanesOf(mask: number): number[] {
  return bitsOf(mask & XYZW);
}

/** The component (x = 0 to w = 3) that a swizzle puts in a lane. */
export function swizzled(swizzle: number, lane: number): number {
  return (swizzle >> (2 * lane)) & 3;
}

/** Whether a swizzle puts one component in all four lanes. */
export function isScalar(swizzle: number): boolean {
  return swizzle % 0x55 === 0;
}

/** The letters that a swizzle gives the lanes of a mask. With no swizzle, the mask's own letters. */
export function letters(mask: number, swizzle: number = IDENTITY_SWIZZLE): string {
  let word = "";
  for (let lane = 0; lane < 4; lane++) if (mask & (1 << lane)) word += "xyzw"[swizzled(swizzle, lane)];
  return word;
}
