import type { Binding, Conversion, Declaration, Member, Routine, Signature, Variable } from "../model/symbols.ts";
import type { Type } from "../model/types.ts";
import type { PRECEDENCE } from "./build.ts";

/** Offsets into a module's text. */
export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  name: string;
}

/** A type as written: `*`, `void`, a dotted name, or `Vector` with an element type. */
export interface TypeName extends Word {
  element: TypeName | null;
}

/** What the checker writes on every expression. */
interface Checked extends Span {
  type: Type;
  /** The value, where it is a number known before the program runs. */
  constant?: number;
  /** Where the value is stored, passed or returned. */
  conversion?: Conversion;
  /** It is the step of a `for` whose test keeps it from passing a limit. */
  isBoundedStep?: boolean;
}

type Node<Kind extends string, Fields = unknown> = Span & { kind: Kind } & Fields;
type Value<Kind extends string, Fields = unknown> = Checked & { kind: Kind } & Fields;

export type BinaryOperator = keyof typeof PRECEDENCE;
export type Feature = "e4x" | "include" | "configuration";

/** `within` is the `with` statement whose object has the member. */
export type Name = Value<"Name", { name: string; qualifier?: string; binding?: Binding; within?: With }>;
/** `binding` is a class or a function where the whole is a name with its package, such as `flash.utils.getTimer`. */
export type MemberAccess = Value<"Member", { object: Expression; name: Word; qualifier?: string; binding?: Binding }>;
export type IndexAccess = Value<"Index", { object: Expression; key: Expression }>;
export type Call = Value<
  "Call",
  { callee: Expression; open: number; args: Expression[]; isStatement?: boolean; isUnfinished?: boolean }
>;
export type New = Value<"New", { callee: Expression; open: number | null; args: Expression[] }>;
export type Unary = Value<"Unary", { operator: string; operand: Expression }>;
export type Update = Value<"Update", { operator: "++" | "--"; operand: Expression; prefix: boolean }>;
export type Binary = Value<
  "Binary",
  { operator: BinaryOperator; operatorStart: number; left: Expression; right: Expression }
>;
export type Assignment = Value<"Assignment", { operator: string; target: Expression; value: Expression }>;
export type StringLiteral = Value<"String", { value: string }>;
/** XML that holds nothing but text, which is supported as a String. */
export type XmlText = Value<"XmlText", { content: Span }>;
export type RegExpLiteral = Value<"RegExp", { pattern: string; flags: string }>;
export type ArrayLiteral = Value<"ArrayLiteral", { elements: Expression[] }>;
export type FunctionExpression = Value<"FunctionExpression", FunctionParts & { name: Word | null; body: Block }>;

export type Expression =
  | Name
  | MemberAccess
  | IndexAccess
  | Call
  | New
  | Unary
  | Update
  | Binary
  | Assignment
  | StringLiteral
  | XmlText
  | RegExpLiteral
  | ArrayLiteral
  | FunctionExpression
  | Value<"Number">
  | Value<"This">
  | Value<"Super">
  | Value<"Keyword", { word: "true" | "false" | "null" }>
  | Value<"Parenthesized", { expression: Expression }>
  | Value<"Sequence", { expressions: Expression[] }>
  | Value<"Conditional", { test: Expression; whenTrue: Expression; whenFalse: Expression }>
  | Value<"ObjectLiteral", { properties: { key: Span; value: Expression }[] }>
  | Value<"VectorLiteral", { element: TypeName; array: ArrayLiteral }>
  | Value<"VectorType", { vector: TypeName }>
  | Value<"Unsupported", { feature: Feature }>;

/** `name:Type = value`, in a `var`, a parameter list or a `catch`. */
export interface Declarator extends Span {
  name: Word;
  annotation: TypeName | null;
  value: Expression | null;
  rest?: boolean;
  /** From the checker. */
  declares: Variable | Member;
  declaration?: Declaration;
}

export interface FunctionParts extends Span {
  /** Before the `(` and after the `)`. */
  open: number;
  close: number;
  parameters: Declarator[];
  annotation: TypeName | null;
  body: Block | null;
  /** From the checker. */
  signature: Signature;
  routine: Routine;
}

interface Definition {
  /** `public`, `static`, a namespace and so on. */
  attributes: Word[];
  /** From the checker: the tags that stand before the definition. */
  metadata?: Metadata[];
}

export type Block = Node<"Block", { body: Statement[] }>;
export type Metadata = Node<"Metadata", { name: string; entries: { key: string; value: string }[] }>;
export type Import = Node<"Import", { path: string; wildcard: boolean }>;
export type Package = Node<"Package", { name: string; block: Block }>;
export type Variables = Node<"Variables", Definition & { keyword: Word; declarators: Declarator[] }>;
export type FunctionDeclaration = Node<
  "FunctionDeclaration",
  Definition & FunctionParts & { accessor: "get" | "set" | null; name: Word }
>;
export type ClassDeclaration = Node<
  "Class",
  Definition & {
    isInterface: boolean;
    name: Word;
    bases: TypeName[];
    interfaces: TypeName[];
    block: Block;
  }
>;
export type ForIn = Node<
  "ForIn",
  {
    each: boolean;
    open: number;
    target: Variables | Expression;
    keyword: Span;
    collection: Expression;
    body: Statement;
  }
>;
/** `close` is after the `)`. */
export type With = Node<"With", { subject: Expression; close: number; body: Statement }>;
export type Catch = Span & { parameter: Declarator; body: Block };
export type Try = Node<"Try", { block: Block; catches: Catch[]; finalizer: Block | null }>;
export type Case = Span & { test: Expression | null; body: Statement[] };

export type Statement =
  | Block
  | Metadata
  | Import
  | Package
  | Variables
  | FunctionDeclaration
  | ClassDeclaration
  | ForIn
  | Try
  | With
  | Node<"Empty">
  | Node<"Jump">
  | Node<"UseNamespace">
  | Node<"Namespace", Definition & { name: Word }>
  | Node<"ExpressionStatement", { expression: Expression }>
  | Node<"Return", { value: Expression | null }>
  | Node<"Throw", { value: Expression }>
  | Node<"If", { branches: { test: Expression; body: Statement }[]; otherwise: Statement | null }>
  | Node<"While" | "DoWhile", { test: Expression; body: Statement }>
  | Node<
      "For",
      { init: Variables | Expression | null; test: Expression | null; update: Expression | null; body: Statement }
    >
  | Node<"Switch", { subject: Expression; cases: Case[] }>
  | Node<"Labeled", { body: Statement }>
  | Node<"Unsupported", { feature: Feature }>;
