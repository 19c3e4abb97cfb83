import type { Untyped } from "./values.ts";

/** ActionScript's `Class`: something to call `new` on, with whatever statics it has. */
export type Class = Untyped;

/** Members in the notation of `notation.ts`, by name, within `public`, `private`, `protected`, `internal` or a URI. */
export type Members = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** `[Name(key="value")]`. A value with no key has the key `""`. */
export type Tag = readonly [name: string, ...entries: (readonly [key: string, value: string])[]];

/** What ActionScript knows of a class while it runs, and JavaScript does not. A member left out is public and untyped. */
export interface Description {
  dynamic?: boolean;
  final?: boolean;
  /** The base class's name, where that is given by `baseInCycle`. */
  extends?: string;
  /** Every interface that the class adds to its base's. */
  implements?: readonly string[];
  /** The URIs of the namespaces that its code has open. */
  uses?: readonly string[];
  /** The constructor's signature. */
  new?: string;
  members?: Members;
  statics?: Members;
  /** The JavaScript names of the private members that are not described, as nothing can reach them by name. */
  hidden?: readonly string[];
  hiddenStatics?: readonly string[];
  /** By member name, and by `""` for the class's own. */
  metadata?: Readonly<Record<string, readonly Tag[]>>;
}

export interface Declaration {
  /** As in `flash.display::Sprite`. */
  name: string;
  /** Those of Flash's own classes are kept apart, for the programs that need them. */
  description?: Description;
  isInterface?: boolean;
}

const declarations = /* @__PURE__ */ new WeakMap<object, Declaration>();
const byName = /* @__PURE__ */ new Map<string, Class>();

export function declarationOf(type: unknown): Declaration | undefined {
  return declarations.get(type as object);
}

/** The class or interface that was last declared as `a.b::C`. */
export function declaredAs(name: string): Class {
  return byName.get(name);
}

/** Gives a class a name that survives minifying. */
export function nameClass<T extends object>(type: T, name: string, more?: Omit<Declaration, "name">): T {
  declarations.set(type, { name, ...more });
  byName.set(name, type);
  return type;
}

export function qualifiedName(type: Class): string {
  return declarationOf(type)?.name ?? type.name ?? type[Symbol.toStringTag];
}

/** A class's name without its package. */
export function className(type: Class): string {
  return qualifiedName(type).replace(/^[^<]*?::/, "");
}

/** Tells a class from a function, which ActionScript keeps apart. */
export function isClass(value: unknown): boolean {
  if (typeof value !== "object" && typeof value !== "function") return false;
  if (declarations.has(value as object) || value === Math || value === JSON) return true;
  if (typeof value !== "function" || !value.prototype) return false;
  return Object.getOwnPropertyDescriptor(value, "prototype")?.writable === false;
}

/** A class, then each of its bases but Object. */
export function lineageOf(type: Class): Class[] {
  const lineage: Class[] = [];
  for (let level = type; typeof level === "function" && level.prototype; level = Object.getPrototypeOf(level)) {
    lineage.push(level);
  }
  return lineage;
}
