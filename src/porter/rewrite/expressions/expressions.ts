import { ANY, isUntyped, type Type } from "../../model/types.ts";
import type { Expression, Property } from "../../syntax/ast.ts";
import { isPlace, withoutParentheses } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { rewriteFunctionExpression } from "../definitions/functions.ts";
import { conversionFor, mayBeUnsetFlag } from "../types/conversions.ts";
import { namesFixedBy, whileFixed } from "../types/narrowing.ts";
import { typeValue } from "../types/types.ts";
import { rewriteAssignment, rewriteUpdate } from "./assignments.ts";
import { rewriteCall } from "./calls.ts";
import { markVector } from "./casts.ts";
import { rewriteTest } from "./conditions.ts";
import { rewriteNew } from "./creation.ts";
import { rewriteNumber, rewriteRegExp, rewriteString } from "./literals.ts";
import { thisText } from "./names.ts";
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
  type Wrapping,
} from "./precedence.ts";
import { mayJoinByAdding } from "./sums.ts";
import { rewriteFilter, rewriteXmlLiteral } from "./xml.ts";

/**
 * Rewrites an expression, converts it if it is being stored, and brackets it if it binds less than `minimum`. Gives
 * the precedence of the result.
 */
export function rewriteExpression(context: Context, node: Expression, minimum: number = ASSIGNMENT): number {
  const precedence = rewriteValue(context, node);
  return fit(context, node, applyWrapping(context, node, precedence, storeWrapping(context, node)), minimum);
}

function storeWrapping(context: Context, node: Expression): Wrapping | undefined {
  const { type, conversion } = context.of(node);
  if (!conversion) return undefined;
  const { to, by } = conversion;
  if (to.kind === "String" && mayJoinByAdding(context, node)) return callOf("String");
  if (to.kind === "Boolean" && mayBeUnsetFlag(context, node)) return callOf("Boolean");
  // An Object or a Class holds null where `*` holds undefined.
  const holdsNull = by === "program" && isUntyped(to) && to.kind !== "any" && type.kind === "any";
  if (!holdsNull) return conversionFor(context, type, conversion);
  const value = withoutParentheses(node);
  if (value.kind === "Unary" || context.bindingOf(value)?.name === "undefined")
    return callOf(context.helper("coerce"), ", Object");
  return isPlace(value) || value.kind === "Call" ? suffix(" ?? null", CONDITIONAL) : undefined;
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
  const { named, type } = context.of(node);
  if (named) {
    context.editor.close(node.start, node.end, typeValue(context, named));
    return PRIMARY;
  }
  if (isPlace(node)) return rewriteRead(context, node);
  switch (node.kind) {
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
      rewriteTest(context, node.test, CONDITIONAL + 1);
      for (const branch of [node.whenTrue, node.whenFalse]) {
        const fixed = namesFixedBy(context, node.test, branch === node.whenTrue);
        whileFixed(context, fixed, () => rewriteExpression(context, branch));
      }
      return CONDITIONAL;
    case "Sequence":
      rewriteAll(context, node.expressions);
      return SEQUENCE;
    case "VectorLiteral":
      rewriteAll(context, node.array.elements);
      return markVector(context, node, elementOf(type), unwrap(context, node, node.array, PRIMARY));
    default:
      rewritePrimary(context, node);
      return PRIMARY;
  }
}

const elementOf = (type: Type): Type => (type.kind === "Vector" ? type.element : ANY);

/** The brackets of `(a as B).c` have no work left once that is a call. A number needs its own before a dot. */
function mayLoseBrackets(inner: Expression): boolean {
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
    case "XmlLiteral":
      rewriteXmlLiteral(context, node);
      return;
    case "Filter":
      rewriteFilter(context, node);
      return;
    case "RegExp":
      rewriteRegExp(context, node);
      return;
    case "This":
      context.editor.substitute(node, thisText(context));
      return;
    case "ArrayLiteral":
      rewriteAll(context, node.elements);
      return;
    case "Parenthesized": {
      const inner = node.expression;
      const precedence = rewriteExpression(context, inner, SEQUENCE);
      if (precedence === PRIMARY && mayLoseBrackets(inner)) unwrap(context, node, inner, PRIMARY);
      return;
    }
    case "ObjectLiteral":
      rewriteProperties(context, node.properties);
  }
}

/** Of two with one name, Flash keeps the first and JavaScript the last. */
function rewriteProperties(context: Context, properties: readonly Property[]): void {
  const { editor } = context;
  const names = new Set<string>();
  for (const { key, computed, value } of properties) {
    rewriteExpression(context, value);
    if (computed) {
      rewriteExpression(context, computed);
      editor.wrap(computed, "[", "]");
      continue;
    }
    const name = "value" in key ? String(key.value) : editor.original(key);
    if (names.has(name)) {
      editor.replace(key.start, value.start, `/* a second ${/^\w+$/.test(name) ? name : "one"} */ ...(`);
      editor.after(value, ", {})");
    } else if ("kind" in key) rewritePrimary(context, key as Expression);
    names.add(name);
  }
}
