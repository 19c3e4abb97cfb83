import { concat, every, filter, forEach, insertAt, map, removeAt, some } from "./arrays.ts";
import { parseDate } from "./dates.ts";
import { getStackTrace } from "./exceptions.ts";
import { parseJSON, stringifyJSON } from "./json.ts";
import { toExponential, toPrecision, toRadix } from "./numbers.ts";
import { hasOwn, isEnumerable, setPropertyIsEnumerable } from "./own-properties.ts";
import { exec, match, replace, search, split } from "./patterns.ts";
import { SortOption, sort } from "./sort.ts";
import { sortOn } from "./sort-on.ts";
import { lastIndexOf, substr } from "./strings.ts";
import { type Callback, join, localeCompare, textOf, type Untyped } from "./values.ts";
import { concatVector, filterVector, mapVector, sliceVector, sortVector, spliceVector } from "./vectors.ts";

type Table = Readonly<Record<string, Readonly<Record<string, Callback>>>>;

/**
 * The built-in methods that JavaScript lacks or has differently, as functions that take the object first. Typed code
 * calls each by its own name, so `molehill/as3` exports them all; untyped code finds them through `prototypes.ts`.
 */
export const METHODS: Table = {
  Object: {
    hasOwnProperty: hasOwn,
    propertyIsEnumerable: isEnumerable,
    setPropertyIsEnumerable,
    toString: textOf,
    toLocaleString: textOf,
  },
  Array: { concat, every, filter, forEach, insertAt, join, map, removeAt, some, sort, sortOn },
  Vector: {
    concat: concatVector,
    every,
    filter: filterVector,
    forEach,
    insertAt,
    join,
    map: mapVector,
    removeAt,
    slice: sliceVector,
    some,
    sort: sortVector,
    splice: spliceVector,
  },
  Number: { toExponential, toPrecision, toString: toRadix },
  String: { lastIndexOf, localeCompare, match, replace, search, split, substr },
  RegExp: { exec },
  Error: { getStackTrace },
};

/** The same for static methods. */
export const STATIC_METHODS: Table = {
  Date: { parse: parseDate },
  JSON: { parse: parseJSON, stringify: stringifyJSON },
};

/** What Flash has on a built-in class itself, where JavaScript lacks it or has it differently. */
export function builtInStatics(type: unknown): Untyped {
  if (type === Array) return SortOption;
  // From Flash Player 11.3 on, Number has all that Math has.
  if (type === Number) return Math;
  return type === Date ? STATIC_METHODS.Date : type === JSON ? STATIC_METHODS.JSON : undefined;
}
