import { bind } from "./bind.ts";
import { type Class, coerce } from "./casts.ts";
import { Dictionary, toKey } from "./Dictionary.ts";
import { isClass, type Untyped } from "./values.ts";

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
    // Like a counted loop, this sees elements that are added on the way.
    let count = 0;
    for (; count < collection.length; count++) if (count in collection) yield count;
    for (const key in collection) if (typeof toKey(key) === "string" && key !== "fixed") yield key;
  } else if (isDynamic(collection)) {
    for (const key in collection) yield toKey(key);
  }
}

/** What `for (key in collection)` visits, converted to `type`. Null and the fields of a class give nothing. */
export function* keysOf(collection: unknown, type?: Class): Iterable<Untyped> {
  for (const key of entryKeys(collection)) yield type ? coerce(key, type) : key;
}

/** What `for each (value in collection)` visits, converted to `type`. Holes are left out. */
export function* valuesOf(collection: Untyped, type?: Class): Iterable<Untyped> {
  for (const key of entryKeys(collection)) {
    const value = collection instanceof Dictionary ? collection.get(key) : collection[key];
    yield type ? coerce(value, type) : value;
  }
}
