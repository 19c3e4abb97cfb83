import { qualifiedName } from "./declarations.ts";
import { keysOf } from "./enumeration.ts";
import { languageError } from "./language-errors.ts";
import { prototypeOf } from "./prototypes.ts";
import { isExported, traitsOf } from "./traits.ts";
import { type Callback, stringOf, type Untyped } from "./values.ts";

/** Flash writes these as nothing but the name of their class. */
const OPAQUE = /^(?:flash\.utils::)?(ByteArray|Dictionary|XML)(?:List)?$/;

/** `JSON.parse`. */
export function parseJSON(text: string, reviver: Callback | null = null): Untyped {
  let value: unknown;
  try {
    value = JSON.parse(text ?? "");
  } catch (error) {
    throw languageError(1132, { hint: (error as Error).message });
  }
  return reviver ? JSON.parse(text, reviver) : value;
}

function entriesOf(object: Untyped): [string, unknown][] {
  const traits = traitsOf(object);
  const declared = traits.all.filter((trait) => isExported(trait) && trait.reads);
  return [
    ...declared.map(({ name, property }): [string, unknown] => [name, object[property]]),
    ...Array.from(keysOf(object, String), (key): [string, unknown] => [key, object[traits.propertyFor(key)]]),
  ];
}

function withToJSON(value: Untyped, key: string): Untyped {
  if (typeof value !== "object" || value === null) return value;
  if (value.constructor === Date) return prototypeOf(Date).toJSON?.call(value, key) ?? stringOf(value);
  if ("toJSON" in value && typeof value.toJSON === "function") return value.toJSON(key);
  return OPAQUE.exec(qualifiedName(Object.getPrototypeOf(value)?.constructor ?? Object))?.[1] ?? value;
}

/** `JSON.stringify`, which of a class's instance writes the public variables and getters. */
export function stringifyJSON(root: unknown, replacer: Untyped = null, space: Untyped = null): string {
  if (replacer !== null && typeof replacer !== "function" && !Array.isArray(replacer)) throw languageError(1131);
  const open = new Set<unknown>();
  const plain = (holder: unknown, key: string, original: unknown): unknown => {
    const own = withToJSON(original, key);
    const value = typeof replacer === "function" ? replacer.call(holder, key, own) : own;
    if (typeof value !== "object" || value === null) return value;
    if (open.has(value)) throw languageError(1129);
    open.add(value);
    const copy = Array.isArray(value)
      ? Array.from(value, (element, i) => plain(value, String(i), element))
      : Object.fromEntries(entriesOf(value).map(([name, member]) => [name, plain(value, name, member)]));
    open.delete(value);
    return copy;
  };
  return JSON.stringify(plain({ "": root }, "", root), Array.isArray(replacer) ? replacer : null, space) ?? "null";
}
