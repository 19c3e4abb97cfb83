import { dateText } from "./dates.ts";
import { className, isClass, nameClass } from "./declarations.ts";
import { flashError } from "./errors.ts";
import { patternText } from "./pattern-source.ts";
import type { int as Int, uint as Uint } from "./types.ts";
import { isVector } from "./vector-mark.ts";

/** ActionScript's `*` and `Object`: any member may be read, and any value stored. */
// biome-ignore lint/suspicious/noExplicitAny: this is what ActionScript means by an untyped value.
export type Untyped = any;

/** ActionScript's `Function`. */
export type Callback = (...args: Untyped[]) => Untyped;

export type int = Int;
export type uint = Uint;

function integerClass<Convert extends Callback>(
  name: string,
  convert: Convert,
  MIN_VALUE: number,
  MAX_VALUE: number,
): Convert & { MIN_VALUE: number; MAX_VALUE: number } {
  nameClass(convert, name);
  return Object.defineProperties(convert, {
    MIN_VALUE: { value: MIN_VALUE },
    MAX_VALUE: { value: MAX_VALUE },
  }) as never;
}

/** Converts as a store into an `int` does: truncates, wraps at 32 bits, and gives 0 for NaN. */
export const int = /* @__PURE__ */ integerClass(
  "int",
  (value: unknown = 0): int => (value as number) | 0,
  -0x8000_0000,
  0x7fff_ffff,
);

/** Converts as a store into a `uint` does. */
export const uint = /* @__PURE__ */ integerClass(
  "uint",
  (value: unknown = 0): uint => (value as number) >>> 0,
  0,
  0xffff_ffff,
);

/** What `toString` gives for an object that has none of its own. */
export function defaultText(value: Untyped): string {
  if (isClass(value)) return `[class ${className(value)}]`;
  if (typeof value === "function") return "function Function() {}";
  const type = Object.getPrototypeOf(value)?.constructor;
  return `[object ${isClass(type) ? className(type) : "Object"}]`;
}

/** ActionScript's `String(value)`. */
export function stringOf(value: Untyped): string {
  if (typeof value === "string") return value;
  if (Object(value) !== value) return String(value);
  switch (value.toString) {
    case undefined:
    case Object.prototype.toString:
    case Function.prototype.toString:
      return defaultText(value);
    case Array.prototype.toString:
      return join(value);
    case Date.prototype.toString:
      return dateText(value);
    case RegExp.prototype.toString:
      return patternText(value);
    case Error.prototype.toString:
      return errorText(value);
    default:
      return String(value);
  }
}

/** The object of a built-in method that could finish without touching it. */
export function present<T>(value: T): T {
  if (value === null || value === undefined) throw flashError(1009);
  return value;
}

/** `value.toString()`, which unlike a conversion fails for null. */
export function textOf(value: Untyped): string {
  return stringOf(present(value));
}

/** Converts as a store into a `String` does: null and undefined give null. */
export function stringOrNull(value: unknown): string {
  if (typeof value === "string") return value;
  return value === null || value === undefined ? (null as never) : stringOf(value);
}

/** `join`. An Array writes nothing for null and undefined, and a Vector writes them out. */
export function join(array: readonly unknown[], separator: unknown = ","): string {
  const textOf = isVector(array) ? stringOf : stringOrNull;
  const texts: string[] = [];
  for (let i = 0; i < array.length; i++) texts.push(textOf(array[i]));
  return texts.join(stringOf(separator));
}

/** `String.localeCompare`, which in Flash knows no locale: the difference of the first characters that differ. */
export function localeCompare(a: string, other?: unknown): int {
  const b = stringOf(other);
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return i < a.length && i < b.length ? a.charCodeAt(i) - b.charCodeAt(i) : Math.sign(a.length - b.length);
}

/** Writes its arguments to the console, separated by spaces. */
export function trace(...values: unknown[]): void {
  console.log(values.map(stringOf).join(" "));
}

export function errorText({ name, message }: Error): string {
  return message === "" ? name : `${name}: ${message}`;
}
