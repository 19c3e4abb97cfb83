import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";

/** Flash stopped scripts that ran too long with this. Molehill never throws it; it is here for `catch` clauses. */
export class ScriptTimeoutError extends Error {
  errorID: int;

  constructor(message: string = "", id: int = 0) {
    super(message);
    this.errorID = id | 0;
  }
}

nameClass(ScriptTimeoutError, "flash.errors::ScriptTimeoutError");
