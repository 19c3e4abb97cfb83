import { coerce } from "./casts.ts";
import { toKey } from "./Dictionary.ts";
import { type Class, isClass } from "./declarations.ts";
import { intercepts } from "./Interceptor.ts";
import { traitsOf } from "./traits.ts";
import type { Untyped } from "./values.ts";

/**
 * An Array's properties: its elements, counting those that are added on the way, and then all the rest. After a hole,
 * the next index may be a billion further on.
 */
function* arrayProperties(array: Untyped[]): Iterable<string | number> {
  let count = 0;
  for (; count in array; count++) yield count;
  yield* otherProperties(array, count);
}

function otherProperties(array: Untyped[], skipped: number): string[] {
  // Listing the keys would make a string of every index, and most Arrays have nothing else.
  if (array.length <= skipped && Object.values(array).length <= array.length) return [];
  return undeclaredProperties(array).filter((property) => {
    const key = toKey(property);
    return typeof key !== "number" || key >= skipped;
  });
}

/** What a program has added to an object or to its prototypes. */
function undeclaredProperties(object: Untyped): string[] {
  const traits = traitsOf(object);
  if (!traits.isDynamic && !Array.isArray(object)) return [];
  if (isClass(object)) return Object.keys(object).filter((property) => traits.nameOf(property) !== undefined);
  const isOurs = Object.getPrototypeOf(object) !== Object.prototype && !Array.isArray(object);
  const properties: string[] = [];
  for (const property in object) {
    if (traits.nameOf(property) !== undefined && !(isOurs && property.startsWith("$"))) properties.push(property);
  }
  return properties;
}

function* properties(collection: Untyped): Iterable<string | number> {
  if (Object(collection) !== collection) return;
  for (const property of Array.isArray(collection) ? arrayProperties(collection) : undeclaredProperties(collection)) {
    if (property in collection) yield property;
  }
}

const keyFor = (property: string): unknown => toKey(property[0] === "\0" ? property.slice(1) : property);

/** What `for (key in collection)` visits, converted to `type`. Null and what a class declares give nothing. */
export function* keysOf(collection: unknown, type?: Class): Iterable<Untyped> {
  if (intercepts(collection)) {
    for (const key of collection.$keys()) yield coerce(key, type);
    return;
  }
  // JavaScript's own loop is much faster, and passes over what is deleted on the way too.
  if ((collection as Untyped)?.constructor === Object) {
    for (const property in collection as object) yield coerce(keyFor(property), type);
    return;
  }
  for (const property of properties(collection)) {
    yield coerce(typeof property === "number" ? property : keyFor(property), type);
  }
}

/** Visits an Array several times as fast as a generator does. */
class Elements implements IterableIterator<Untyped> {
  readonly #array: Untyped[];
  readonly #type: Class;
  #index: number = 0;
  #rest: string[] | null = null;

  constructor(array: Untyped[], type: Class) {
    this.#array = array;
    this.#type = type;
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Untyped> {
    const array = this.#array;
    const index = this.#index;
    if (this.#rest || index >= array.length || (array[index] === undefined && !(index in array)))
      return this.#nextOther();
    this.#index = index + 1;
    return { done: false, value: coerce(array[index], this.#type) };
  }

  #nextOther(): IteratorResult<Untyped> {
    const array: Untyped = this.#array;
    this.#rest ??= otherProperties(array, this.#index).reverse();
    for (let property = this.#rest.pop(); property !== undefined; property = this.#rest.pop()) {
      if (property in array) return { done: false, value: coerce(array[property], this.#type) };
    }
    return { done: true, value: undefined };
  }
}

function* otherValues(collection: Untyped, type: Class): Iterable<Untyped> {
  if (intercepts(collection)) for (const value of collection.$values()) yield coerce(value, type);
  else for (const property of properties(collection)) yield coerce(collection[property], type);
}

/** What `for each (value in collection)` visits, converted to `type`. Holes are left out. */
export function valuesOf(collection: unknown, type?: Class): Iterable<Untyped> {
  return Array.isArray(collection) ? new Elements(collection, type) : otherValues(collection, type);
}
