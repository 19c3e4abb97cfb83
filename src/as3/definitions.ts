import { type Class, declaredAs, isClass, qualifiedName } from "./declarations.ts";
import { ArgumentError, requireArgument } from "./errors.ts";
import { languageError } from "./language-errors.ts";
import { initializeStatics } from "./statics.ts";
import { int, type Untyped, uint } from "./values.ts";
import { elementTypeOf, isVector } from "./vector-mark.ts";
import { vectorType } from "./vectors.ts";

const BUILT_INS =
  "Array Boolean Date Error EvalError Function JSON Math Number Object RangeError ReferenceError RegExp String SyntaxError TypeError URIError";

function findDefinition(name: string): Class {
  const [, elementName] = /^(?:__AS3__\.vec(?:\.|::))?Vector\.<(.+)>$/.exec(name) ?? [];
  if (elementName) {
    const element = elementName === "*" ? null : findDefinition(elementName);
    return element === undefined ? undefined : vectorType(element);
  }
  if (BUILT_INS.split(" ").includes(name)) return (globalThis as Untyped)[name];
  const ours = Object.getOwnPropertyDescriptor({ int, uint, ArgumentError }, name)?.value;
  return ours ?? declaredAs(name.includes("::") ? name.replace(/^::/, "") : name.replace(/\.(?=[^.]*$)/, "::"));
}

/** Whether `getDefinitionByName` would find the name. */
export function hasDefinition(name: string): boolean {
  return name !== null && findDefinition(name) !== undefined;
}

/** The class called `a.b.C` or `a.b::C`. As in a SWF, only classes that the program refers to are there. */
export function getDefinitionByName(name: string): Untyped {
  requireArgument(name, "name");
  const definition = findDefinition(name);
  if (definition) return initializeStatics(definition);
  throw languageError(1065, { args: [name.split(/[.:]/).at(-1) as string] });
}

/** A class itself, or the class of any other value but null and undefined. */
export function classOf(value: Untyped): Class {
  if (isClass(value)) return value;
  if (isVector(value)) return vectorType(elementTypeOf(value));
  if (typeof value === "number")
    return value >= -(2 ** 28) && value < 2 ** 28 && Object.is(value | 0, value) ? int : Number;
  const type = Object.getPrototypeOf(value)?.constructor;
  return isClass(type) ? type : Object;
}

/** The name of a class, or of a value's class, as `a.b::C`. */
export function getQualifiedClassName(value: Untyped): string {
  if (value === null) return "null";
  return value === undefined ? "void" : qualifiedName(classOf(value));
}

/** The name of the base class of a class, or of a value's class. Null for `Object`. */
export function getQualifiedSuperclassName(value: Untyped): string {
  const type = value === null || value === undefined ? Object : classOf(value);
  if (type === Object) return null as never;
  return qualifiedName(baseOf(type));
}

/** A class's base, passing over those of Molehill's that Flash did not have. */
export function baseOf(type: Class): Class {
  let base = Object.getPrototypeOf(type);
  while (isClass(base) && findDefinition(qualifiedName(base)) === undefined) base = Object.getPrototypeOf(base);
  return isClass(base) ? base : Object;
}
