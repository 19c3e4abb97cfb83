import type { Embeddings } from "../art/Embeddings.ts";
import { Problems } from "../diagnostics.ts";
import { Answers } from "../model/Answers.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import type { Binding, Receiver, Variable } from "../model/symbols.ts";
import { type Type, typeOfConstant } from "../model/types.ts";
import type {
  Assignment,
  ClassDeclaration,
  Declarator,
  Definition,
  Expression,
  Filter,
  FunctionDeclaration,
  FunctionExpression,
  FunctionParts,
  Name,
  NamespaceDefinition,
  Span,
  Variables,
  With,
} from "../syntax/ast.ts";
import { withoutParentheses } from "../syntax/tree.ts";
import type { Embed } from "./embeds.ts";
import { Routine } from "./Routine.ts";

/** What is done with an expression. The last three read it too: as a number, for a member, or as a type. */
export type Access = "read" | "write" | "delete" | "call" | "number" | "object" | "type";

export interface Conversion {
  to: Type;
  by: Receiver;
}

/** What puts an object's members in scope. */
export type Subject = With | Filter;

/** How a name is found when the code runs. */
export interface Lookup {
  /** It may mean a member that is not public, so the run time must know which class asks. */
  namesAsker: boolean;
  /** It follows `super`. */
  isInherited?: boolean;
  /** A namespace that the name is in. */
  qualifier?: Name;
  /** Those in which it also matches an element of XML. */
  open?: Binding[];
  /** For a name with no object: the objects to try, innermost first, and then what it is declared to mean. */
  subjects?: Subject[];
  declared?: Binding;
  mayBeAbsent?: boolean;
}

export interface Finding {
  type: Type;
  access: Access;
  /** The value, where it is a number known before the program runs. */
  constant?: number;
  /** Where the value is stored, passed or returned. */
  conversion?: Conversion;
  /** A place has one of these two. A whole `flash.utils.getTimer` has a binding. */
  binding?: Binding;
  lookup?: Lookup;
  /** The type that `Vector.<T>` names. */
  named?: Type;
  /** Whose member a bare name is, if not the instance's. */
  within?: Subject;
  /** A `catch` in the same function may be waiting for an error from it. */
  isGuarded: boolean;
  /** Of a call or a `new` whose arguments do not fit in number. One that is `unfinished` is left out. */
  misfit?: "count" | "unfinished";
  /** Of `super(this)` to EventDispatcher, which is its own target anyway. */
  passesDefault?: true;
  /** Of an argument of `super()` that reads a property which only that call sets. */
  isUnset?: true;
  /** Of an argument of `super()` that is a method of the instance. */
  isCalledLater?: true;
}

/** All that there is to know of `1.5` or `-1.5`, and undefined for any other expression. */
export function findNumber(node: Expression): Finding | undefined {
  const isNegative = node.kind === "Unary" && node.operator === "-";
  const digits = isNegative ? node.operand : node;
  if (digits.kind !== "Number") return undefined;
  const constant = isNegative ? -digits.value : digits.value;
  return { type: typeOfConstant(constant), access: "read", isGuarded: false, constant, conversion: undefined };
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

/** How a file uses one of its own variables. */
export interface Usage {
  routine: Routine;
  declarations: Declaration[];
  /** In the order of the text. */
  references: Reference[];
  /** A function that is read as a value, and so may be given unconverted arguments. */
  escapes: boolean;
}

const MADE_NAMESPACE = /\bnew\s+Namespace\s*\(\s*["']([\w.]+)["']/g;

type Declarer = Declarator | FunctionDeclaration | FunctionExpression | NamespaceDefinition;

/** All that checking learns about one file. */
export class Findings {
  readonly module: Module;
  /** Its own, and those that it imports from. */
  readonly openPackages: ReadonlySet<string>;
  readonly problems: Problems = new Problems();
  /** The code outside classes. Its variables are the file's own and the package's. */
  readonly script: Routine = new Routine();
  readonly expressions: Map<Expression, Finding> = new Map();
  /** By function, by field, and by class for the statements that stand directly in it. */
  readonly routines: Map<FunctionParts | Declarator | ClassDeclaration, Routine> = new Map();
  readonly variables: Map<Declarer, Variable> = new Map();
  readonly usages: Map<Variable, Usage> = new Map();
  readonly declarations: Map<Declarator, Declaration> = new Map();
  /** A `var` inside `with` may store to the object instead, so it counts as an assignment. */
  readonly assignments: Map<Declarator, Assignment> = new Map();
  readonly embeds: Map<Definition, Embed> = new Map();
  readonly embedAnswers: Answers<Embeddings> = new Answers();
  /** The URIs of the namespaces that are open in each class. */
  readonly openNamespaces: Map<ClassInfo, Set<string>> = new Map();
  /** Flash's classes that a string names, as a program does that asks how new the player is. */
  readonly namedClasses: Set<ClassInfo> = new Set();
  /** The files that its library links it with. */
  readonly linked: Module[] = [];
  /** A `catch` may be waiting for an error from the call of a function that is not known until it runs. */
  catchesCalls: boolean = false;
  #madeNamespaces: Set<string> | undefined;

  constructor(module: Module) {
    this.module = module;
    const imported = module.imports.map(({ path, wildcard }) => (wildcard ? path : path.replace(/\.[^.]*$/, "")));
    this.openPackages = new Set([...imported, ...module.packages.map(({ name }) => name)]);
  }

  /** The URIs in the file's `new Namespace("a.b")`, wherever they stand, that could be a package's name. */
  get madeNamespaces(): ReadonlySet<string> {
    this.#madeNamespaces ??= new Set(Array.from(this.module.source.text.matchAll(MADE_NAMESPACE), ([, uri]) => uri));
    return this.#madeNamespaces;
  }

  readonly of = (node: Expression): Finding => this.expressions.get(node) ?? (findNumber(node) as Finding);

  readonly typeOf = (node: Expression): Type => this.of(node).type;

  readonly bindingOf = (node: Expression): Binding | undefined =>
    this.expressions.get(withoutParentheses(node))?.binding;

  /** The type that an expression names, as in `is Sprite` or `new Vector.<int>`, if that is known. */
  readonly typeNamedBy = (node: Expression): Type | undefined => {
    const { type, named } = this.of(withoutParentheses(node));
    return (
      named ?? (type.kind === "static" && this.bindingOf(node)?.kind === "class" ? type.of.instanceType : undefined)
    );
  };

  readonly routineOf = (node: FunctionParts | Declarator | ClassDeclaration): Routine =>
    this.routines.get(node) as Routine;

  readonly variableOf = (node: Declarer): Variable => this.variables.get(node) as Variable;

  readonly usageOf = (variable: Variable): Usage => this.usages.get(variable) as Usage;
}

/** The findings of every file of a program. */
export type Checked = ReadonlyMap<Module, Findings>;
