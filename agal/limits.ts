import { DEPTH, OUTPUT, SAMPLER, type Stage, TEMPORARY, VARYING } from "./registers.ts";

/** The highest AGAL version of each Context3D profile. */
export const PROFILE_VERSIONS = {
  baselineConstrained: 1,
  baseline: 1,
  baselineExtended: 1,
  standardConstrained: 2,
  standard: 2,
  standardExtended: 3,
} as const;

export type Profile = keyof typeof PROFILE_VERSIONS;

// By version, then by register type.
const REGISTER_COUNTS: Readonly<Record<Stage, readonly (readonly number[])[]>> = {
  vertex: [
    [8, 128, 8, 1, 8, 0, 0, 1],
    [8, 250, 26, 1, 10, 0, 0, 1],
    [16, 250, 26, 1, 10, 0, 0, 1],
  ],
  fragment: [
    [0, 28, 8, 1, 8, 8, 0, 0],
    [0, 64, 26, 4, 10, 16, 1, 0],
    [0, 200, 26, 4, 10, 16, 1, 0],
  ],
};

const TOKEN_LIMITS = [200, 1024, 2048];

// Flash runs version 0 as version 1.
function row(version: number): number {
  return Math.min(Math.max(version, 1), 3) - 1;
}

/** How many registers of each type a program has. It keeps its own version's limits under a higher profile. */
export function registerCounts(stage: Stage, version: number, profile?: Profile): number[] {
  const counts = [...REGISTER_COUNTS[stage][row(version)]];
  if (profile === "baselineConstrained") counts[TEMPORARY] = 7;
  if (profile === "standardConstrained") {
    for (const type of [OUTPUT, VARYING, SAMPLER, DEPTH]) counts[type] = REGISTER_COUNTS[stage][0][type];
  }
  return counts;
}

export function tokenLimit(version: number): number {
  return TOKEN_LIMITS[row(version)];
}
