import type { Class } from "./casts.ts";
import { numberedError } from "./errors.ts";
import { className, int, isClass, type Untyped, uint } from "./values.ts";

const byName = /* @__PURE__ */ new Map<string, Class>();
const names = /* @__PURE__ */ new WeakMap<object, string>();

const withDots = (name: string): string => name.replace("::", ".");

/** Makes classes known by their qualified names, such as `a.b::C`. The porter does so where a program reflects. */
export function registerDefinitions(definitions: Record<string, Class>): void {
  for (const [name, definition] of Object.entries(definitions)) {
    byName.set(withDots(name), definition);
    names.set(definition, name);
  }
}

function findDefinition(name: string): Class {
  const builtIns = { Array, Boolean, Date, Error, Function, int, Math, Number, Object, RegExp, String, uint };
  return byName.get(withDots(name)) ?? Object.getOwnPropertyDescriptor(builtIns, name)?.value;
}

/** Whether `getDefinitionByName` would find the name. */
export function hasDefinition(name: string): boolean {
  return findDefinition(name) !== undefined;
}

/** The class called `a.b.C` or `a.b::C`. As in a SWF, only classes that the program refers to are there. */
export function getDefinitionByName(name: string): Untyped {
  const definition = findDefinition(name);
  if (definition) return definition;
  throw numberedError(ReferenceError, 1065, `Variable ${name.split(/[.:]/).at(-1)} is not defined.`);
}

/** The name of a class, or of a value's class, as `a.b::C`. */
export function getQualifiedClassName(value: Untyped): string {
  if (value === null) return "null";
  if (value === undefined) return "void";
  if (typeof value === "number") return value >= -(2 ** 28) && value < 2 ** 28 && value % 1 === 0 ? "int" : "Number";
  const type = isClass(value) || names.has(value) ? value : value.constructor;
  return names.get(type) ?? className(type);
}

/** The name of the base class of a class, or of a value's class. Null for `Object`. */
export function getQualifiedSuperclassName(value: Untyped): string {
  const base = Object.getPrototypeOf((isClass(value) ? value : value.constructor).prototype);
  return base && getQualifiedClassName(base.constructor);
}
