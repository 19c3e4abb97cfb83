import type { Expression } from "../syntax/ast.ts";
import { rewriteAssignment, rewriteUpdate } from "./assignments.ts";
import type { Context } from "./Context.ts";
import { rewriteCall } from "./calls.ts";
import { conversionFor, isAnything } from "./conversions.ts";
import { rewriteNew } from "./creation.ts";
import { rewriteFunctionExpression } from "./functions.ts";
import { rewriteNumber, rewriteRegExp, rewriteString, rewriteXmlText } from "./literals.ts";
import { rewriteBinary, rewriteUnary } from "./operators.ts";
import { rewriteRead } from "./places.ts";
import {
  ASSIGNMENT,
  applyWrapping,
  CONDITIONAL,
  callOf,
  fit,
  PRIMARY,
  SEQUENCE,
  suffix,
  unwrap,
} from "./precedence.ts";
import { mayJoinByAdding } from "./text.ts";

/**
 * Rewrites an expression, converts it if it is being stored, and brackets it if it binds less than `minimum`. Gives
 * the precedence of the result.
 */
export function rewriteExpression(context: Context, node: Expression, minimum: number = ASSIGNMENT): number {
  let precedence = rewriteValue(context, node);
  if (node.conversion && !isTrustedElement(context, node)) {
    const { to, by } = node.conversion;
    // An Object variable holds null where `*` holds undefined.
    const mayBeMissing = to.kind === "Object" && by === "program" && node.kind === "Index" && node.type.kind === "any";
    const wrapping = mayBeMissing
      ? suffix(" ?? null", CONDITIONAL)
      : conversionFor(context, node.type, node.conversion);
    const mayBeNumber = to.kind === "String" && mayJoinByAdding(node);
    precedence = applyWrapping(context, node, precedence, mayBeNumber ? callOf("String") : wrapping);
  }
  return fit(context, node, precedence, minimum);
}

/**
 * In a loop, an Array's elements are taken to be of the class that the code says. The check can double the cost of
 * such a loop, and fails only where Flash would have thrown.
 */
function isTrustedElement({ loopDepth }: Context, node: Expression): boolean {
  const isElement = node.kind === "Index" && node.object.type.kind === "Array" && isAnything(node.type);
  return loopDepth > 0 && isElement && node.conversion?.to.kind === "instance";
}

/** Rewrites an expression whose value is not used. */
export function rewriteEffect(context: Context, node: Expression): void {
  if (node.kind === "Sequence") for (const part of node.expressions) rewriteEffect(context, part);
  else if (node.kind === "Update") rewriteUpdate(context, node, false);
  else if (node.kind === "Call") rewriteCall(context, node, false);
  else rewriteValue(context, node);
}

export function rewriteAll(context: Context, nodes: readonly Expression[]): void {
  for (const node of nodes) rewriteExpression(context, node);
}

function rewriteValue(context: Context, node: Expression): number {
  switch (node.kind) {
    case "Name":
    case "Member":
    case "Index":
      return rewriteRead(context, node);
    case "Call":
      return rewriteCall(context, node, true);
    case "New":
      return rewriteNew(context, node);
    case "Unary":
      return rewriteUnary(context, node);
    case "Binary":
      return rewriteBinary(context, node);
    case "Update":
      return rewriteUpdate(context, node, true);
    case "Assignment":
      return rewriteAssignment(context, node);
    case "FunctionExpression":
      return rewriteFunctionExpression(context, node);
    case "Conditional":
      rewriteExpression(context, node.test, CONDITIONAL + 1);
      rewriteAll(context, [node.whenTrue, node.whenFalse]);
      return CONDITIONAL;
    case "Sequence":
      rewriteAll(context, node.expressions);
      return SEQUENCE;
    case "VectorLiteral":
      rewriteAll(context, node.array.elements);
      return unwrap(context, node, node.array, PRIMARY);
    default:
      rewritePrimary(context, node);
      return PRIMARY;
  }
}

/** The brackets of `(a as B).c` have no work left once that is a call. A number needs its own before a dot. */
export function mayLoseBrackets(inner: Expression): boolean {
  return inner.kind === "Binary" && inner.operator === "as" && inner.left.kind !== "Number";
}

function rewritePrimary(context: Context, node: Expression): void {
  switch (node.kind) {
    case "Number":
      rewriteNumber(context, node);
      return;
    case "String":
      rewriteString(context, node);
      return;
    case "XmlText":
      rewriteXmlText(context, node);
      return;
    case "RegExp":
      rewriteRegExp(context, node);
      return;
    case "ArrayLiteral":
      rewriteAll(context, node.elements);
      return;
    case "VectorType":
      context.editor.close(node.start, node.end, "Array");
      return;
    case "Parenthesized": {
      const inner = node.expression;
      const precedence = rewriteExpression(context, inner, SEQUENCE);
      if (precedence === PRIMARY && mayLoseBrackets(inner)) unwrap(context, node, inner, PRIMARY);
      return;
    }
    case "ObjectLiteral":
      for (const { key, value } of node.properties) {
        if ("kind" in key) rewritePrimary(context, key as Expression);
        rewriteExpression(context, value);
      }
  }
}
