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
import type { Binary, BinaryOperator, Unary } from "../syntax/ast.ts";
import { ARITHMETIC } from "../syntax/evaluate.ts";
import { leftSpine, withoutParentheses } from "../syntax/tree.ts";
import { checkExpression, startFinding } from "./expressions.ts";
import type { Access, Finding } from "./Findings.ts";
import { isAnyType } from "./members.ts";
import type { Scope } from "./Scope.ts";

export type Operand = Pick<Finding, "type" | "constant">;

export const isArithmetic = (operator: string): boolean => operator in ARITHMETIC;

export function checkUnary(scope: Scope, { operator, operand }: Unary, finding: Finding): Type {
  checkExpression(scope, operand, operator === "delete" ? operator : /^[-+~]$/.test(operator) ? "number" : "read");
  const { constant, lookup } = scope.findings.of(withoutParentheses(operand));
  if (constant !== undefined && (operator === "-" || operator === "+")) {
    finding.constant = operator === "-" ? -constant : constant;
  }
  // Asking for the type of an undeclared name is no error.
  if (operator === "typeof" && lookup) lookup.mayBeAbsent = true;
  const types: Record<string, Type> = { "!": BOOLEAN, delete: BOOLEAN, typeof: STRING, void: ANY, "~": INT };
  return types[operator] ?? NUMBER;
}

const accessBy = (operator: BinaryOperator): Access => (operator !== "+" && isArithmetic(operator) ? "number" : "read");

export function checkBinary(scope: Scope, outermost: Binary, own: Finding): Type {
  const { of, typeNamedBy } = scope.findings;
  const spine = leftSpine(outermost);
  const [{ left, operator: first }] = spine;
  // What a chain gives is read as its next operator reads it, and a sum's parts are read as the sum is.
  const accesses = spine.map((): Access => own.access);
  for (let i = spine.length - 2; i >= 0; i--) {
    const { operator } = spine[i + 1];
    accesses[i] = operator === "+" && accesses[i + 1] === "number" ? "number" : accessBy(operator);
  }
  const checkLeft = (): Type => checkExpression(scope, left, accessBy(first));
  if (left.kind === "This" && first !== "as") scope.withoutSharingThis(checkLeft);
  else checkLeft();
  for (const [i, node] of spine.entries()) {
    const { operator, right } = node;
    const isTest = operator === "is" || operator === "as" || operator === "instanceof";
    if (isTest && isAnyType(right)) startFinding(scope, right, "type").named = ANY;
    else checkExpression(scope, right, isTest ? "type" : accessBy(operator));
    const finding = node === outermost ? own : startFinding(scope, node, accesses[i]);
    const [a, b] = [of(node.left), of(right)];
    if (a.constant !== undefined && b.constant !== undefined) {
      finding.constant = ARITHMETIC[operator]?.(a.constant, b.constant) as number | undefined;
    }
    if (finding.constant !== undefined) finding.type = typeOfConstant(finding.constant);
    else finding.type = operator === "as" ? asResult(a.type, typeNamedBy(right) ?? ANY) : resultType(operator, a, b);
  }
  return own.type;
}

/** `"2" as Number` is null, which no numeric type holds. */
function asResult(from: Type, to: Type): Type {
  return isNumberLike(to) && !alwaysHasType(from, to) ? ANY : to;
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
      // A negative int may leave -0, which an int cannot hold.
      return isSmall(b) && right.constant && a.kind === "uint" ? INDEX : NUMBER;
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
