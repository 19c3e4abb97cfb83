import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";

/** Input or output failed. Like the rest of `flash.errors`, its `name` is plain "Error", as it was in Flash. */
export class IOError extends Error {
  errorID: int;

  constructor(message: string = "", id: int = 0) {
    super(message);
    this.errorID = id | 0;
  }
}

nameClass(IOError, "flash.errors::IOError");
