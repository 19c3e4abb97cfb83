import { isInstanceOf, isPrimitive, type Type } from "../model/types.ts";
import type { Call, New } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { callInstead, replaceAll, rewriteCast } from "./casts.ts";
import { isAnything, untyped } from "./conversions.ts";
import { mayLoseBrackets, rewriteAll, rewriteExpression } from "./expressions.ts";
import { applyWrapping, fit, PRIMARY, SEQUENCE, UNARY } from "./precedence.ts";
import { emptyElement } from "./types.ts";

/** Rewrites `new`, or a call that creates without it. */
export function rewriteNew(context: Context, node: Call | New): number {
  const { editor } = context;
  const { type, callee, args } = node;
  if (isPrimitive(type) || (type.kind === "Object" && callee.type.kind === "static")) return rewriteCast(context, node);
  rewriteAll(context, args);
  editor.mark(node);
  if (type.kind === "Vector") return rewriteNewVector(context, node, type.element);
  if (type.kind === "Function") return replaceAll(context, node, "(() => {})");
  if (type.kind === "Array" && args.length === 0) return replaceAll(context, node, "[]");
  if (type.kind === "instance" && type.of.isBuiltIn("RegExp"))
    return callInstead(context, node, context.helper("regExp"));

  const isConstructor = callee.type.kind === "static" || isAnything(callee.type);
  const precedence = rewriteExpression(context, callee, SEQUENCE);
  const converted = applyWrapping(context, callee, precedence, isConstructor ? undefined : untyped(context));
  // `new classes.get(key)()` and `new asType(value, Class)()` would take the first brackets for their own.
  const isBracketed = callee.kind === "Parenthesized" && !mayLoseBrackets(callee.expression);
  const hasCall = !isBracketed && editor.current(callee).includes("(");
  fit(context, callee, hasCall ? UNARY : converted, PRIMARY);
  if (type.kind === "Array" && args.length > 1) editor.after(callee, `<${context.helperType("Untyped")}>`);
  if (node.kind === "Call") editor.before(node, "new ");
  if (node.open === null) editor.after(node, "()");
  if (takesErrorID(type, node)) {
    editor.replace(args[0].end, args[1].start, "), ");
    editor.before(node, `${context.helper("withErrorID")}(`);
  }
  return PRIMARY;
}

/** JavaScript's errors have no second argument for a number. */
export function takesErrorID(type: Type, { args }: Call | New): boolean {
  return (
    args.length === 2 && isInstanceOf(type, "Error") && type.kind === "instance" && type.of.receiver === "built-in"
  );
}

function rewriteNewVector(context: Context, node: Call | New, element: Type): number {
  const [length, fixed] = node.args;
  if (!length || (length.kind === "Number" && length.constant === 0 && !fixed)) {
    context.editor.overwrite(node, "[]");
    return PRIMARY;
  }
  context.editor.before(length, `${emptyElement(element)}, `);
  return callInstead(context, node, context.helper("newVector"));
}
