// A method on its way from bytecode to text: expressions in blocks, and then in statements.
import type { AbcClass, Constant, Method, Multiname, Traits } from "../../swf/abc/types.ts";
import type { Library } from "../Library.ts";
import type { Helper } from "../print/helpers.ts";
import type { TypeSystem } from "../TypeSystem.ts";
import { ANY, BOOLEAN, isInteger, type Type, typeOfConstant, UNSET } from "../types.ts";

/** Of statements. With that of expressions, it stays below what the porter allows. */
export const MAX_NESTING = 128;

/** Where a method stands. */
export interface Setting {
  library: Library;
  types: TypeSystem;
  script: Traits;
  owner: AbcClass | undefined;
  isStatic: boolean;
  isInner: boolean;
  /** What a warning calls it. */
  what: string;
  warnings: Set<string>;
  /** Those of the functions around it. */
  scopes: readonly Scope[];
}

/**
 * A `temporary` holds what was on the stack, and a `local` one use of a register. A `slot` can be seen by inner
 * functions, so any call may change it.
 */
export type VariableKind = "temporary" | "local" | "parameter" | "slot";

export class Variable {
  kind: VariableKind;
  /** The function that declares it. */
  method: Method;
  type: Type;
  name: string | undefined;
  /** Variables in one register are never needed at the same time. */
  register = -1;
  reads = 0;
  writes = 0;
  /** It keeps a statement of its own, although it is used only once. */
  isPinned = false;
  /** Its value was fetched only for the player's sake. */
  isDisposable = false;
  /** How deep the expression that it is given nests. */
  depth = 0;

  constructor(kind: VariableKind, method: Method, type: Type = UNSET, name?: string) {
    this.kind = kind;
    this.method = method;
    this.type = type;
    this.name = name;
  }
}

export type Scope =
  | { kind: "global" }
  | { kind: "object"; value: Expression }
  | { kind: "slots"; slots: Map<number, Variable> }
  | { kind: "with"; variable: Variable }
  /** Whichever has the name that is asked of it. */
  | { kind: "lookup"; name?: Multiname };

type Details =
  | { kind: "literal"; value: Constant }
  | { kind: "variable"; variable: Variable }
  | { kind: "this" | "super" | "array" | "object" | "conditional" | "coerce" | "vectorType" | "defaultNamespace" }
  /** `new <T>[…]`, after its `vectorType`. */
  | { kind: "vector" }
  /** `list.(test)`. */
  | { kind: "filter" }
  | { kind: "scope"; scope: Scope }
  /**
   * The parts of a name that are found at run time are the last operands. `withs` are searched first. `isHidden` if it
   * means a top-level definition, but in source would mean a member.
   */
  | {
      kind: "name";
      name: Multiname;
      isPlace: boolean;
      withs: readonly Variable[];
      variable?: Variable;
      isHidden?: true;
    }
  | { kind: "member"; name: Multiname; isPlace: boolean; slot?: number; isDescendant?: boolean }
  | { kind: "call" | "new"; parameters?: readonly Type[] }
  | { kind: "unary" | "binary" | "logical"; operator: string }
  /** `isInner` if its value stayed on the stack. `isDeclaration` if it is written as `function name() {}`. */
  | { kind: "set"; variable: Variable; isInner?: boolean; isDeclaration?: boolean }
  /** `operator` is empty for `=`. Its `type` is the place's, or `*` if that is not known. */
  | { kind: "assign"; operator: string }
  | { kind: "update"; operator: string; isPrefix: boolean }
  | { kind: "function"; method: Method; scopes: readonly Scope[]; withs: readonly Variable[]; code?: Code }
  | { kind: "helper"; helper: Helper }
  /** Nothing moves past it. */
  | { kind: "barrier" };

/** The operands are in the order of their evaluation. */
export type Expression = Details & { operands: Expression[]; type: Type };
export type Of<Kind extends Expression["kind"]> = Expression & { kind: Kind };

export interface Catch {
  from: number;
  to: number;
  type: Type;
  entry: Block;
  /** Holds the error at `entry`. */
  error: Variable;
}

export class Block {
  /** Where it was in the bytecode, which is as a rule where it was in the source. */
  address: number;
  statements: Expression[] = [];
  /** How it ends. `branch` goes to the first of `next` if its operand is true; `switch` has its default last. */
  exit: "jump" | "branch" | "switch" | "return" | "throw" | "try" = "jump";
  operands: Expression[] = [];
  cases: Expression[] = [];
  next: Block[] = [];
  /** How many tests have been joined into its branch's. */
  tests = 1;
  /** How many ways lead to it. */
  entrances = 0;
  /** Innermost first. Blocks with the same ones share the array. */
  catches: readonly Catch[];
  /** The innermost `try` block that it is inside. */
  within: Block | undefined;
  /** If it starts a catch clause, the clause's variable. */
  caught: Variable | undefined;

  constructor(address: number, catches: readonly Catch[]) {
    this.address = address;
    this.catches = catches;
  }
}

export class Label {
  readonly kind: "break" | "continue" | "return";
  uses = 0;
  /** Another that leads to the same place, and is used for it. */
  sameAs: Label | undefined;

  constructor(kind: Label["kind"]) {
    this.kind = kind;
  }

  get final(): Label {
    return this.sameAs?.final ?? this;
  }
}

export interface Loop {
  kind: "loop";
  form: "while" | "do" | "for" | "for in" | "for each";
  exit: Label;
  again: Label;
  /** The test, if there is one, or else the collection. */
  value: Expression | undefined;
  start: Expression[];
  steps: Expression[];
  variable?: Variable;
  body: Statement[];
}

