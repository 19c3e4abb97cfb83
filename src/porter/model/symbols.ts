import type { Call, Declarator, FunctionDeclaration, FunctionParts, Span, Variables, Word } from "../syntax/ast.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import type { Module } from "./Module.ts";
import type { Type } from "./types.ts";

/** What a name can mean. */
export type Binding = ClassInfo | Member | Variable;

/** Who receives a value. Flash's own methods, and JavaScript's, do some converting by themselves. */
export type Receiver = "program" | "flash" | "built-in";

export interface Conversion {
  to: Type;
  by: Receiver;
}

export interface Signature {
  parameters: Type[];
  required: number;
  rest?: Type;
  returns: Type;
}

export type Visibility = "public" | "protected" | "private";

/** A field, a method, or a getter and setter together. */
export interface Member {
  kind: "field" | "method" | "accessor";
  name: string;
  /** Its name in TypeScript. */
  outputName: string;
  owner: ClassInfo;
  isStatic: boolean;
  visibility: Visibility;
  namespace?: string;
  /** Another custom namespace has a member of the same name. */
  isAmbiguous?: boolean;
  type: Type;
  /** What may be stored, for a field or a setter. */
  accepts?: Type;
  signature?: Signature;
  canRead: boolean;
  /** A field's source. */
  field?: { statement: Variables; declarator: Declarator };
  /** The source of a method, or of a getter and a setter. */
  functions: FunctionDeclaration[];
  /** The code of its functions or of its initialiser. */
  routines: Routine[];
  /** It is read as a value, so it may be called with unconverted arguments. */
  escapes?: boolean;
}

/** One `var` of a variable, with the code in which a `let` in its place would be visible. */
export interface Declaration {
  statement: Variables;
  declarator: Declarator;
  reach: Span | undefined;
  inLoop: boolean;
  /** Directly in a `case`, all of which share one scope. */
  inCase: boolean;
  isLoopVariable: boolean;
}

export interface Reference extends Span {
  routine: Routine;
  writes: boolean;
}

/** A local, a parameter, or a variable or function outside any class. */
export interface Variable {
  kind: "variable";
  role: "local" | "parameter" | "function" | "caught" | "arguments" | "library";
  name: string;
  outputName: string;
  type: Type;
  signature?: Signature;
  /** Where it is declared; none for the library's. */
  routine?: Routine;
  /** The module that exports one of the library's. */
  from?: string;
  declarations: Declaration[];
  references: Reference[];
  /** A function's code. */
  body?: Routine;
  escapes?: boolean;
  /** Declared once at the top of its function, as its `var` statements cannot become `let`. */
  hoisted?: boolean;
}

/** Something that a routine's code refers to. */
export interface Use {
  target: Binding;
  at: number;
  /** Through `this`, written or not. */
  onThis: boolean;
  /** Only handed to `addEventListener`, so not run now. */
  asListener: boolean;
  /** Called with `this` among the arguments. */
  givenThis: boolean;
}

/** A function, a field's initialiser, or the code outside functions in a class or a file. */
export class Routine {
  readonly module: Module;
  readonly parent: Routine | undefined;
  readonly owner: ClassInfo | undefined;
  readonly isStatic: boolean;
  readonly node: FunctionParts | undefined;
  /** A function inside other code, rather than a member of a class or a file. */
  readonly isNested: boolean;
  readonly variables: Map<string, Variable> = new Map();
  /** Kept on the outermost routine, for the functions nested in it too. */
  readonly uses: Use[] = [];
  /** Where the instance is needed, on the outermost routine. */
  readonly thisAt: number[] = [];
  superCall: Call | undefined;
  /** It must be a `function` rather than an arrow, having its own `this`, `arguments` or name. */
  isClassic: boolean = false;
  usesOwnThis: boolean = false;
  returnsValue: boolean = false;

  constructor(module: Module, { parent, owner, isStatic, node, isNested }: Partial<Routine> = {}) {
    this.module = module;
    this.parent = parent;
    this.owner = owner ?? parent?.owner;
    this.isStatic = isStatic ?? parent?.isStatic ?? true;
    this.node = node;
    this.isNested = isNested ?? false;
  }

  /** The method or initialiser that this is, or is nested in. */
  get outermost(): Routine {
    return this.isNested && this.parent ? this.parent.outermost : this;
  }
}

export function newVariable(
  role: Variable["role"],
  { name }: Pick<Word, "name">,
  type: Type,
  routine?: Routine,
): Variable {
  return { kind: "variable", role, name, outputName: name, type, routine, declarations: [], references: [] };
}

export function newMember(kind: Member["kind"], name: string, owner: ClassInfo, isStatic: boolean, type: Type): Member {
  const visibility = "public";
  return {
    kind,
    name,
    outputName: name,
    owner,
    isStatic,
    visibility,
    type,
    canRead: true,
    functions: [],
    routines: [],
  };
}

export function isMember(binding: Binding | undefined): binding is Member {
  return binding !== undefined && binding.kind !== "class" && binding.kind !== "variable";
}
