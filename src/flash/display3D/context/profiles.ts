import type { Profile } from "../../../../agal/link.ts";
import type { Context3DProfile } from "../Context3DProfile.ts";
import { parserOf } from "../checks/choices.ts";
import { stage3DError } from "../errors.ts";

export interface ProfileLimits {
  readonly name: Context3DProfile;
  /** Each profile can do all that those of lower rank can. */
  readonly rank: number;
  readonly agal: Profile;
  readonly textureSize: number;
}

export const PROFILES = {
  baselineConstrained: { name: "baselineConstrained", rank: 0, agal: "baselineConstrained", textureSize: 2048 },
  baseline: { name: "baseline", rank: 1, agal: "baseline", textureSize: 2048 },
  baselineExtended: { name: "baselineExtended", rank: 2, agal: "baselineExtended", textureSize: 4096 },
  standardConstrained: { name: "standardConstrained", rank: 3, agal: "standardConstrained", textureSize: 4096 },
  standard: { name: "standard", rank: 4, agal: "standard", textureSize: 4096 },
  standardExtended: { name: "standardExtended", rank: 5, agal: "standardExtended", textureSize: 4096 },
  enhanced: { name: "enhanced", rank: 6, agal: "standardExtended", textureSize: 4096 },
} as const satisfies Record<Context3DProfile, ProfileLimits>;

export const parseProfile = /* @__PURE__ */ parserOf<ProfileLimits>(PROFILES);

/** The lowest profile that has each feature, and the error for asking for it in a lower one. */
const FEATURES = {
  "A rectangle texture": [PROFILES.baseline, 3782],
  "A half-float texture": [PROFILES.standardConstrained, 3759],
  "A second colour output": [PROFILES.standard, 3779],
  Instancing: [PROFILES.standardExtended, 3787],
} as const;

export function requireFeature(profile: ProfileLimits, feature: keyof typeof FEATURES): void {
  const [lowest, errorID] = FEATURES[feature];
  if (profile.rank >= lowest.rank) return;
  throw stage3DError(errorID, `${feature} needs the profile "${lowest.name}"; this context has "${profile.name}".`);
}