export interface Case {
  /** Undefined stands for `default`. */
  tests: (Expression | undefined)[];
  body: Statement[];
}

export type Statement =
  | { kind: "expression" | "return" | "throw"; value: Expression }
  | { kind: "jump"; label: Label }
  | { kind: "if"; value: Expression; body: Statement[]; otherwise: Statement[] }
  | { kind: "block"; exit: Label; body: Statement[] }
  | { kind: "switch"; value: Expression; exit: Label; cases: Case[] }
  | { kind: "try"; body: Statement[]; catches: { variable: Variable; body: Statement[] }[]; finalizer?: Statement[] }
  | Loop;

export interface Code {
  method: Method;
  parameters: Variable[];
  /** The rest parameter, or `arguments`. */
  extra: Variable | undefined;
  body: Statement[];
  hasWith: boolean;
  /** The name by which a function expression calls itself. */
  self?: Variable;
}

export const literal = (value: Constant): Expression => ({
  kind: "literal",
  operands: [],
  type: typeOfConstant(value),
  value,
});

export const read = (variable: Variable): Of<"variable"> => ({ kind: "variable", operands: [], type: ANY, variable });

export const set = (variable: Variable, value: Expression): Of<"set"> => ({
  kind: "set",
  operands: [value],
  type: ANY,
  variable,
});

export const coerce = (type: Type, value: Expression): Expression => ({ kind: "coerce", operands: [value], type });

export const operation = (
  kind: "unary" | "binary" | "logical",
  operator: string,
  operands: Expression[],
  type: Type = ANY,
): Expression => ({ kind, operands, type, operator });

export function typeOf(expression: Expression): Type {
  return expression.kind === "variable" || expression.kind === "set" ? expression.variable.type : expression.type;
}

export const isRead = (expression: Expression | undefined, variable: Variable): boolean =>
  expression?.kind === "variable" && expression.variable === variable;

/** Leaves out a conversion that the place where the value goes would make anyway. */
export function withoutCoercion(value: Expression, type: Type): Expression {
  return value.kind === "coerce" && value.type === type ? value.operands[0] : value;
}

const OPPOSITES: Readonly<Record<string, string>> = { "<": ">=", ">=": "<", ">": "<=", "<=": ">" };

/** For a condition, so `!!a` is `a`. */
export function negate(test: Expression): Expression {
  const { operands } = test;
  if (test.kind === "unary" && test.operator === "!") return operands[0];
  // Neither `a < b` nor `a >= b` holds for NaN.
  if (test.kind === "binary" && OPPOSITES[test.operator] && operands.every((operand) => isInteger(typeOf(operand)))) {
    return operation("binary", OPPOSITES[test.operator], operands, BOOLEAN);
  }
  if (test.kind === "logical") {
    const opposite = operation("logical", test.operator === "&&" ? "||" : "&&", operands.map(negate), BOOLEAN);
    if (countNots(opposite) <= countNots(test) + 1) return opposite;
  }
  return operation("unary", "!", [test], BOOLEAN);
}

/** Those that are written as such, unlike that of `!=`. */
function countNots(test: Expression): number {
  if (test.kind === "logical") return countNots(test.operands[0]) + countNots(test.operands[1]);
  const [operand] = test.operands;
  const isEquality = operand?.kind === "binary" && operand.operator.startsWith("==");
  return test.kind === "unary" && test.operator === "!" && !isEquality ? 1 : 0;
}

/** The variable that a node stores to, if any. */
export function writtenBy(node: Expression): Variable | undefined {
  if (node.kind === "set") return node.variable;
  const place = node.kind === "update" ? node.operands[0] : undefined;
  return place?.kind === "variable" ? place.variable : undefined;
}

/** Does not look into inner functions. */
export function some(expression: Expression, test: (node: Expression) => boolean): boolean {
  if (test(expression)) return true;
  for (const operand of expression.operands) if (some(operand, test)) return true;
  return false;
}

export const dependsOnWith = (expression: Expression): boolean =>
  some(expression, (node) => "withs" in node && node.withs.length > 0);

export function walk(expression: Expression, visit: (node: Expression) => void): void {
  visit(expression);
  for (const operand of expression.operands) walk(operand, visit);
}

export function bodiesOf(statement: Statement): Statement[][] {
  switch (statement.kind) {
    case "if":
      return [statement.body, statement.otherwise];
    case "switch":
      return statement.cases.map(({ body }) => body);
    case "try":
      return [statement.body, ...statement.catches.map(({ body }) => body), statement.finalizer ?? []];
    default:
      return "body" in statement ? [statement.body] : [];
  }
}

/** Visits every node of some statements, those of inner functions too. */
export function walkAll(statements: readonly Statement[], visit: (node: Expression) => void): void {
  const visitDeep = (node: Expression): void => {
    visit(node);
    if (node.kind === "function" && node.code) walkAll(node.code.body, visit);
  };
  for (const statement of statements) {
    if ("value" in statement && statement.value) walk(statement.value, visitDeep);
    if (statement.kind === "expression") continue;
    if (statement.kind === "loop") for (const part of [...statement.start, ...statement.steps]) walk(part, visitDeep);
    if (statement.kind === "switch") {
      for (const { tests } of statement.cases) for (const test of tests) if (test) walk(test, visitDeep);
    }
    for (const body of bodiesOf(statement)) walkAll(body, visit);
  }
}
