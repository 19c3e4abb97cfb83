import { DATE_PROPERTIES } from "./dates.ts";
import { errorID } from "./exceptions.ts";
import { hasFlag, patternSource } from "./pattern-source.ts";
import { stringOf, type Untyped } from "./values.ts";
import { isFixed, setFixed } from "./vector-mark.ts";
import { setLength } from "./vectors.ts";

export interface Accessor {
  get(self: Untyped): Untyped;
  set?(self: Untyped, value: Untyped): void;
}

const readOnly = (name: string): Accessor => ({ get: (self) => self[name] });

const stored = (name: string, convert: (value: Untyped) => unknown = (value) => value): Accessor => ({
  get: (self) => self[name],
  set: (self, value) => {
    self[name] = convert(value);
  },
});

const flag = (letter: string): Accessor => ({ get: (pattern) => hasFlag(pattern, letter) });

const datePart = (part: string): Accessor => ({
  get: (date) => date[`get${part}`](),
  set: `set${part}` in Date.prototype ? (date, value) => date[`set${part}`](value) : undefined,
});

/** A function that became an arrow has no prototype until one is asked for. */
function prototypeOfFunction(routine: Untyped): unknown {
  if (!("prototype" in routine)) {
    const prototype = Object.defineProperty({}, "constructor", { value: routine, writable: true, configurable: true });
    Object.defineProperty(routine, "prototype", { value: prototype, writable: true });
  }
  return routine.prototype;
}

/** The properties of the built-in classes, as untyped code reaches them. */
export const ACCESSORS: Readonly<Record<string, Readonly<Record<string, Accessor>>>> = {
  Array: { length: stored("length", (length) => length >>> 0) },
  Vector: {
    length: { get: (vector) => vector.length, set: setLength },
    fixed: { get: isFixed, set: (vector, fixed) => setFixed(vector, Boolean(fixed)) },
  },
  String: { length: readOnly("length") },
  Function: { length: readOnly("length"), prototype: { ...stored("prototype"), get: prototypeOfFunction } },
  Date: Object.fromEntries([...DATE_PROPERTIES].map(([name, part]) => [name, datePart(part)])),
  Error: { message: stored("message"), name: stored("name", stringOf), errorID: { get: errorID } },
  RegExp: {
    lastIndex: stored("lastIndex", (index) => index | 0),
    source: { get: patternSource },
    global: flag("g"),
    ignoreCase: flag("i"),
    multiline: flag("m"),
    dotall: flag("s"),
    extended: flag("x"),
  },
};
