import { errorsFrom } from "../../../as3/errors.ts";
import { EOFError } from "../../errors/EOFError.ts";
import { IOError } from "../../errors/IOError.ts";
import { MemoryError } from "../../errors/MemoryError.ts";

export const bytesError = /* @__PURE__ */ errorsFrom({
  1000: [MemoryError, "The system is out of memory."],
  2030: [EOFError, "End of file was encountered."],
  2058: [IOError, "There was an error decompressing the data."],
});
