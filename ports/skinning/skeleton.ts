export interface Bone {
  /** The name of the bone that carries this one. It comes earlier in the skeleton. */
  parent?: string;
  /** The point that the bone turns about, on the cow as it stands. */
  joint: readonly [number, number, number];
}

/** The cow faces +x and stands on y = 0. A bone's place in this list is its number in cow.skin. */
export const SKELETON = {
  body: { joint: [0, 1, 0] },
  neck: { parent: "body", joint: [0.55, 1.15, 0] },
  head: { parent: "neck", joint: [1.0, 1.38, 0] },
  tail: { parent: "body", joint: [-0.97, 1.28, 0] },
  tuft: { parent: "tail", joint: [-1.04, 0.92, 0] },
  leftForeleg: { parent: "body", joint: [0.46, 0.95, -0.18] },
  leftForefoot: { parent: "leftForeleg", joint: [0.47, 0.4, -0.18] },
  rightForeleg: { parent: "body", joint: [0.46, 0.95, 0.18] },
  rightForefoot: { parent: "rightForeleg", joint: [0.47, 0.4, 0.18] },
  leftHindLeg: { parent: "body", joint: [-0.64, 1.05, -0.2] },
  leftHindFoot: { parent: "leftHindLeg", joint: [-0.78, 0.48, -0.2] },
  rightHindLeg: { parent: "body", joint: [-0.64, 1.05, 0.2] },
  rightHindFoot: { parent: "rightHindLeg", joint: [-0.78, 0.48, 0.2] },
} as const satisfies Record<string, Bone>;

export type BoneName = keyof typeof SKELETON;

export const BONE_NAMES = Object.keys(SKELETON) as BoneName[];
