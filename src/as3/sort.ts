import { flashError } from "./errors.ts";
import { stringOf, type Untyped } from "./values.ts";

/** The options that ActionScript keeps on `Array`. */
export const SortOption = {
  CASEINSENSITIVE: 1,
  DESCENDING: 2,
  UNIQUESORT: 4,
  RETURNINDEXEDARRAY: 8,
  NUMERIC: 16,
} as const;

export type Compare = (a: Untyped, b: Untyped) => number;

/** `Array.sort`, which takes a function, options, or a function and then options. */
export function sort(array: Untyped[], ...args: Untyped[]): Untyped {
  const [first, second] = args;
  if (typeof first === "function") return reorder(array, byElement(array, directed(first, second)), second);
  if (args.length > 0 && typeof first !== "number") throw flashError(1034, { args: [stringOf(first), "Function"] });
  return reorder(array, byKey(array, first), first);
}

function directed(compare: Compare, options: number): Compare {
  return options & SortOption.DESCENDING ? (a, b) => compare(b, a) : compare;
}

function byElement(array: Untyped[], compare: Compare): Compare {
  return (a, b) => Number(compare(array[a], array[b])) || 0;
}

/** Compares two indices by the text or the number of their values, each of which is converted once. */
export function byKey(values: readonly unknown[], options: number): Compare {
  const lowerCase = (value: unknown): string => stringOf(value).toLowerCase();
  const text = options & SortOption.CASEINSENSITIVE ? lowerCase : stringOf;
  const keyOf: (value: unknown) => string | number = options & SortOption.NUMERIC ? Number : text;
  const keys = values.length > 1 ? Array.from(values, (value) => keyOf(value)) : [];
  return directed((a, b) => {
    const left = keys[a];
    const right = keys[b];
    if (left < right) return -1;
    if (left > right) return 1;
    return Number(Number.isNaN(left)) - Number(Number.isNaN(right));
  }, options);
}

/** `compareAt` is given indices. */
export function reorder(array: Untyped[], compareAt: Compare, options: number): Untyped {
  const order: number[] = [];
  const last: number[] = [];
  for (let i = 0; i < array.length; i++) (array[i] === undefined ? last : order).push(i);
  quicksort(order, compareAt);
  if (options & SortOption.UNIQUESORT && order.some((at, i) => i > 0 && compareAt(order[i - 1], at) === 0)) return 0;
  const indices = order.concat(last);
  if (options & SortOption.RETURNINDEXEDARRAY) return indices;
  const before = array.slice();
  for (let i = 0; i < indices.length; i++) array[i] = before[indices[i]];
  return array;
}

/**
 * Flash's own way of sorting: around the middle element, and not stable. The order of equal elements, and what a
 * function that never returns a negative number achieves, depend on it.
 */
function quicksort(items: number[], compare: Compare): void {
  const swap = (a: number, b: number): void => {
    const kept = items[a];
    items[a] = items[b];
    items[b] = kept;
  };
  const orderPair = (at: number): boolean => {
    const wrong = compare(items[at], items[at + 1]) > 0;
    if (wrong) swap(at, at + 1);
    return wrong;
  };
  const ranges = [0, items.length - 1];
  while (ranges.length > 0) {
    const high = ranges.pop() as number;
    const low = ranges.pop() as number;
    const size = high - low + 1;
    if (size === 2 || size === 3) orderPair(low);
    if (size === 3 && orderPair(low + 1)) orderPair(low);
    if (size < 4) continue;

    swap(low + (size >> 1), low);
    let left = low;
    let right = high + 1;
    for (;;) {
      do left++;
      while (left <= high && compare(items[left], items[low]) <= 0);
      do right--;
      while (right > low && compare(items[right], items[low]) >= 0);
      if (right < left) break;
      swap(left, right);
    }
    swap(low, right);
    if (right - 1 - low >= high - left) ranges.push(low, right - 1, left, high);
    else ranges.push(left, high, low, right - 1);
  }
}
