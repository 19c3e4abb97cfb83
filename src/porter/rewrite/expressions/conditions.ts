// Values that are tested for truth. TypeScript refuses one whose form alone decides the test, and one of type void.
import type { Expression } from "../../syntax/ast.ts";
import { withoutParentheses } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { untyped } from "../types/conversions.ts";
import { rewriteExpression } from "./expressions.ts";
import { applyWrapping, callOf, fit, PRIMARY, SEQUENCE, type Wrapping } from "./precedence.ts";

function truthByForm(context: Context, expression: Expression): boolean | undefined {
  const node = withoutParentheses(expression);
  switch (node.kind) {
    case "Number":
      return node.value === 0 || node.value === 1 ? undefined : true;
    case "String":
      return node.value !== "";
    case "ArrayLiteral":
    case "ObjectLiteral":
    case "FunctionExpression":
    case "RegExp":
      return true;
    case "Keyword":
      return node.word === "null" ? false : undefined;
    case "Unary":
      return node.operator === "void" ? false : undefined;
    case "Conditional": {
      const truth = truthByForm(context, node.whenTrue);
      return truth === truthByForm(context, node.whenFalse) ? truth : undefined;
    }
    default:
      return context.bindingOf(node)?.name === "undefined" ? false : undefined;
  }
}

/** What a tested value needs around it. Before `&&` or `||` it may be the result too, and must stay what it is. */
export function testWrapping(context: Context, node: Expression, isResult: boolean = false): Wrapping | undefined {
  if (context.typeOf(node).kind === "void") return untyped(context);
  if (truthByForm(context, node) === undefined) return undefined;
  return isResult ? { ...callOf(""), before: "[", after: "][0]", outer: PRIMARY } : callOf("Boolean");
}

export function rewriteTest(context: Context, node: Expression, minimum: number = SEQUENCE): void {
  const precedence = rewriteExpression(context, node, SEQUENCE);
  fit(context, node, applyWrapping(context, node, precedence, testWrapping(context, node)), minimum);
}
