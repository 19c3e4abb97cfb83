import { bind } from "./bind.ts";
import { type Class, coerce, isType } from "./casts.ts";
import { Dictionary, toKey } from "./Dictionary.ts";
import { isClass, type Untyped } from "./values.ts";

const FIELD_TYPES = /* @__PURE__ */ Symbol("field types");

/** Records the types of those fields of a class that the program stores to through untyped values. */
export function declareFields({ prototype }: Class, types: Record<string, Class>): void {
  prototype[FIELD_TYPES] = { ...prototype[FIELD_TYPES], ...types };
}

/** Converts a value that is about to be stored in `object[name]`, if that is a field which `declareFields` knows. */
export function forField(value: unknown, object: Untyped, name: string): Untyped {
  const type = object[FIELD_TYPES]?.[name];
  return type ? coerce(value, type) : value;
}

function isByteAccess(object: Untyped, key: unknown): boolean {
  return typeof key === "number" && typeof object.getByte === "function";
}

/** `object[key]` on an untyped value, which may be a Dictionary or a ByteArray, or have a method of that name. */
export function getProperty(object: Untyped, key: Untyped): Untyped {
  if (object instanceof Dictionary) return object.get(key);
  if (isByteAccess(object, key)) return object.getByte(key);
  const value = object[key];
  return typeof value === "function" && !isClass(value) && !Object.hasOwn(object, key) ? bind(object, value) : value;
}

/** `object[key] = value` on an untyped value, which may be a Dictionary or a ByteArray. */
export function setProperty(object: Untyped, key: Untyped, value: Untyped): Untyped {
  if (object instanceof Dictionary) object.set(key, value);
  else if (isByteAccess(object, key)) object.setByte(key, value);
  else object[key] = value;
  return value;
}

/** `delete object[key]` on an untyped value, which may be a Dictionary. */
export function deleteProperty(object: Untyped, key: Untyped): boolean {
  return object instanceof Dictionary ? object.delete(key) : Reflect.deleteProperty(object, key);
}

/** ActionScript's `key in object`. */
export function isIn(key: Untyped, object: Untyped): boolean {
  return object instanceof Dictionary ? object.has(key) : key in Object(object);
}

/** ActionScript's `hasOwnProperty`, for which a class's methods and accessors count as its instances' own. */
export function hasOwn(object: Untyped, key: Untyped): boolean {
  if (object instanceof Dictionary) return object.has(key);
  return isDynamic(object) ? Object.hasOwn(object, key) : key in Object(object) && !(key in Object.prototype);
}

function isDynamic(object: unknown): boolean {
  return Array.isArray(object) || Object.getPrototypeOf(object) === Object.prototype;
}

function* entryKeys(collection: Untyped): Iterable<Untyped> {
  if (collection === null || collection === undefined) return;
  if (collection instanceof Dictionary) {
    for (const key of [...collection.keys()]) if (collection.has(key)) yield key;
  } else if (Array.isArray(collection)) {
    // Counting sees elements that are added on the way. After a hole, the next index may be a billion further on.
    let count = 0;
    for (; count in collection; count++) yield count;
    for (const name in collection) {
      const key = toKey(name);
      if (typeof key === "number" ? key >= count : key !== "fixed") yield key;
    }
  } else if (isDynamic(collection)) {
    for (const key in collection) yield toKey(key);
  }
}

/** What `for (key in collection)` visits, converted to `type`. Null and the fields of a class give nothing. */
export function* keysOf(collection: unknown, type?: Class): Iterable<Untyped> {
  for (const key of entryKeys(collection)) yield type ? coerce(key, type) : key;
}

/** `valuesOf` for an Array or a Vector with only numbered elements: the array itself, wherever that is the same. */
export function elementsOf(array: readonly unknown[], type?: Class): Iterable<Untyped> {
  if (!array) return [];
  const isPlain = !array.includes(undefined) && (!type || array.every((value) => isType(value, type)));
  return isPlain ? array : valuesOf(array, type);
}

/** What `for each (value in collection)` visits, converted to `type`. Holes are left out. */
export function* valuesOf(collection: Untyped, type?: Class): Iterable<Untyped> {
  for (const key of entryKeys(collection)) {
    const value = collection instanceof Dictionary ? collection.get(key) : collection[key];
    yield type ? coerce(value, type) : value;
  }
}
