import type { Assignment, BinaryOperator, Expression, Metadata, Span, Statement } from "./ast.ts";

/** How deep brackets, blocks and operators may nest. Hand-written code stays under 30. */
export const MAX_NESTING = 200;

/** How many calls and members may follow each other, as in `a.b().c()`, nesting included. */
export const MAX_CHAIN = 1000;

/** How many `else if` may follow each other. To JavaScript each is nested in the last, and its tools run out of stack. */
export const MAX_BRANCHES = 1000;

export const RESERVED_WORDS: ReadonlySet<string> = /* @__PURE__ */ new Set(
  `as break case catch class const continue default delete do else extends false finally for function if implements
  import in instanceof interface internal is new null package private protected public return super switch this throw
  true try typeof use var void while with`.split(/\s+/),
);

/** How tightly each binary operator binds; ActionScript and JavaScript agree. */
export const PRECEDENCE = {
  "||": 3,
  "&&": 4,
  "|": 5,
  "^": 6,
  "&": 7,
  "==": 8,
  "!=": 8,
  "===": 8,
  "!==": 8,
  "<": 9,
  ">": 9,
  "<=": 9,
  ">=": 9,
  in: 9,
  instanceof: 9,
  is: 9,
  as: 9,
  "<<": 10,
  ">>": 10,
  ">>>": 10,
  "+": 11,
  "-": 11,
  "*": 12,
  "/": 12,
  "%": 12,
} as const;

/** Ends the reading of one file. */
export class ParseFailure extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }

  static expected(what: string, input: string, offset: number): ParseFailure {
    const [token] = /^(?:[\w$]+|.)/u.exec(input.slice(offset, offset + 40)) ?? [];
    const end = offset < input.length ? "the end of the line" : "the end of the file";
    return new ParseFailure(`Syntax error: expected ${what} but found ${token ? JSON.stringify(token) : end}.`, offset);
  }

  static tooDeep(offset: number): ParseFailure {
    return new ParseFailure(`This code nests more than ${MAX_NESTING} levels deep. Split it into steps.`, offset);
  }

  static tooManyBranches(offset: number): ParseFailure {
    return new ParseFailure(`This "if" has more than ${MAX_BRANCHES} branches. Use a switch, or a table.`, offset);
  }
}

interface Operation {
  operator: BinaryOperator;
  operatorStart: number;
  right: Expression;
}

/** Builds the tree for `a + b * c …`, recursing once for each level of precedence rather than for each operand. */
export function foldOperators(head: Expression, operations: readonly Operation[]): Expression {
  if (operations.length === 0) return head;
  let next = 0;
  const fold = (first: Expression, weakest: number): Expression => {
    let left = first;
    while (next < operations.length && PRECEDENCE[operations[next].operator] >= weakest) {
      const { operator, operatorStart, right: operand } = operations[next++];
      const right = fold(operand, PRECEDENCE[operator] + 1);
      left = { kind: "Binary", start: left.start, end: right.end, operator, operatorStart, left, right } as Expression;
    }
    return left;
  };
  return fold(head, 0);
}

type Tail = Pick<Assignment, "operator" | "value"> | { whenTrue: Expression; whenFalse: Expression };

/** Builds the tree for `head = value` or `head ? a : b`. */
export function withTail(head: Expression, tail: Tail | null): Expression {
  if (tail === null) return head;
  const { start } = head;
  return "value" in tail
    ? { kind: "Assignment", start, end: tail.value.end, target: head, operator: tail.operator, value: tail.value }
    : { kind: "Conditional", start, end: tail.whenFalse.end, test: head, ...tail };
}

/** Builds the tree for `a, b, c`. */
export function sequenceOf(head: Expression, more: readonly Expression[]): Expression {
  const last = more.at(-1);
  return last ? { kind: "Sequence", start: head.start, end: last.end, expressions: [head, ...more] } : head;
}

/** Builds the tree for `a.b[c](d)`. */
export function applySuffixes(head: Expression, suffixes: readonly (Span & { kind: string })[]): Expression {
  if (suffixes.length > MAX_CHAIN) throw ParseFailure.tooDeep(head.start);
  let result = head;
  for (const suffix of suffixes) {
    const operand = suffix.kind === "Call" ? { callee: result } : { object: result };
    result = Object.assign(suffix, operand, { start: head.start }) as Expression;
  }
  return result;
}

/** A tag belongs to the next definition, even across imports. */
export function attachMetadata(statements: Statement[]): Statement[] {
  let pending: Metadata[] = [];
  return statements.map((statement) => {
    if (statement.kind === "Metadata") pending.push(statement);
    if (!("attributes" in statement) || pending.length === 0) return statement;
    const metadata = pending;
    pending = [];
    return { ...statement, metadata };
  });
}

const ESCAPES: Readonly<Record<string, string>> = {
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  0: "\0",
  "\n": "",
};

/** The value of a string literal's text. ActionScript has no octal escapes, and drops a backslash that means nothing. */
export function unescapeString(text: string): string {
  return text.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[\s\S])/g, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}
