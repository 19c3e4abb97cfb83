import type { Class } from "./declarations.ts";
import { intercepts } from "./Interceptor.ts";
import { type Traits, traitsOf } from "./traits.ts";
import { stringOf, type Untyped } from "./values.ts";
import { isVector } from "./vector-mark.ts";

/** Whether a key means the same to JavaScript, on a plain Object or Array. `type` is the object's `constructor`. */
export function isPlainKey(object: unknown, type: Class, key: unknown): key is string | number {
  if (type === Array) {
    if (key === "length" || !Array.isArray(object) || isVector(object)) return false;
  } else if (type !== Object || object === Math || object === JSON) return false;
  return typeof key === "number" || (typeof key === "string" && key !== "__proto__" && key !== "prototype");
}

/** ActionScript's `hasOwnProperty`, for which a class's public methods and accessors count as its instances' own. */
export function hasOwn(object: Untyped, key: unknown): boolean {
  const type = object.constructor;
  return isPlainKey(object, type, key) ? Object.hasOwn(object, key) : hasOwnIn(traitsOf(object, type), object, key);
}

/** The same for a caller that has the object's traits. */
export function hasOwnIn(traits: Traits, object: Untyped, key: unknown): boolean {
  if (intercepts(object)) return (typeof key === "string" && !!traits.findIn("public", key)) || object.$has(key);
  const name = stringOf(key);
  return !!traits.findIn("public", name) || Object.hasOwn(object, traits.propertyFor(name));
}

export function isEnumerable(object: Untyped, key: unknown): boolean {
  if (intercepts(object)) return object.$has(key);
  return Object.prototype.propertyIsEnumerable.call(object, traitsOf(object).propertyFor(stringOf(key)));
}

export function setPropertyIsEnumerable(object: Untyped, key: unknown, enumerable: boolean = true): void {
  const property = traitsOf(object).propertyFor(stringOf(key));
  if (Object.hasOwn(object, property)) Reflect.defineProperty(object, property, { enumerable });
}
