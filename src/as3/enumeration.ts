import { coerce } from "./casts.ts";
import { toKey } from "./Dictionary.ts";
import { type Class, isClass } from "./declarations.ts";
import { intercepts } from "./Interceptor.ts";
import { traitsOf } from "./traits.ts";
import { GONE, Visits } from "./Visits.ts";
import type { Untyped } from "./values.ts";

/** All but an Array's first elements. After a hole, the next index may be a billion further on. */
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
  if (Object(object) !== object) return [];
  const traits = traitsOf(object);
  if (!traits.isDynamic && !Array.isArray(object)) return [];
  if (isClass(object)) return Object.keys(object).filter((property) => traits.nameOf(property) !== undefined);
  if (Object.getPrototypeOf(object) === Object.prototype) return Object.keys(object);
  const isOurs = object.constructor !== Object && !Array.isArray(object);
  const properties: string[] = [];
  for (const property in object) {
    if (traits.nameOf(property) !== undefined && !(isOurs && property.startsWith("$"))) properties.push(property);
  }
  return properties;
}

const keyFor = (property: string): unknown => toKey(property[0] === "\0" ? property.slice(1) : property);

/** An Array's elements, counting those that are added on the way, and then all its other properties. */
class Elements implements IterableIterator<Untyped> {
  readonly #array: Untyped[];
  readonly #type: Class;
  readonly #givesKeys: boolean;
  #index: number = 0;
  #rest: string[] | null = null;

  constructor(array: Untyped[], type: Class, givesKeys: boolean) {
    this.#array = array;
    this.#type = type;
    this.#givesKeys = givesKeys;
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
    return { done: false, value: coerce(this.#givesKeys ? index : array[index], this.#type) };
  }

  #nextOther(): IteratorResult<Untyped> {
    const array: Untyped = this.#array;
    this.#rest ??= otherProperties(array, this.#index).reverse();
    for (let property = this.#rest.pop(); property !== undefined; property = this.#rest.pop()) {
      if (!(property in array)) continue;
      return { done: false, value: coerce(this.#givesKeys ? keyFor(property) : array[property], this.#type) };
    }
    return { done: true, value: undefined };
  }
}

class Converted implements IterableIterator<Untyped> {
  readonly #source: Iterator<unknown>;
  readonly #type: Class;

  constructor(source: Iterable<unknown>, type: Class) {
    this.#source = source[Symbol.iterator]();
    this.#type = type;
  }

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<Untyped> {
    const { done, value } = this.#source.next();
    return { done, value: done ? undefined : coerce(value, this.#type) };
  }
}

/** What `for (key in collection)` visits, converted to `type`. Null and what a class declares give nothing. */
export function keysOf(collection: Untyped, type?: Class): Iterable<Untyped> {
  if (Array.isArray(collection)) return new Elements(collection, type, true);
  if (intercepts(collection)) return new Converted(collection.$keys(), type);
  return new Visits(undeclaredProperties(collection), (name) =>
    name in collection ? coerce(keyFor(name), type) : GONE,
  );
}

/** What `for each (value in collection)` visits, converted to `type`. Holes are left out. */
export function valuesOf(collection: Untyped, type?: Class): Iterable<Untyped> {
  if (Array.isArray(collection)) return new Elements(collection, type, false);
  if (intercepts(collection)) return new Converted(collection.$values(), type);
  return new Visits(undeclaredProperties(collection), (name) =>
    name in collection ? coerce(collection[name], type) : GONE,
  );
}
