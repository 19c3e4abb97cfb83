import { intercepts } from "./Interceptor.ts";
import { traitsOf } from "./traits.ts";
import { stringOf, type Untyped } from "./values.ts";

/** ActionScript's `hasOwnProperty`, for which a class's public methods and accessors count as its instances' own. */
export function hasOwn(object: Untyped, key: unknown): boolean {
  const traits = traitsOf(object);
  const name = intercepts(object) ? key : stringOf(key);
  if (typeof name === "string" && traits.findIn("public", name)) return true;
  if (intercepts(object)) return object.$has(key);
  return Object.hasOwn(object, traits.propertyFor(name as string));
}

export function isEnumerable(object: Untyped, key: unknown): boolean {
  if (intercepts(object)) return object.$has(key);
  return Object.prototype.propertyIsEnumerable.call(object, traitsOf(object).propertyFor(stringOf(key)));
}

export function setPropertyIsEnumerable(object: Untyped, key: unknown, enumerable: boolean = true): void {
  const property = traitsOf(object).propertyFor(stringOf(key));
  if (Object.hasOwn(object, property)) Reflect.defineProperty(object, property, { enumerable });
}
