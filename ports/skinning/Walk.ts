import { Matrix3D, Vector3D } from "molehill";
import { BONE_NAMES, type Bone, type BoneName, SKELETON } from "./skeleton.ts";

const FRAMES_PER_STRIDE = 76;
/** The share of a stride for which a hoof is on the ground. */
const STANCE = 0.62;
const SWING_DEGREES = 17;
const LEG_LENGTH = 1;

/** How far the ground must slide in a frame to keep pace with a planted hoof. */
export const METRES_PER_FRAME =
  (2 * LEG_LENGTH * Math.sin((SWING_DEGREES * Math.PI) / 180)) / (STANCE * FRAMES_PER_STRIDE);

/** Degrees that a joint is turned by, for a time counted in strides. */
type Curve = (time: number) => number;

/** 0 while the hoof is down, then from 0 to 1 as it is carried forward. */
const carried = (time: number): number => Math.max(0, ((time % 1) - STANCE) / (1 - STANCE));

const lift: Curve = (time) => Math.sin(Math.PI * carried(time));

const swing: Curve = (time) =>
  time % 1 < STANCE
    ? SWING_DEGREES * (1 - (2 * (time % 1)) / STANCE)
    : -SWING_DEGREES * Math.cos(Math.PI * carried(time));

const wave = (time: number): number => Math.sin(2 * Math.PI * time);

const { X_AXIS, Y_AXIS, Z_AXIS } = Vector3D;

/** A cow sets its hooves down a quarter of a stride apart: left hind, left fore, right hind, right fore. */
export const GAIT: Record<BoneName, { axis: Vector3D; degrees: Curve }> = {
  body: { axis: X_AXIS, degrees: (time) => 1.5 * wave(time) },
  neck: { axis: Z_AXIS, degrees: (time) => -6 + 4 * wave(2 * time) },
  head: { axis: Y_AXIS, degrees: (time) => 22 * wave(time / 5) },
  tail: { axis: X_AXIS, degrees: (time) => 16 * wave(time) },
  tuft: { axis: X_AXIS, degrees: (time) => 24 * wave(time - 0.2) },
  leftHindLeg: { axis: Z_AXIS, degrees: (time) => swing(time) - 8 * lift(time) },
  leftHindFoot: { axis: Z_AXIS, degrees: (time) => 34 * lift(time) },
  leftForeleg: { axis: Z_AXIS, degrees: (time) => swing(time + 0.75) + 14 * lift(time + 0.75) },
  leftForefoot: { axis: Z_AXIS, degrees: (time) => -62 * lift(time + 0.75) },
  rightHindLeg: { axis: Z_AXIS, degrees: (time) => swing(time + 0.5) - 8 * lift(time + 0.5) },
  rightHindFoot: { axis: Z_AXIS, degrees: (time) => 34 * lift(time + 0.5) },
  rightForeleg: { axis: Z_AXIS, degrees: (time) => swing(time + 0.25) + 14 * lift(time + 0.25) },
  rightForefoot: { axis: Z_AXIS, degrees: (time) => -62 * lift(time + 0.25) },
};

/** The cow's bones through its walk. */
export class Walk {
  /** For each bone, where it takes a point of the standing cow. */
  readonly matrices: Matrix3D[] = BONE_NAMES.map(() => new Matrix3D());

  readonly #bones = BONE_NAMES.map((name, index) => {
    const { parent, joint }: Bone = SKELETON[name];
    return {
      ...GAIT[name],
      matrix: this.matrices[index],
      parent: parent ? this.matrices[BONE_NAMES.indexOf(parent as BoneName)] : undefined,
      joint: new Vector3D(...joint),
    };
  });

  /** `vigour` runs from 0, standing as modelled, to 1, the full walk. */
  pose(frame: number, vigour: number): void {
    for (const { matrix, parent, joint, axis, degrees } of this.#bones) {
      matrix.identity();
      matrix.appendRotation(vigour * degrees(frame / FRAMES_PER_STRIDE), axis, joint);
      if (parent) matrix.append(parent);
    }
  }
}
