import { errorsFrom } from "../../../as3/errors.ts";
import { IOError } from "../../errors/IOError.ts";

export const fileSystemError = /* @__PURE__ */ errorsFrom({
  2029: [IOError, "This URLStream object does not have a stream opened."],
  3001: [IOError, "File or directory access denied."],
  3003: [IOError, "File or directory does not exist."],
  3007: [IOError, "Not a directory."],
});
