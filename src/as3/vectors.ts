import { type Class, cast, coerce } from "./casts.ts";
import { flashError } from "./errors.ts";
import type { Untyped, uint } from "./values.ts";

/** A `Vector.<T>` is a plain array, with this mark if it is fixed. */
type Vector<T> = T[] & { fixed?: boolean };

/** `new Vector.<T>(length, fixed)`. `empty` is 0 for a Vector of numbers, and otherwise null or undefined. */
export function newVector<T>(empty: T, length: uint, fixed: boolean = false): T[] {
  // V8 checks every use of an array from `new Array(length)` for holes, even once it is filled.
  const vector: T[] = [];
  for (let left = length >>> 0; left > 0; left--) vector.push(empty);
  if (fixed) setFixed(vector, true);
  return vector;
}

/** `Vector.<T>(array)`: a copy, with each element converted to `type`. */
export function toVector(source: ArrayLike<unknown>, type?: Class): Untyped[] {
  if (Object(source) !== source) throw flashError(1034, { args: [String(source), "Vector"] });
  const vector: unknown[] = [];
  for (let i = 0; i < source.length; i++) vector.push(type ? coerce(source[i], type) : source[i]);
  return vector;
}

/** `Vector.<T>(value)` for an untyped value, which Flash does not copy if it is such a Vector already. */
export function castVector(source: unknown, type?: Class): Untyped[] {
  const elements: unknown[] = cast(source, Array);
  const vector = toVector(elements, type);
  return vector.every((element, i) => Object.is(element, elements[i])) ? elements : vector;
}

/** `vector.length = length`, which fills new places with `empty`. */
export function setLength<T>(vector: Vector<T>, length: uint, empty: T): uint {
  if (vector.fixed) throw flashError(1126);
  const before = vector.length;
  vector.length = length >>> 0;
  vector.fill(empty, before);
  return length;
}

/** `vector.fixed`. */
export function isFixed(vector: Vector<unknown>): boolean {
  return vector.fixed ?? false;
}

/** `vector.fixed = fixed`. */
export function setFixed(vector: Vector<unknown>, fixed: boolean): boolean {
  vector.fixed = fixed;
  return fixed;
}

/** `insertAt` of an Array or a Vector. */
export function insertAt<T>(array: T[], index: number, element: T): void {
  array.splice(index, 0, element);
}

/** `removeAt` of an Array or a Vector. */
export function removeAt<T>(array: T[], index: number): T {
  return array.splice(index, 1)[0];
}

/** `splice` of a Vector, which takes a negative count as the number of elements to leave at the end. */
export function spliceVector<T>(vector: T[], start: number, count: number, ...items: T[]): T[] {
  return vector.splice(start, count <= -1 ? vector.slice(start).length + Math.trunc(count) : count, ...items);
}

/** An Array as Flash's `forEach`, `map` and their like see it: a hole is an element, and undefined. */
export function withoutHoles(array: Untyped[]): Untyped[] {
  return array.includes(undefined) ? new Proxy(array, { has: () => true }) : array;
}
