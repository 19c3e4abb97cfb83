import { filter, map } from "./arrays.ts";
import { cannotConvert, cast, coerce } from "./casts.ts";
import { type Class, nameClass, qualifiedName } from "./declarations.ts";
import { flashError } from "./errors.ts";
import type { Interface } from "./interfaces.ts";
import { sort } from "./sort.ts";
import { initializeStatics } from "./statics.ts";
import { type Callback, int, type Untyped, uint } from "./values.ts";
import { elementTypeOf, isFixed, vectorOf } from "./vector-mark.ts";

const vectorTypes = /* @__PURE__ */ new Map<Class, Interface<Untyped[]>>();

const holdsNumbers = (element: Class): boolean => element === Number || element === int || element === uint;

/** The class `Vector.<element>`. Null stands for `*`, which every Vector but those of numbers is a kind of. */
export function vectorType(element: Class): Interface<Untyped[]> {
  let type = vectorTypes.get(element);
  if (!type) {
    const hasInstance = (value: unknown): boolean => {
      const actual = elementTypeOf(value);
      return actual === element || (element === null && actual !== undefined && !holdsNumbers(actual));
    };
    type = { element, [Symbol.hasInstance]: hasInstance } as never as Interface<Untyped[]>;
    nameClass(type, `__AS3__.vec::Vector.<${element ? qualifiedName(initializeStatics(element)) : "*"}>`);
    vectorTypes.set(element, type);
  }
  return type;
}

/** `cast(value, vectorType(element))`, without looking the class up. Engines do this for each event that they send. */
export function castToVector(value: unknown, element: Class): Untyped[] {
  if (value === null || value === undefined) return null as never;
  return elementTypeOf(value) === element ? (value as Untyped[]) : cast(value, vectorType(element));
}

export function isVectorType(type: Class): boolean {
  return vectorTypes.get(type.element) === type;
}

/** What a Vector's new elements are: the value for Numbers, for integers, for objects and for `*`, many times over. */
const BLANKS: unknown[][] = [/* @__PURE__ */ [0, 0.5].slice(0, 1), [0], [null], [undefined]];
const MOST_KEPT = 1024;

const blankIndex = (element: Class): number =>
  element === Number ? 0 : holdsNumbers(element) ? 1 : element === null ? 3 : 2;

/**
 * V8 remembers what the arrays from one `[]` came to hold, so after one Vector of objects it would box the numbers of
 * every other, and it checks every use of one from `new Array(length)` for holes. A copy is stored as its source is.
 */
function blanks(element: Class, length: uint): unknown[] {
  const index = blankIndex(element);
  let source = BLANKS[index];
  while (source.length < length) {
    source = source.concat(source.slice(0, Math.max(length, MOST_KEPT) - source.length));
    if (source.length <= MOST_KEPT) BLANKS[index] = source;
  }
  return source === BLANKS[index] ? source.slice(0, length) : source;
}

function grow(vector: unknown[], element: Class, length: uint): void {
  const blank = BLANKS[blankIndex(element)][0];
  for (let left = length - vector.length; left > 0; left--) vector.push(blank);
}

/** `new Vector.<element>(length, fixed)`. */
export function newVector(element: Class, length: uint = 0, fixed: boolean = false): Untyped[] {
  return vectorOf(element, blanks(element, length >>> 0), fixed);
}

/** `Vector.<element>(source)`: the source if it is such a Vector, and otherwise a copy with each element converted. */
export function toVector(element: Class, source: Untyped): Untyped[] {
  if (elementTypeOf(source) === element) return source;
  if (Object(source) !== source) throw cannotConvert(source, qualifiedName(vectorType(element)));
  const vector = blanks(element, 0);
  for (let i = 0; i < source.length; i++) vector.push(coerce(source[i], element));
  return vectorOf(element, vector);
}

/** Gives the Vector, unless it is fixed. */
function resizable<T extends unknown[]>(vector: T): T {
  if (isFixed(vector)) throw flashError(1126);
  return vector;
}

/** `vector.length = length`. An array made in TypeScript has no element type, and is filled with 0. */
export function setLength(vector: unknown[], length: uint): uint {
  const element = elementTypeOf(resizable(vector));
  if (length >>> 0 > vector.length) grow(vector, element === undefined ? Number : element, length >>> 0);
  else vector.length = length >>> 0;
  return length;
}

/** Throws #1125 unless the index is below `limit`. */
export function checkIndex(vector: readonly unknown[], index: number, limit: number): void {
  if (index >>> 0 !== index || index >= limit) throw flashError(1125, { args: [index, vector.length] });
}

/** Makes a new array a Vector of the same kind as `model`. */
function like<T>(model: readonly unknown[], array: T[]): T[] {
  const element = elementTypeOf(model);
  return element === undefined ? array : vectorOf(element, array);
}

function converted(vector: readonly unknown[], items: unknown[]): Untyped[] {
  const element = elementTypeOf(vector);
  return items.map((item) => coerce(item, element));
}

export function concatVector<T>(vector: T[], ...others: T[][]): T[] {
  if (others.includes(null as never)) throw flashError(1009);
  return like(vector, vector.concat(...others));
}

export function sliceVector<T>(vector: T[], start?: number, end?: number): T[] {
  return like(vector, vector.slice(start, end));
}

/** A negative count is the number of elements to leave at the end. */
export function spliceVector<T>(vector: T[], start: number, count: number, ...items: T[]): T[] {
  const removed = count <= -1 ? vector.slice(start).length + Math.trunc(count) : count;
  if (items.length === 0) return like(vector, vector.splice(start, removed));
  return like(vector, vector.splice(start, removed, ...converted(vector, items)));
}

export function filterVector<T>(vector: T[], test: Callback, self?: unknown): T[] {
  return like(vector, filter(vector, test, self));
}

export function mapVector<T>(vector: T[], change: Callback, self?: unknown): T[] {
  return like(vector, converted(vector, map(vector, change, self)));
}

/** Gives the Vector whatever the options. */
export function sortVector<T>(vector: T[], behavior: Untyped): T[] {
  sort(vector, behavior);
  return vector;
}

/** The methods that typed code calls as they are, having converted the arguments itself. */
export const RESIZING_METHODS: Readonly<Record<string, Callback>> = {
  push: (vector, ...items) => resizable(vector).push(...converted(vector, items)),
  unshift: (vector, ...items) => resizable(vector).unshift(...converted(vector, items)),
  pop: (vector) => resizable(vector).pop() ?? (holdsNumbers(elementTypeOf(vector)) ? 0 : undefined),
  shift: (vector) => resizable(vector).shift() ?? (holdsNumbers(elementTypeOf(vector)) ? 0 : undefined),
  insertAt: (vector, index, item) => void resizable(vector).splice(index, 0, ...converted(vector, [item])),
  removeAt: (vector, index) => {
    checkIndex(vector, Math.max(0, index | 0), resizable(vector).length);
    return vector.splice(index, 1)[0];
  },
};
