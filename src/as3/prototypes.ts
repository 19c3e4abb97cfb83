// ActionScript may add to and change the prototypes of the built-in classes. It is given stand-ins, which hold only
// the methods that Flash had, so that `keys` or `fill` is free as a key and the page's own JavaScript is left alone.
import { withLength } from "./bind.ts";
import { DATE_FORMS, DATE_PROPERTIES, dateText } from "./dates.ts";
import { type Class, isClass } from "./declarations.ts";
import { METHODS } from "./methods.ts";
import { patternText } from "./pattern-source.ts";
import { type Callback, defaultText, errorText, int, join, type Untyped, uint } from "./values.ts";
import { isVector } from "./vector-mark.ts";
import { isVectorType, RESIZING_METHODS } from "./vectors.ts";

const LIST_METHODS = "indexOf lastIndexOf reverse";
const DATE_METHODS = [...DATE_PROPERTIES.values()].flatMap((part) => [`get${part}`, `set${part}`]).join(" ");

/** The methods that Flash and JavaScript have alike. */
const NATIVE: readonly [Class, string][] = [
  [Object, "isPrototypeOf valueOf"],
  [Array, `${LIST_METHODS} pop push shift slice splice unshift`],
  [Function, "apply call"],
  [Boolean, "toString valueOf"],
  [Number, "toFixed valueOf"],
  [
    String,
    "charAt charCodeAt concat indexOf slice substring toLocaleLowerCase toLocaleUpperCase " +
      "toLowerCase toString toUpperCase valueOf",
  ],
  [Date, `${DATE_METHODS} valueOf`],
  [RegExp, "test"],
  ...[Error, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError].map((type): [Class, string] => [
    type,
    "",
  ]),
];

const standIns = /* @__PURE__ */ new Map<object, object>();
/** The functions that were bound to their object when read, as in Flash. */
const builtInMethods = /* @__PURE__ */ new WeakSet<Callback>();
let ofVectors: object;

function newStandIn(parent: object | null, type: Class, natives: string, ours: Record<string, Callback>): object {
  const standIn = Object.create(parent);
  const define = (name: string, value: Callback): void => {
    Object.defineProperty(standIn, name, { value, writable: true, configurable: true });
    if (!/^(to(Locale)?String|valueOf|constructor)$/.test(name)) builtInMethods.add(value);
  };
  for (const name of natives.split(" ")) if (name in type.prototype) define(name, type.prototype[name]);
  for (const [name, routine] of Object.entries(ours)) {
    const method = function (this: unknown, ...args: unknown[]): unknown {
      return routine(this, ...args);
    };
    define(name, withLength(type.prototype[name]?.length ?? 0, method));
  }
  define("constructor", type);
  return standIn;
}

/** Each class's `toString` is its own, as a program may move one to an object of another. */
function textMethods(type: Class): Record<string, Callback> {
  if (type === Object) return { toString: defaultText };
  if (type === Array) return { toString: (array: unknown[]) => join(array) };
  if (type === Date) return Object.fromEntries(DATE_FORMS.map((form) => [form, (date: Date) => dateText(date, form)]));
  if (type === RegExp) return { toString: patternText };
  if (type === Function) return { toString: defaultText };
  return type === Error ? { toString: errorText } : {};
}

function standInFor(prototype: object): object | undefined {
  if (standIns.size === 0) {
    for (const [type, natives] of NATIVE) {
      const parent = standIns.get(Object.getPrototypeOf(type.prototype)) ?? null;
      standIns.set(type.prototype, newStandIn(parent, type, natives, { ...METHODS[type.name], ...textMethods(type) }));
    }
    const methods = { ...METHODS.Vector, ...RESIZING_METHODS, toString: (vector: unknown[]) => join(vector) };
    ofVectors = newStandIn(standIns.get(Object.prototype) as object, Array, LIST_METHODS, methods);
  }
  return standIns.get(prototype);
}

/** ActionScript's `Type.prototype`. */
export function prototypeOf(type: Class): Untyped {
  if (type === Object || type === Array || type === String) return standInFor(type.prototype);
  const own = type === int || type === uint ? Number.prototype : (type.prototype ?? Object.prototype);
  return standInFor(own) && isVectorType(type) ? ofVectors : (standInFor(own) ?? own);
}

/** The next object that a look-up tries. */
export function parentOf(value: Untyped): object | null {
  const prototype = isClass(value) ? Object.prototype : Object.getPrototypeOf(value);
  const standIn = prototype && standInFor(prototype);
  return isVector(value) ? ofVectors : (standIn ?? prototype);
}

export function isBuiltInMethod(value: Callback): boolean {
  return builtInMethods.has(value);
}
