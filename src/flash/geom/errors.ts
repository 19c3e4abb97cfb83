import { ArgumentError, errorsFrom } from "../../as3/errors.ts";

export const geomError = /* @__PURE__ */ errorsFrom({
  2182: [ArgumentError, "Invalid fieldOfView value.  The value must be greater than 0 and less than 180."],
  2183: [ArgumentError, "Scale values must not be zero."],
  2186: [ArgumentError, "Invalid focalLength %1."],
  2187: [
    Error,
    "Invalid orientation style %1.  Value must be one of 'Orientation3D.EULER_ANGLES', 'Orientation3D.AXIS_ANGLE', or 'Orientation3D.QUATERNION'.",
  ],
});
