import type { int, Untyped } from "./values.ts";

/** Gives an error the number that ActionScript's constructors take as their second argument. */
export function withErrorID<T extends Error>(error: T, id: int): T {
  return Object.assign(error, { errorID: id | 0 });
}

// What V8, SpiderMonkey and JavaScriptCore say where Flash threw #1009.
const NULL_REFERENCE = /properties of (null|undefined)|is (null|undefined)$|^(null|undefined) is not an object/;

/** `error.errorID`, also for the errors that the browser throws. */
export function errorID(error: Untyped): int {
  return error.errorID ?? (error instanceof TypeError && NULL_REFERENCE.test(error.message) ? 1009 : 0);
}

/** `error.getStackTrace()`: the error's text, then a line for each call. */
export function getStackTrace(error: Error): string {
  const stack = error.stack ?? "";
  return stack.startsWith(String(error)) ? stack : `${error}\n${stack}`;
}

// The classes of error that ActionScript has and JavaScript does not.
export class DefinitionError extends Error {
  override name: string = "DefinitionError";
}

export class SecurityError extends Error {
  override name: string = "SecurityError";
}

export class UninitializedError extends Error {
  override name: string = "UninitializedError";
}

export class VerifyError extends Error {
  override name: string = "VerifyError";
}
