import { isType } from "./casts.ts";
import type { Class } from "./declarations.ts";
import type { int, Untyped } from "./values.ts";

/** Gives an error the number that ActionScript's constructors take as their second argument. */
export function withErrorID<T extends Error>(error: T, id: int): T {
  return Object.assign(error, { errorID: id | 0 });
}

/** What V8, SpiderMonkey and JavaScriptCore say where Flash threw one of its own errors. */
const BROWSER_ERRORS: readonly [RegExp, int, string][] = [
  [
    /properties of (null|undefined)|is (null|undefined)$|^(null|undefined) is not an object|null is not iterable|called on null|convert .*(null|undefined) to object|as it is null| in null$/,
    1009,
    "Cannot access a property or method of a null object reference.",
  ],
  [/is not a function/, 1006, "value is not a function."],
  [/is not a constructor/, 1007, "Instantiation attempted on a non-constructor."],
  [/^Invalid array length/i, 1005, "Array index is not a positive integer."],
  [/call stack size|too much recursion/, 1023, "Stack overflow occurred."],
  [/URI/, 1052, "Invalid URI passed to function."],
];

/** `error.errorID`. */
export function errorID(error: Untyped): int {
  return caught(error).errorID ?? 0;
}

/** Gives an error of the browser's the number and the message that Flash's had. Its stack keeps the browser's. */
function caught(thrown: Untyped): Untyped {
  const isBrowsers = thrown instanceof Error && thrown.name !== "Error" && !("errorID" in thrown);
  const [, id, text] = (isBrowsers && BROWSER_ERRORS.find(([pattern]) => pattern.test(thrown.message))) || [];
  return id ? Object.assign(thrown, { errorID: id, message: `Error #${id}: ${text}` }) : thrown;
}

/** Whether a `catch` clause of the type takes what was thrown. Without a type, it takes anything. */
export function isCaught(thrown: unknown, type?: Class): boolean {
  caught(thrown);
  return type === undefined || isType(thrown, type);
}

/** The first line of a lone `catch` clause: JavaScript's takes everything. */
export function catchOnly(thrown: unknown, type?: Class): void {
  if (!isCaught(thrown, type)) throw thrown;
}

/** `error.getStackTrace()`: the error's text, then a line for each call. */
export function getStackTrace(error: Error): string {
  const stack = error.stack ?? "";
  return stack.startsWith(String(error)) ? stack : `${error}\n${stack}`;
}

/** A class of error that ActionScript has and JavaScript does not, with a name that a minifier leaves alone. */
function errorClass(name: string): new (message?: string) => Error {
  const type = class extends Error {
    override name: string = name;
  };
  return Object.defineProperty(type, "name", { value: name });
}

export const DefinitionError = /* @__PURE__ */ errorClass("DefinitionError");
export type DefinitionError = Error;
export const SecurityError = /* @__PURE__ */ errorClass("SecurityError");
export type SecurityError = Error;
export const UninitializedError = /* @__PURE__ */ errorClass("UninitializedError");
export type UninitializedError = Error;
export const VerifyError = /* @__PURE__ */ errorClass("VerifyError");
export type VerifyError = Error;
