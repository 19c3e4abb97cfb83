import { ArgumentError, errorsFrom } from "../../../as3/errors.ts";

export const bitmapError = /* @__PURE__ */ errorsFrom({
  2005: [ArgumentError, "Parameter %1 is of the incorrect type. Should be type %2."],
  2027: [RangeError, "Parameter %1 must be a non-negative number; got %2."],
});
