import type { int as Int, uint as Uint } from "./types.ts";

/** ActionScript's `*` and `Object`: any member may be read, and any value stored. */
// biome-ignore lint/suspicious/noExplicitAny: this is what ActionScript means by an untyped value.
export type Untyped = any;

/** ActionScript's `Function`. */
export type Callback = (...args: Untyped[]) => Untyped;

export type int = Int;
export type uint = Uint;

/** Converts as a store into an `int` does: truncates, wraps at 32 bits, and gives 0 for NaN. */
export const int = /* @__PURE__ */ Object.assign((value: unknown = 0): int => (value as number) | 0, {
  MIN_VALUE: -0x8000_0000,
  MAX_VALUE: 0x7fff_ffff,
});

/** Converts as a store into a `uint` does. */
export const uint = /* @__PURE__ */ Object.assign((value: unknown = 0): uint => (value as number) >>> 0, {
  MIN_VALUE: 0,
  MAX_VALUE: 0xffff_ffff,
});

/** ActionScript's `String(value)`: `[object Name]` for an object with no `toString`, `[class Name]` for a class. */
export function stringOf(value: unknown): string {
  if (typeof value === "function") return isClass(value) ? `[class ${className(value)}]` : "function Function() {}";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return value.map(stringOrNull).join(",");
  if (value instanceof Date) return dateText(value);
  return value.toString === Object.prototype.toString ? `[object ${value.constructor.name}]` : String(value);
}

/** Converts as a store into a `String` does: null and undefined give null. */
export function stringOrNull(value: unknown): string {
  if (typeof value === "string") return value;
  return value === null || value === undefined ? (null as never) : stringOf(value);
}

/** `String.localeCompare`, which in Flash knows no locale: the difference of the first characters that differ. */
export function localeCompare(a: string, b: string): int {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return i < a.length && i < b.length ? a.charCodeAt(i) - b.charCodeAt(i) : Math.sign(a.length - b.length);
}

/** Writes its arguments to the console, separated by spaces. */
export function trace(...values: unknown[]): void {
  console.log(values.map(stringOf).join(" "));
}

export function className(type: { name: string }): string {
  return type === int ? "int" : type === uint ? "uint" : type.name;
}

/** Tells a class from a function, which ActionScript keeps apart. */
export function isClass(value: unknown): boolean {
  if (value === int || value === uint) return true;
  return typeof value === "function" && Object.getOwnPropertyDescriptor(value, "prototype")?.writable === false;
}

/** Flash's order and padding: `Mon May 6 09:05:00 GMT+0200 2013`. */
function dateText(date: Date): string {
  if (Number.isNaN(date.getTime())) return "Invalid Date";
  const [weekday, month, day, year, time, zone] = date.toString().split(" ");
  return `${weekday} ${month} ${Number(day)} ${time} ${zone} ${year}`;
}
