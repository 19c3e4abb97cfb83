import type { PRECEDENCE } from "./build.ts";

/** Offsets into a module's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Word extends Span {
  readonly name: string;
}

/** A type as written: `*`, `void`, a dotted name, or `Vector` with an element type. */
export interface TypeName extends Word {
  readonly element: TypeName | null;
}

type Node<Kind extends string, Fields = object> = Span & Readonly<{ kind: Kind } & Fields>;

export type BinaryOperator = keyof typeof PRECEDENCE;

/** `qualifier` is the `a` of `a::b`. */
export interface Name extends Word {
  readonly kind: "Name";
  readonly qualifier: Name | null;
}
export type MemberAccess = Node<"Member", { object: Expression; name: Word; qualifier: Name | null }>;
export type IndexAccess = Node<"Index", { object: Expression; key: Expression }>;
/** The accesses that E4X adds, such as `a.@b`, `a..b`, `a.*` and `ns::[key]`. It has a name or a key. */
export type Query = Node<
  "Query",
  {
    object: Expression | null;
    qualifier: Name | null;
    name: string | null;
    key: Expression | null;
    isAttribute: boolean;
    isDeep: boolean;
  }
>;
/** What can be read, called, stored to or deleted. */
export type Place = Name | MemberAccess | IndexAccess | Query;
/** `object.(test)`. */
export type Filter = Node<"Filter", { object: Expression; test: Expression }>;
export type Call = Node<"Call", { callee: Expression; open: number; args: Expression[] }>;
export type New = Node<"New", { callee: Expression; open: number | null; args: Expression[] }>;
export type Unary = Node<"Unary", { operator: string; operand: Expression }>;
export type Update = Node<"Update", { operator: "++" | "--"; operand: Expression; prefix: boolean }>;
export type Binary = Node<
  "Binary",
  { operator: BinaryOperator; operatorStart: number; left: Expression; right: Expression }
>;
export type Assignment = Node<"Assignment", { operator: string; target: Expression; value: Expression }>;
export type StringLiteral = Node<"String", { value: string }>;
/** `content` is the text of one that holds nothing else. A hole's span has its braces. */
export type XmlLiteral = Node<"XmlLiteral", { holes: (Span & { expression: Expression })[]; content: Span | null }>;
export type RegExpLiteral = Node<"RegExp", { pattern: string; flags: string }>;
export type ArrayLiteral = Node<"ArrayLiteral", { elements: Expression[] }>;
export type Property = Readonly<{ key: Span; computed?: Expression; value: Expression }>;
export type FunctionExpression = Node<"FunctionExpression", FunctionParts & { name: Word | null; body: Block }>;

export type Expression =
  | Place
  | Filter
  | Call
  | New
  | Unary
  | Update
  | Binary
  | Assignment
  | StringLiteral
  | XmlLiteral
  | RegExpLiteral
  | ArrayLiteral
  | FunctionExpression
  | Node<"Number", { value: number }>
  | Node<"This">
  | Node<"Super">
  | Node<"Keyword", { word: "true" | "false" | "null" }>
  | Node<"Parenthesized", { expression: Expression }>
  | Node<"Sequence", { expressions: Expression[] }>
  | Node<"Conditional", { test: Expression; whenTrue: Expression; whenFalse: Expression }>
  | Node<"ObjectLiteral", { properties: Property[] }>
  | Node<"VectorLiteral", { element: TypeName; array: ArrayLiteral }>
  | Node<"VectorType", { vector: TypeName }>;

/** `name:Type = value`, in a `var`, a parameter list or a `catch`. */
export interface Declarator extends Span {
  readonly name: Word;
  readonly annotation: TypeName | null;
  readonly value: Expression | null;
  readonly rest?: boolean;
}

export interface FunctionParts extends Span {
  /** Before the `(` and after the `)`. */
  readonly open: number;
  readonly close: number;
  readonly parameters: Declarator[];
  readonly annotation: TypeName | null;
  readonly body: Block | null;
}

export interface Definition {
  /** `public`, `static`, a namespace and so on. */
  readonly attributes: Word[];
  /** The tags that stand before it. */
  readonly metadata?: Metadata[];
}

/** A dotted name outside an expression. */
export type Path = Node<"Path", { name: string }>;
export type Block = Node<"Block", { body: Statement[] }>;
export type Metadata = Node<"Metadata", { name: string; entries: { key: string; value: string }[] }>;
export type Import = Node<"Import", { path: string; wildcard: boolean }>;
export type Package = Node<"Package", { name: string; block: Block }>;
export type Variables = Node<"Variables", Definition & { keyword: Word; declarators: Declarator[] }>;
export type NamespaceDefinition = Node<"Namespace", Definition & { name: Word; value: StringLiteral | Path | null }>;
export type FunctionDeclaration = Node<
  "FunctionDeclaration",
  Definition & FunctionParts & { accessor: "get" | "set" | null; name: Word }
>;
export type ClassDeclaration = Node<
  "Class",
  Definition & { isInterface: boolean; name: Word; bases: TypeName[]; interfaces: TypeName[]; block: Block }
>;
export type For = Node<
  "For",
  { init: Variables | Expression | null; test: Expression | null; update: Expression | null; body: Statement }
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
export type Catch = Span & { readonly parameter: Declarator; readonly body: Block };
export type Try = Node<"Try", { block: Block; catches: Catch[]; finalizer: Block | null }>;
export type Case = Span & { readonly test: Expression | null; readonly body: Statement[] };

export type Statement =
  | Block
  | Metadata
  | Import
  | Package
  | Variables
  | NamespaceDefinition
  | FunctionDeclaration
  | ClassDeclaration
  | For
  | ForIn
  | Try
  | With
  | Node<"Empty">
  | Node<"Jump">
  | Node<"UseNamespace", { namespaces: Path[] }>
  | Node<"DefaultNamespace", { value: Expression }>
  | Node<"ExpressionStatement", { expression: Expression }>
  | Node<"Return", { value: Expression | null }>
  | Node<"Throw", { value: Expression }>
  | Node<"If", { branches: { test: Expression; body: Statement }[]; otherwise: Statement | null }>
  | Node<"While" | "DoWhile", { test: Expression; body: Statement }>
  | Node<"Switch", { subject: Expression; cases: Case[] }>
  | Node<"Labeled", { body: Statement }>;

/** What is carried out on the text, so that the passes after parsing never meet it. */
export type Directive =
  | Node<"Include", { path: string }>
  | Node<"Configuration", { constant: Name; body: Statement }>
  | Node<"Item", { constant: Name }>
  | Name;
