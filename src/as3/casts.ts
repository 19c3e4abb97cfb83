import { flashError } from "./errors.ts";
import { type Callback, int, isClass, stringOf, stringOrNull, type Untyped, uint } from "./values.ts";

type Constructor<T> = abstract new (...args: never[]) => T;
/** A class, whether or not its constructor is public. */
type ClassOf<T> = { prototype: T };

/** ActionScript's `Class`: something to call `new` on, with whatever statics it has. */
export type Class = Untyped;

/** Stands for the type `Class` in `is` and `as`. */
export const Class: Class = { name: "Class", [Symbol.hasInstance]: isClass };

const implemented = /* @__PURE__ */ new WeakMap<object, readonly string[]>();
const interfaces = /* @__PURE__ */ new Map<string, object>();

/** Records which interfaces a class implements, by qualified name, for `interfaceType` to find. */
export function declareInterfaces(type: ClassOf<object>, ...names: string[]): void {
  implemented.set(type.prototype, names);
}

/** Stands for an interface at run time, where TypeScript has nothing: `value instanceof interfaceType("a.IB")`. */
export function interfaceType<T>(name: string): Constructor<T> {
  if (!interfaces.has(name)) {
    const hasInstance = (value: unknown): boolean => {
      for (let level = Object(value); level; level = Object.getPrototypeOf(level)) {
        if (implemented.get(level)?.includes(name)) return true;
      }
      return false;
    };
    interfaces.set(name, { name, [Symbol.hasInstance]: hasInstance });
  }
  return interfaces.get(name) as Constructor<T>;
}

/** ActionScript's `value is type`. `3.0 is int` is true, and null is nothing. */
export function isType(value: unknown, type: Class): boolean {
  switch (type) {
    case Object:
      return value !== null && value !== undefined;
    case Number:
      return typeof value === "number";
    case int:
    case uint:
      return typeof value === "number" && type(value) === value;
    case String:
      return typeof value === "string";
    case Boolean:
      return typeof value === "boolean";
    case Function:
      return typeof value === "function" && !isClass(value);
    default:
      return value instanceof type;
  }
}

/** ActionScript's `value as type`: the value if it has the type, otherwise null. */
export function asType(value: unknown, type: typeof Object | typeof Boolean | typeof Number | typeof int): Untyped;
export function asType(value: unknown, type: typeof String): string;
export function asType(value: unknown, type: typeof Function): Callback;
export function asType<T>(value: unknown, type: ClassOf<T> | Constructor<T>): T;
export function asType(value: unknown, type: Class): Untyped {
  return isType(value, type) ? value : null;
}

/** ActionScript's `Type(value)` for a class: passes null or an instance, and otherwise throws #1034. */
export function cast<T>(value: unknown, type: ClassOf<T> | Constructor<T>): T {
  return value instanceof (type as Constructor<T>) ? value : nullOrRefuse(value, type);
}

function nullOrRefuse(value: unknown, type: Class): never {
  if (value === null || value === undefined) return null as never;
  const shown = typeof value === "object" ? value.constructor?.name : stringOf(value);
  throw flashError(1034, { args: [shown, type.name] });
}

/** Converts as a store into a variable of the type does. */
export function coerce(value: unknown, type: Class): Untyped {
  switch (type) {
    case Object:
    case Function:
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
