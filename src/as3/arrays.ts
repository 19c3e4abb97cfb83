// The methods of Array that JavaScript lacks or has differently. To Flash a hole is an element, and only `true` is yes.
import { type Callback, present, type Untyped } from "./values.ts";
import { isVector } from "./vector-mark.ts";

type List = readonly Untyped[];

export function forEach(array: List, visit: Callback, self?: unknown): void {
  present(array);
  if (!visit) return;
  for (let i = 0, { length } = array; i < length; i++) visit.call(self, array[i], i, array);
}

export function map(array: List, change: Callback, self?: unknown): Untyped[] {
  present(array);
  const changed: unknown[] = [];
  if (change) forEach(array, (value, i) => changed.push(change.call(self, value, i, array)));
  return changed;
}

export function filter(array: List, test: Callback, self?: unknown): Untyped[] {
  present(array);
  const kept: unknown[] = [];
  if (test) forEach(array, (value, i) => test.call(self, value, i, array) === true && kept.push(value));
  return kept;
}

export function some(array: List, test: Callback, self?: unknown): boolean {
  present(array);
  if (!test) return false;
  for (let i = 0, { length } = array; i < length; i++) {
    if (test.call(self, array[i], i, array) === true) return true;
  }
  return false;
}

export function every(array: List, test: Callback, self?: unknown): boolean {
  present(array);
  return !test || !some(array, (value, i) => test.call(self, value, i, array) !== true);
}

/** A Vector among the items stays one element. */
export function concat(array: List, ...items: unknown[]): Untyped[] {
  return Array.prototype.concat.apply(
    array,
    items.map((item) => (isVector(item) ? [item] : item)),
  );
}

export function insertAt<T>(array: T[], index: number, element: T): void {
  array.splice(index, 0, element);
}

export function removeAt<T>(array: T[], index: number): T {
  return array.splice(index, 1)[0];
}
