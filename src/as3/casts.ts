import {
  type Class as AnyClass,
  declarationOf,
  declaredAs,
  isClass,
  lineageOf,
  nameClass,
  qualifiedName,
} from "./declarations.ts";
import { flashError } from "./errors.ts";
import { languageError } from "./language-errors.ts";
import { type Callback, int, stringOf, stringOrNull, type Untyped, uint } from "./values.ts";
import { isVector } from "./vector-mark.ts";

type Constructor<T> = abstract new (...args: never[]) => T;
/** A class, whether or not its constructor is public. */
type ClassOf<T> = { prototype: T };

function classOfClasses(): Class {
  const type = { [Symbol.hasInstance]: isClass };
  nameClass(type, "Class");
  return type;
}

export type Class = AnyClass;
/** Stands for the type `Class` in `is` and `as`. */
export const Class: Class = /* @__PURE__ */ classOfClasses();

/** ActionScript's `value is type`. `3.0 is int` is true, and null is nothing. */
export function isType(value: unknown, type: Class): boolean {
  switch (type) {
    case Object:
      return value !== null && value !== undefined;
    case Number:
      return typeof value === "number";
    case int:
    case uint:
      return typeof value === "number" && Object.is(type(value), value);
    case String:
      return typeof value === "string";
    case Boolean:
      return typeof value === "boolean";
    case Function:
      return typeof value === "function" && !isClass(value);
    case Array:
      return Array.isArray(value) && !isVector(value);
    default:
      if (typeof type === "function" ? !type.prototype : !declarationOf(type)) return isNoType(type);
      return value instanceof type;
  }
}

/** An arrow function has made nothing, and Math has no instances. */
function isNoType(type: unknown): false {
  if (typeof type === "function" || isClass(type)) return false;
  throw type === null || type === undefined ? flashError(1009) : languageError(1041);
}

/** ActionScript's `value as type`: the value if it has the type, otherwise null. */
export function asType(value: unknown, type: typeof Object | typeof Boolean | typeof Number | typeof int): Untyped;
export function asType(value: unknown, type: typeof String): string;
export function asType(value: unknown, type: typeof Function): Callback;
export function asType(value: unknown, type: typeof Array): Untyped[];
export function asType<T>(value: unknown, type: ClassOf<T> | Constructor<T>): T;
export function asType(value: unknown, type: Class): Untyped {
  return isType(value, type) ? value : null;
}

/** ActionScript's `Type(value)` for a class: passes null or an instance, and otherwise throws #1034. */
export function cast(value: unknown, type: typeof Function): Callback;
export function cast(value: unknown, type: typeof Array): Untyped[];
export function cast<T>(value: unknown, type: ClassOf<T> | Constructor<T>): T;
export function cast(value: unknown, type: Class): Untyped {
  if (value === null || value === undefined) return null;
  if (value instanceof type || fitsUndeclared(value, type)) return value;
  throw cannotConvert(value, qualifiedName(type));
}

/** Code written in TypeScript passes plain arrays for Vectors, and implements an interface without declaring it. */
function fitsUndeclared(value: Untyped, type: Class): boolean {
  const declaration = declarationOf(type);
  if (Array.isArray(value)) return !isVector(value) && !!declaration?.name.startsWith("__AS3__.vec::");
  const isOwnClass = /^class\b/.test(String(value.constructor)) && !declarationOf(value.constructor);
  return !!declaration?.isInterface && isOwnClass;
}

export function cannotConvert(value: Untyped, typeName: string): Error {
  const shown = typeof value === "object" ? qualifiedName(value.constructor) : stringOf(value);
  return flashError(1034, { args: [shown, typeName.replace("::", ".")] });
}

/** Converts as a store into a variable of the type does. Null stands for `*`. */
export function coerce(value: unknown, type: Class): Untyped {
  switch (type) {
    case null:
    case undefined:
      return value;
    case Object:
      return value ?? null;
    case Number:
    case int:
    case uint:
    case Boolean:
      return type(value);
    case String:
      return stringOrNull(value);
    default:
      return cast(value, type);
  }
}

export type Converter = (value: Untyped) => Untyped;

const converters = /* @__PURE__ */ new Map<string, Converter>([
  ["*", (value) => value],
  ["Object", (value) => value ?? null],
  ["Number", (value) => (typeof value === "number" ? value : Number(value))],
  ["int", (value) => value | 0],
  ["uint", (value) => value >>> 0],
  ["Boolean", (value) => !!value],
  ["String", stringOrNull],
]);

/** What does the same for a type as a description names it. Hot code keeps it, to spare the look-up. */
export function converterTo(type: string): Converter {
  let converter = converters.get(type);
  if (!converter) {
    converter = classConverter(type);
    converters.set(type, converter);
  }
  return converter;
}

function classConverter(type: string): Converter {
  const builtIn = type === "Function" ? Function : type === "Array" || type.endsWith("]") ? Array : undefined;
  let known: Class;
  let prototype: object = {};
  return (value) => {
    if (value === null || value === undefined) return null;
    // Every class shares this code, and `instanceof` takes three times as long when its class varies.
    if (Object.prototype.isPrototypeOf.call(prototype, value) || (known && value instanceof known)) return value;
    known = builtIn ?? declaredAs(type);
    prototype = known?.prototype ?? prototype;
    if (!known || value instanceof known || fitsUndeclared(value, known)) return value;
    // Two movies on one page may each have a class of that name.
    if (lineageOf(value.constructor).some((level) => qualifiedName(level) === type)) return value;
    throw cannotConvert(value, type);
  };
}
