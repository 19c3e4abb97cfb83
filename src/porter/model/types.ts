import type { ClassInfo } from "./ClassInfo.ts";

export type Type =
  | { kind: "int" | "Number" | "Boolean" | "String" | "Array" | "Function" | "Class" | "Object" | "void" | "null" }
  /** A `small` value is below 2³¹, so it is an int as well. */
  | { kind: "uint"; small?: true }
  /** ActionScript's `*`. TypeScript has a narrower idea of a `loose` value, and must be told to forget it. */
  | { kind: "any"; loose?: true }
  | { kind: "Vector"; element: Type }
  | { kind: "instance"; of: ClassInfo }
  /** The class itself, as in `Math.PI`. */
  | { kind: "static"; of: ClassInfo };

export const ANY: Type = { kind: "any" };
export const ARRAY: Type = { kind: "Array" };
export const BOOLEAN: Type = { kind: "Boolean" };
export const FUNCTION: Type = { kind: "Function" };
export const INDEX: Type = { kind: "uint", small: true };
export const INT: Type = { kind: "int" };
export const LOOSE: Type = { kind: "any", loose: true };
export const NULL: Type = { kind: "null" };
export const NUMBER: Type = { kind: "Number" };
export const OBJECT: Type = { kind: "Object" };
export const STRING: Type = { kind: "String" };
export const UINT: Type = { kind: "uint" };
export const VOID: Type = { kind: "void" };

/** The built-in classes whose instances have a kind of their own. */
export const BUILT_IN_TYPES: ReadonlyMap<string, Type> = new Map(
  [ARRAY, BOOLEAN, FUNCTION, INT, NUMBER, STRING, UINT, OBJECT, { kind: "Class" } as const].map((type) => [
    type.kind,
    type,
  ]),
);

export const isInteger = ({ kind }: Type): boolean => kind === "int" || kind === "uint";
export const isNumeric = (type: Type): boolean => isInteger(type) || type.kind === "Number";
export const isNumberLike = (type: Type): boolean => isNumeric(type) || type.kind === "Boolean";
export const isPrimitive = (type: Type): boolean => isNumberLike(type) || type.kind === "String";
export const isSmall = (type: Type): boolean => type.kind === "uint" && type.small === true;
export const isLoose = (type: Type): boolean => type.kind === "any" && type.loose === true;
/** Whether nothing is known of a value's members. */
export const isUntyped = ({ kind }: Type): boolean => kind === "any" || kind === "Object" || kind === "Class";

/** Whether a value is an instance of the library's class `name`, or of a subclass. */
export function isInstanceOf(type: Type, name: string): boolean {
  return type.kind === "instance" && type.of.lineage.some((info) => !info.module && info.name === name);
}

export function isXml(type: Type): boolean {
  return type.kind === "instance" && (type.of.isBuiltIn("XML") || type.of.isBuiltIn("XMLList"));
}

export function isSameType(a: Type, b: Type): boolean {
  if (a.kind === "Vector" && b.kind === "Vector") return isSameType(a.element, b.element);
  return a.kind === b.kind && ("of" in a && "of" in b ? a.of === b.of : true);
}

/** Whether every value of the type `from`, null aside, is a `to`. */
export function alwaysHasType(from: Type, to: Type): boolean {
  if (from.kind === "instance" && to.kind === "instance") return from.of.isA(to.of);
  if (to.kind === "Number" || (isSmall(from) && isInteger(to))) return isNumeric(from);
  return !isUntyped(from) && isSameType(from, to);
}

/** The type of a number that is known before the program runs. */
export function typeOfConstant(value: number): Type {
  if (Object.is(value | 0, value)) return value >= 0 ? INDEX : INT;
  return Object.is(value >>> 0, value) ? UINT : NUMBER;
}

/** The type of a value that may come from either of two expressions. */
export function commonType(a: Type, b: Type): Type {
  if (isNumeric(a) && isNumeric(b)) {
    if (isSmall(a) || isSmall(b)) return isSmall(a) ? b : a;
    return a.kind === b.kind ? a : NUMBER;
  }
  if (a.kind === "null" || b.kind === "null") {
    const other = a.kind === "null" ? b : a;
    return isNumberLike(other) ? LOOSE : other;
  }
  if (a.kind === "instance" && b.kind === "instance") {
    const shared = a.of.lineage.find((info) => b.of.isA(info));
    return shared?.instanceType ?? LOOSE;
  }
  if (a === ANY || b === ANY) return ANY;
  return isSameType(a, b) ? a : LOOSE;
}

/** A type as a member's description has it (src/as3/notation.ts). */
export function noteType(type: Type): string {
  if (type.kind === "Vector") return `${noteType(type.element)}[]`;
  return "of" in type ? type.of.qualifiedName : type.kind === "any" ? "*" : type.kind;
}
