import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";

/** A method was called that this object does not allow. */
export class IllegalOperationError extends Error {
  errorID: int;

  constructor(message: string = "", id: int = 0) {
    super(message);
    this.errorID = id | 0;
  }
}

nameClass(IllegalOperationError, "flash.errors::IllegalOperationError");
