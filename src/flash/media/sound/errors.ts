import { ArgumentError, errorsFrom } from "../../../as3/errors.ts";

export const soundError = /* @__PURE__ */ errorsFrom({
  2037: [Error, "Functions called in incorrect sequence, or earlier call was unsuccessful."],
  2068: [ArgumentError, "Invalid sound."],
  // Flash's own text for too few bytes, though it belongs to another error.
  2084: [ArgumentError, "The AMF encoding of the arguments cannot exceed 40K."],
});
