import { alwaysHasType, isNumeric, isUntyped, type Type } from "../model/types.ts";
import type { Call, Expression, New } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { isAnything, untyped } from "./conversions.ts";
import { rewriteAll, rewriteExpression } from "./expressions.ts";
import { applyWrapping, PRIMARY, unwrap } from "./precedence.ts";
import { classValue, conversionArgument } from "./types.ts";

/** Rewrites `int(x)`, `Sprite(x)` and `Vector.<T>(x)`, and `new String(x)` and its like, which mean the same. */
export function rewriteCast(context: Context, node: Call | New): number {
  const { type, args } = node;
  const [value] = args;
  if (type.kind === "Vector" && value) return rewriteVectorCast(context, node, value, type.element);
  if (node.callee.type.kind === "static" && node.callee.type.of.isBuiltIn("Date") && !value) {
    return replaceAll(context, node, `${context.helper("stringOf")}(new Date())`);
  }
  if (isUntyped(type) || type.kind === "Function") {
    if (!value) return replaceAll(context, node, "{}");
    const precedence = unwrap(context, node, value, rewriteExpression(context, value));
    return applyWrapping(context, node, precedence, isAnything(value.type) ? undefined : untyped(context));
  }
  rewriteAll(context, args);
  if (type.kind === "instance")
    return callInstead(context, node, context.helper("cast"), `, ${classValue(context, type.of)}`);
  if (type.kind === "int" || type.kind === "uint") return callInstead(context, node, context.helper(type.kind));
  const isPlain = !value || isNumeric(value.type) || value.type.kind === "String" || value.type.kind === "Boolean";
  return callInstead(context, node, type.kind === "String" && !isPlain ? context.helper("stringOf") : type.kind);
}

function rewriteVectorCast(context: Context, node: Call | New, value: Expression, element: Type): number {
  const precedence = rewriteExpression(context, value);
  if (alwaysHasType(value.type, node.type)) return unwrap(context, node, value, precedence);
  const helper = context.helper(isUntyped(value.type) ? "castVector" : "toVector");
  return callInstead(context, node, helper, conversionArgument(context, element));
}

export function replaceAll({ editor }: Context, node: Expression, text: string): number {
  editor.replace(node.start, node.end, text);
  return PRIMARY;
}

/** Calls `callee` with the arguments of a call or a `new`, and any more. */
export function callInstead(context: Context, node: Call | New, callee: string, moreArguments: string = ""): number {
  if (node.open === null) return replaceAll(context, node, `${callee}()`);
  context.editor.replace(node.start, node.open + 1, `${callee}(`);
  if (node.args.length > 0) context.editor.after(node.args.at(-1) as Expression, moreArguments);
  return PRIMARY;
}
