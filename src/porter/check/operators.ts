import {
  ANY,
  alwaysHasType,
  BOOLEAN,
  commonType,
  INDEX,
  INT,
  isNumberLike,
  isSmall,
  NUMBER,
  STRING,
  type Type,
  typeOfConstant,
  UINT,
} from "../model/types.ts";
import type { Binary, BinaryOperator, Expression, Unary } from "../syntax/ast.ts";
import { leftSpine } from "../syntax/tree.ts";
import { checkExpression } from "./expressions.ts";
import type { Scope } from "./Scope.ts";

type Operand = Pick<Expression, "type" | "constant">;

const FOLD: Partial<Record<BinaryOperator, (a: number, b: number) => number>> = {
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

export const isArithmetic = (operator: string): boolean => operator in FOLD;

export function checkUnary(scope: Scope, node: Unary): Type {
  const { operator, operand } = node;
  checkExpression(scope, operand, operator === "delete" ? "write" : "read");
  if (operator === "delete" && operand.kind === "Index" && operand.object.type.kind === "Array") {
    scope.program.facts.makesHoles = true;
  }
  if (operand.constant !== undefined && (operator === "-" || operator === "+")) {
    node.constant = operator === "-" ? -operand.constant : operand.constant;
  }
  const types: Record<string, Type> = { "!": BOOLEAN, delete: BOOLEAN, typeof: STRING, void: ANY, "~": INT };
  return types[operator] ?? NUMBER;
}

export function checkBinary(scope: Scope, outermost: Binary): Type {
  const spine = leftSpine(outermost);
  checkExpression(scope, spine[0].left);
  for (const node of spine) {
    const { operator, left, right } = node;
    checkExpression(scope, right);
    if (left.constant !== undefined && right.constant !== undefined) {
      node.constant = FOLD[operator]?.(left.constant, right.constant);
    }
    if (node.constant !== undefined) node.type = typeOfConstant(node.constant);
    else node.type = operator === "as" ? asResult(left.type, testedType(right)) : resultType(operator, left, right);
  }
  return outermost.type;
}

/** `"2" as Number` is null, which no numeric type holds. */
function asResult(from: Type, to: Type): Type {
  return isNumberLike(to) && !alwaysHasType(from, to) ? ANY : to;
}

/** The type that the right side of `is` or `as` names; `*` if that is a Class value. */
export function testedType(right: Expression): Type {
  if (right.kind === "VectorType") return right.type;
  return right.type.kind === "static" ? right.type.of.instanceType : ANY;
}

export function resultType(operator: string, left: Operand, right: Operand): Type {
  const [a, b] = [left.type, right.type];
  switch (operator) {
    case "+":
      if (a.kind === "String" || b.kind === "String") return STRING;
      return isNumberLike(a) && isNumberLike(b) ? NUMBER : ANY;
    case "-":
      return isSmall(a) && isSmall(b) ? INT : NUMBER;
    case "%":
      if (!isSmall(b) || !right.constant) return NUMBER;
      return a.kind === "uint" ? INDEX : a.kind === "int" ? INT : NUMBER;
    case "*":
    case "/":
      return NUMBER;
    case "&":
      return isSmall(a) || isSmall(b) ? INDEX : INT;
    case "|":
    case "^":
      return isSmall(a) && isSmall(b) ? INDEX : INT;
    case "<<":
    case ">>":
      return operator === ">>" && isSmall(a) ? INDEX : INT;
    case ">>>":
      return (right.constant ?? 0) & 31 ? INDEX : UINT;
    case "&&":
    case "||":
      return commonType(a, b);
    default:
      return BOOLEAN;
  }
}
