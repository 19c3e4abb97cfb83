import { ArgumentError, errorsFrom } from "../../../as3/errors.ts";
import { IllegalOperationError } from "../../errors/IllegalOperationError.ts";
import { SQLError } from "../../errors/SQLError.ts";

/** For a call that is wrong whatever the database holds. These are thrown in either mode. */
export const usageError = /* @__PURE__ */ errorsFrom({
  3101: [IllegalOperationError, "Database connection is already open."],
  3104: [IllegalOperationError, "A SQLConnection must be open to perform this operation."],
  3105: [IllegalOperationError, "Operation is only allowed if a connection has an open transaction."],
  3107: [IllegalOperationError, "SQLStatement.next may not be called unless SQLResult.complete is false."],
  3108: [IllegalOperationError, "Operation is not permitted when the SQLStatement.text property is not set."],
  3109: [IllegalOperationError, "Operation is not permitted when the SQLStatement.sqlConnection property is not set."],
  3110: [IllegalOperationError, "Operation cannot be performed while SQLStatement.executing is true."],
  3112: [ArgumentError, "An invalid transaction lock type was specified."],
  3113: [ArgumentError, "Reference specified is not of type File."],
  3114: [ArgumentError, "An invalid open mode was specified."],
});

export const ResultCode = { ERROR: 1, BUSY: 5, READONLY: 8, IOERR: 10, CANTOPEN: 14 } as const;

/** AIR's error for each of SQLite's result codes. */
const FAILURES: Readonly<Record<number, readonly [number, string] | undefined>> = {
  5: [3119, "Database file is currently locked."],
  8: [3122, "Attempt to write a readonly database."],
  10: [3128, "Disk I/O error occurred."],
  11: [3123, "Database disk image is malformed."],
  14: [3125, "Unable to open the database file."],
  19: [3131, "Abort due to constraint violation."],
  20: [3132, "Data type mismatch."],
  26: [3138, "File opened is not a database file."],
};

/** An error in the form that sql.js gives its own. */
export function engineError(errcode: number, details: string): Error {
  return Object.assign(new Error(details), { errcode });
}

/** Undefined for an error that is not the database's. */
export function asSqlError(operation: string, error: unknown): SQLError | undefined {
  const { errcode, errorID, message, hint } = Object(error);
  // A file that cannot be read or saved.
  const code =
    errorID === 3003 || errorID === 3006 ? ResultCode.CANTOPEN : errorID === 2038 ? ResultCode.IOERR : errcode;
  if (code === undefined) return undefined;
  const [id, text] = FAILURES[code & 0xff] ?? [3115, "SQL Error."];
  return new SQLError(operation, hint ?? message, `Error #${id}: ${text}`, id);
}
