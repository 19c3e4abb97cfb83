import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";

/** Flash's error for runaway recursion. Browsers throw their own; it is here for `catch` clauses. */
export class StackOverflowError extends Error {
  errorID: int;

  constructor(message: string = "", id: int = 0) {
    super(message);
    this.errorID = id | 0;
  }
}

nameClass(StackOverflowError, "flash.errors::StackOverflowError");
