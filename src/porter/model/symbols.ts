import type { Declarator, FunctionDeclaration, NamespaceDefinition, Variables } from "../syntax/ast.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import type { Module } from "./Module.ts";
import type { Type } from "./types.ts";

/** What a name can mean. */
export type Binding = ClassInfo | Member | Variable;

/** Who receives a value. Flash's own methods, and JavaScript's, do some converting by themselves. */
export type Receiver = "program" | "flash" | "built-in";

export interface Signature {
  parameters: Type[];
  required: number;
  rest?: Type;
  returns: Type;
}

/** A field, a method, or a getter and setter together. */
export interface Member {
  kind: "field" | "method" | "accessor";
  name: string;
  /** `public`, `private`, `protected`, `internal` or a URI. */
  namespace: string;
  owner: ClassInfo;
  isStatic: boolean;
  type: Type;
  /** What may be stored, for a field or a setter. */
  accepts?: Type;
  signature?: Signature;
  canRead: boolean;
  isConstant?: boolean;
  /** A field's source. */
  field?: { statement: Variables; declarator: Declarator };
  /** The source of a method, or of a getter and a setter. */
  functions: FunctionDeclaration[];
  /** Of a namespace that a class defines, which is a static constant too. */
  uri?: string;
}

/** A local, a parameter, or a variable, function or namespace outside any class. */
export interface Variable {
  kind: "variable";
  /** One that is `lacking` stands for something of Flash's that Molehill does not have. */
  role: "local" | "parameter" | "function" | "namespace" | "caught" | "arguments" | "library" | "lacking";
  name: string;
  type: Type;
  signature?: Signature;
  isConstant?: boolean;
  uri?: string;
  /** For one that a package defines: the file, or the library's module, that exports it, and its source. */
  home?: Module | string;
  packageName?: string;
  node?: Declarator | FunctionDeclaration | NamespaceDefinition;
}

export function newVariable(role: Variable["role"], name: string, type: Type, more?: Partial<Variable>): Variable {
  return { kind: "variable", role, name, type, ...more };
}

export function newMember(kind: Member["kind"], name: string, owner: ClassInfo, isStatic: boolean, type: Type): Member {
  return { kind, name, namespace: "public", owner, isStatic, type, canRead: true, functions: [] };
}

/** Makes `former` say what `fresh` says, and gives it in its place. */
export function renewed<T extends Member | Variable>(former: T | undefined, fresh: T): T {
  if (!former) return fresh;
  for (const key of Object.keys(former)) Object.assign(former, { [key]: undefined });
  return Object.assign(former, fresh);
}

export function isMember(binding: Binding | undefined): binding is Member {
  return binding !== undefined && binding.kind !== "class" && binding.kind !== "variable";
}

/** The source file that defines something, if any. */
export function moduleOf(binding: Binding): Module | undefined {
  if (binding.kind !== "variable") return (binding.kind === "class" ? binding : binding.owner).module;
  return typeof binding.home === "object" ? binding.home : undefined;
}

/** As in `flash.display::Sprite`. */
export function qualify(packageName: string | undefined, name: string): string {
  return packageName ? `${packageName}::${name}` : name;
}
