import { alwaysHasType, isNumberLike, isPrimitive, isUntyped, type Type } from "../../model/types.ts";
import type { Call, Expression, New } from "../../syntax/ast.ts";
import { isPlace } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { isAnything, untyped } from "../types/conversions.ts";
import { classValue, typeValue } from "../types/types.ts";
import { passAsList } from "./calls.ts";
import { rewriteAll, rewriteExpression } from "./expressions.ts";
import { ASSIGNMENT, applyWrapping, CONDITIONAL, callOf, fit, PRIMARY, suffix, unwrap } from "./precedence.ts";

/** Rewrites `int(x)`, `Sprite(x)` and `Vector.<T>(x)`, and `new String(x)` and its like, which mean the same. */
export function rewriteCast(context: Context, node: Call | New): number {
  const { callee, args } = node;
  const type = context.findings.typeNamedBy(callee) as Type;
  const [value] = args;
  const converter =
    type.kind === "instance" && type.of.receiver === "built-in" ? converterFor(context, type.of.name) : undefined;
  const isPlain = args.length === 1 && !(type.kind === "instance" && type.of.isBuiltIn("Date"));
  if (isPlain && type.kind === "Vector") return rewriteVectorCast(context, node, value, type.element);
  const isNothing =
    isPlain &&
    (value.kind === "Unary" || context.typeOf(value).kind === "null" || context.bindingOf(value)?.name === "undefined");
  if (isPlain && (isUntyped(type) || type.kind === "Function") && !isNothing) {
    const unwrapped = unwrap(context, node, value, rewriteExpression(context, value));
    // `Object(null)` makes an object.
    const mayBeNull = type.kind === "Object" && isPlace(value) && !isNumberLike(context.typeOf(value));
    const precedence = applyWrapping(context, node, unwrapped, mayBeNull ? suffix(" ?? {}", CONDITIONAL) : undefined);
    return applyWrapping(context, node, precedence, isAnything(context.typeOf(value)) ? undefined : untyped(context));
  }
  if (!value && type.kind === "Object") return replaceAll(context, node, "{}");

  rewriteAll(context, args);
  if (converter) return callInstead(context, node, converter);
  if (!isPlain || isUntyped(type) || type.kind === "Function") {
    rewriteExpression(context, callee);
    return passAsList(context, node, "callValue");
  }
  if (type.kind === "instance")
    return callInstead(context, node, context.helper("cast"), `, ${classValue(context, type.of)}`);
  if (type.kind === "int" || type.kind === "uint") return callInstead(context, node, context.helper(type.kind));
  const needsHelper = type.kind === "String" && !isPrimitive(context.typeOf(value));
  return callInstead(context, node, needsHelper ? context.helper("stringOf") : type.kind);
}

/** Calling one of these classes converts a value, and makes a new one only if it must. */
function converterFor(context: Context, name: string): string | undefined {
  if (name === "XML" || name === "XMLList") return context.xmlHelper(`to${name}`);
  return name === "Namespace" || name === "QName" || name === "RegExp" ? context.helper(`to${name}`) : undefined;
}

function rewriteVectorCast(context: Context, node: Call | New, value: Expression, element: Type): number {
  const precedence = rewriteExpression(context, value);
  if (value.kind === "ArrayLiteral")
    return markVector(context, node, element, unwrap(context, node, value, precedence));
  if (alwaysHasType(context.typeOf(value), context.typeOf(node))) return unwrap(context, node, value, precedence);
  context.editor.before(value, `${typeValue(context, element)}, `);
  return callInstead(context, node, context.helper("toVector"));
}

/** Makes an array literal a Vector. One that is only handed to a method of Flash's needs no mark. */
export function markVector(context: Context, node: Expression, element: Type, precedence: number): number {
  const { conversion } = context.of(node);
  if (conversion?.by === "flash" && conversion.to.kind !== "any" && conversion.to.kind !== "Object") return precedence;
  const { before, ...wrapping } = callOf(context.helper("vectorOf"));
  fit(context, node, precedence, ASSIGNMENT);
  return applyWrapping(context, node, PRIMARY, { ...wrapping, before: `${before}${typeValue(context, element)}, ` });
}

export function replaceAll({ editor }: Context, node: Expression, text: string): number {
  editor.overwrite(node, text);
  return PRIMARY;
}

/** Calls `callee` with the arguments of a call or a `new`, and any more. */
export function callInstead(context: Context, node: Call | New, callee: string, moreArguments: string = ""): number {
  if (node.open === null) return replaceAll(context, node, `${callee}()`);
  context.editor.replace(node.start, node.open + 1, `${callee}(`);
  if (node.args.length > 0) context.editor.after(node.args.at(-1) as Expression, moreArguments);
  return PRIMARY;
}
