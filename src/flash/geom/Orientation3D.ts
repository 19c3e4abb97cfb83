/** How `Matrix3D.decompose` and `recompose` write a rotation. Angles are in radians. */
export const Orientation3D = {
  /** x, y and z are the axis, w the angle. */
  AXIS_ANGLE: "axisAngle",
  /** Turns about X, then Y, then Z. */
  EULER_ANGLES: "eulerAngles",
  /** A unit quaternion, with w the scalar part. */
  QUATERNION: "quaternion",
} as const;

export type Orientation3D = (typeof Orientation3D)[keyof typeof Orientation3D];
