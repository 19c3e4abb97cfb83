import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";

/** A request for memory was too large. */
export class MemoryError extends Error {
  errorID: int;

  constructor(message: string = "", id: int = 0) {
    super(message);
    this.errorID = id | 0;
  }
}

nameClass(MemoryError, "flash.errors::MemoryError");
