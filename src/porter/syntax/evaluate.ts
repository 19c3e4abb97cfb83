import type { BinaryOperator, Expression } from "./ast.ts";
import { leftSpine } from "./tree.ts";

export type Constant = number | string | boolean | null;

// biome-ignore lint/suspicious/noExplicitAny: the operators convert whatever they are given.
type Operation = (a: any, b: any) => Constant;

export const ARITHMETIC: Partial<Record<BinaryOperator, Operation>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
};

const OPERATIONS: Partial<Record<BinaryOperator, Operation>> = {
  ...ARITHMETIC,
  "&&": (a, b) => a && b,
  "||": (a, b) => a || b,
  "==": (a, b) => String(a) === String(b),
  "!=": (a, b) => String(a) !== String(b),
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

const UNARY: Readonly<Record<string, ((value: Constant) => Constant) | undefined>> = {
  "-": (value) => -Number(value),
  "+": Number,
  "~": (value) => ~Number(value),
  "!": (value) => !value,
};

/** The value of an expression, if that is known before the program runs. `lookUp` gives those of names. */
export function evaluate(node: Expression, lookUp: (name: Expression) => Constant | undefined): Constant | undefined {
  switch (node.kind) {
    case "Number":
    case "String":
      return node.value;
    case "Keyword":
      return JSON.parse(node.word);
    case "Parenthesized":
      return evaluate(node.expression, lookUp);
    case "Unary": {
      const operand = evaluate(node.operand, lookUp);
      return operand === undefined ? undefined : UNARY[node.operator]?.(operand);
    }
    case "Binary": {
      const spine = leftSpine(node);
      let value = evaluate(spine[0].left, lookUp);
      for (const { operator, right } of spine) {
        const operand = value === undefined ? undefined : evaluate(right, lookUp);
        value = operand === undefined ? undefined : OPERATIONS[operator]?.(value, operand);
      }
      return value;
    }
    default:
      return lookUp(node);
  }
}
