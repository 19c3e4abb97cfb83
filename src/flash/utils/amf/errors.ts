import { ArgumentError, errorsFrom } from "../../../as3/errors.ts";

export const amfError = /* @__PURE__ */ errorsFrom({
  1014: [ReferenceError, "Class %1 could not be found."],
  2173: [
    ArgumentError,
    "Unable to read object in stream.  The class %1 does not implement flash.utils.IExternalizable but is aliased to an externalizable class.",
  ],
});
