// The operators that differ from JavaScript's for some values, which untyped code may hold.
import { isClass } from "./declarations.ts";
import { Interceptor } from "./Interceptor.ts";
import { stringOf, type Untyped } from "./values.ts";

/** The method by which XML, a Namespace or a QName does an operation. A Proxy must not be asked for it. */
function operation(value: Untyped, name: string): Untyped {
  return typeof value === "object" && value !== null && name in value ? value[name] : undefined;
}

/** `a == b`. */
export function equals(a: Untyped, b: Untyped): boolean {
  if (a === b) return true;
  if (typeof a === typeof b && typeof a !== "object") return false;
  const hasOwnWay = operation(a, "$equals");
  if (operation(b, "$equals") && (!hasOwnWay || (operation(b, "$isXML") && !operation(a, "$isXML")))) {
    return b.$equals(a);
  }
  if (hasOwnWay) return a.$equals(b);
  if (a == null || b == null) return a == null && b == null;
  // biome-ignore lint/suspicious/noDoubleEquals: this is the operator that converts.
  return Object(a) === a && Object(b) === b ? false : primitive(a) == primitive(b);
}

function primitive(value: Untyped): Untyped {
  if (Object(value) !== value) return value;
  const own = value instanceof Date || value instanceof Interceptor ? value : value.valueOf?.();
  return Object(own) === own || !value.valueOf ? stringOf(value) : own;
}

/** `a + b`. */
export function add(a: Untyped, b: Untyped): Untyped {
  if (typeof a === "number" && typeof b === "number") return a + b;
  if (typeof a === "string" || typeof b === "string") return stringOf(a) + stringOf(b);
  return (operation(a, "$plus") && a.$plus(b)) || primitive(a) + primitive(b);
}

/** The same where one side is a String. If that is null, Flash adds a number to it, and only then makes text. */
export function addText(a: Untyped, b: Untyped): string {
  return stringOf(add(a, b));
}

/** `typeof value`. */
export function typeOf(value: Untyped): string {
  if (operation(value, "$isXML")) return "xml";
  return isClass(value) ? "object" : typeof value;
}
