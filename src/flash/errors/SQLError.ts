import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { Untyped } from "../../as3/values.ts";

/** The database refused something. `details` says why, in SQLite's words. */
export class SQLError extends Error {
  override name: string = "SQLError";
  errorID: int;
  readonly operation: string;
  readonly details: string;
  readonly detailID: int;
  readonly detailArguments: Untyped[];

  constructor(
    operation: string,
    details: string = "",
    message: string = "",
    id: int = 0,
    detailID: int = -1,
    detailArgs: Untyped[] | null = null,
  ) {
    super(message);
    this.errorID = id | 0;
    this.operation = operation;
    this.details = details;
    this.detailID = detailID | 0;
    this.detailArguments = detailArgs ?? [];
  }

  override toString(): string {
    const { message, details, operation, detailID } = this;
    return `SQLError: '${message}', details:'${details}', operation:'${operation}', detailID:'${detailID}'`;
  }
}

nameClass(SQLError, "flash.errors::SQLError");
