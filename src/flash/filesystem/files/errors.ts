import { errorsFrom } from "../../../as3/errors.ts";
import { IOError } from "../../errors/IOError.ts";

export const fileSystemError = /* @__PURE__ */ errorsFrom({
  2029: [IOError, "This URLStream object does not have a stream opened."],
  2038: [IOError, "File I/O Error."],
  3001: [IOError, "File or directory access denied."],
  3002: [IOError, "File or directory exists."],
  3003: [IOError, "File or directory does not exist."],
  3006: [IOError, "Not a file."],
  3007: [IOError, "Not a directory."],
  3010: [IOError, "Directory is not empty."],
  3011: [IOError, "Move or copy destination already exists."],
  3014: [IOError, "Cannot copy or move a file or directory to overwrite a containing directory."],
});
