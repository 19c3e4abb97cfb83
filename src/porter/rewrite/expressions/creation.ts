import { embedTag } from "../../check/embeds.ts";
import { isMember } from "../../model/symbols.ts";
import { isInstanceOf, isNumeric, isPrimitive, type Type } from "../../model/types.ts";
import type { Call, New } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import { typeValue } from "../types/types.ts";
import { passAsList } from "./calls.ts";
import { callInstead, replaceAll, rewriteCast } from "./casts.ts";
import { rewriteAll, rewriteExpression } from "./expressions.ts";
import { PRIMARY } from "./precedence.ts";

/** Rewrites `new`, or a call that creates without it. */
export function rewriteNew(context: Context, node: Call | New): number {
  const { editor, findings } = context;
  const { callee, args } = node;
  const type = findings.typeNamedBy(callee);
  if (type && (isPrimitive(type) || type.kind === "Object")) return rewriteCast(context, node);
  rewriteAll(context, args);
  editor.mark(node);
  const isKnown = !context.of(node).misfit && (type !== undefined || isEmbedded(context, node));
  const special = type && isKnown ? rewriteBuiltIn(context, node, type) : undefined;
  if (special !== undefined) return special;

  rewriteExpression(context, callee);
  if (!isKnown) return passAsList(context, node, "create");
  if (type?.kind === "Array" && args.length > 0) editor.after(callee, `<${context.helperType("Untyped")}>`);
  if (node.kind === "Call") editor.before(node, "new ");
  if (node.open === null) editor.after(node, "()");
  if (type && takesErrorID(type, node)) {
    editor.replace(args[0].end, args[1].start, "), ");
    editor.before(node, `${context.helper("withErrorID")}(`);
  }
  return PRIMARY;
}

/** An `[Embed]` variable holds a class of ours, with a constructor that converts for itself. */
function isEmbedded({ of }: Context, { callee }: Call | New): boolean {
  const { binding, lookup } = of(callee);
  const isNamed = callee.kind === "Name" || (isMember(binding) && binding.isStatic);
  return isNamed && !lookup && isMember(binding) && !!binding.field && embedTag(binding.field.statement) !== undefined;
}

function rewriteBuiltIn(context: Context, node: Call | New, type: Type): number | undefined {
  const [first, second] = node.args;
  if (type.kind === "Function") return replaceAll(context, node, "(() => {})");
  if (type.kind === "Array") return first ? undefined : replaceAll(context, node, "[]");
  if (type.kind === "Vector") {
    const element = typeValue(context, type.element);
    if (!first) return replaceAll(context, node, `${context.helper("newVector")}(${element})`);
    context.editor.before(first, `${element}, `);
    return callInstead(context, node, context.helper("newVector"));
  }
  if (type.kind !== "instance") return undefined;
  if (type.of.isBuiltIn("RegExp")) return callInstead(context, node, context.helper("regExp"));
  const mayBeText = type.of.isBuiltIn("Date") && first && !second && !isNumeric(context.typeOf(first));
  return mayBeText ? callInstead(context, node, context.helper("dateFrom")) : undefined;
}

/** JavaScript's errors have no second argument for a number. */
export function takesErrorID(type: Type, { args }: Call | New): boolean {
  return (
    args.length === 2 && isInstanceOf(type, "Error") && type.kind === "instance" && type.of.receiver === "built-in"
  );
}
