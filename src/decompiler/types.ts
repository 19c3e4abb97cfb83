import type { AbcClass, Constant, Multiname } from "../swf/abc/types.ts";
import { PUBLIC, qualifiedName } from "./Library.ts";

/** A class or function that has no bytecode at hand, in the notation of the porter's table. */
export interface KnownEntry {
  kind: string;
  packageName: string;
  base?: string;
  interfaces?: string[];
  signature?: string;
  members?: Readonly<Record<string, string>>;
  statics?: Readonly<Record<string, string>>;
}

export type KnownTable = Readonly<Record<string, KnownEntry>>;

/** There is one object for each type. */
export interface Type {
  name: Multiname;
  definition?: AbcClass;
  known?: KnownEntry;
  /** Of a Vector. */
  element?: Type;
  /** If the value is a class itself, the type of its instances. */
  instance?: Type;
}

const builtIn = (name: string): Type => ({ name: qualifiedName({ name, namespace: PUBLIC }) });

export const ANY: Type = builtIn("*");
export const VOID: Type = builtIn("void");
export const OBJECT: Type = builtIn("Object");
export const INT: Type = builtIn("int");
export const UINT: Type = builtIn("uint");
export const NUMBER: Type = builtIn("Number");
export const BOOLEAN: Type = builtIn("Boolean");
export const STRING: Type = builtIn("String");
export const ARRAY: Type = builtIn("Array");
export const FUNCTION: Type = builtIn("Function");
export const CLASS: Type = builtIn("Class");
/** Both an int and a uint. */
export const NATURAL: Type = builtIn("int");
export const NULL: Type = builtIn("Object");
/** Of a variable until a value is seen to reach it. */
export const UNSET: Type = builtIn("*");

export const BUILT_IN_TYPES: readonly Type[] = [
  ...[ANY, VOID, OBJECT, ARRAY, FUNCTION, CLASS],
  ...[INT, UINT, NUMBER, BOOLEAN, STRING],
];

export const isInteger = (type: Type): boolean => type === INT || type === UINT || type === NATURAL;
export const isNumeric = (type: Type): boolean => type === NUMBER || isInteger(type);
export const isNullable = (type: Type): boolean => type !== BOOLEAN && !isNumeric(type);
export const isPrimitive = (type: Type): boolean => type === STRING || type === NULL || !isNullable(type);

/** The type that a variable is declared with, to hold values of this one. */
export function declaredType(type: Type): Type {
  if (type.instance) return CLASS;
  return type === NATURAL ? INT : type === NULL || type === UNSET ? ANY : type;
}

export function typeOfConstant(value: Constant): Type {
  if (typeof value === "number") {
    if (Object.is(value, value | 0)) return value < 0 ? INT : NATURAL;
    return Object.is(value, value >>> 0) ? UINT : NUMBER;
  }
  return typeof value === "string" ? STRING : typeof value === "boolean" ? BOOLEAN : value === null ? NULL : ANY;
}
