import { concat, every, filter, forEach, insertAt, map, removeAt, some } from "./arrays.ts";
import { parseDate } from "./dates.ts";
import { getStackTrace } from "./exceptions.ts";
import { parseJSON, stringifyJSON } from "./json.ts";
import { toExponential, toPrecision, toRadix } from "./numbers.ts";
import { hasOwn, isEnumerable, setPropertyIsEnumerable } from "./own-properties.ts";
import { exec, match, replace, search, split } from "./patterns.ts";
import { sort } from "./sort.ts";
import { sortOn } from "./sort-on.ts";
import { lastIndexOf, substr } from "./strings.ts";
import { type Callback, join, localeCompare, stringOf } from "./values.ts";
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
    toString: stringOf,
    toLocaleString: stringOf,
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
