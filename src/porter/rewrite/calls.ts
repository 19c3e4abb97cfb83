import { isCreatedByCall } from "../check/calls.ts";
import { bindingOf } from "../check/names.ts";
import { isMember, type Member } from "../model/symbols.ts";
import { alwaysHasType, isLoose, isNumeric, isPrimitive, isUntyped } from "../model/types.ts";
import type { Call, Expression } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { rewriteCast } from "./casts.ts";
import { rewriteSuperCall } from "./constructors.ts";
import { untyped } from "./conversions.ts";
import { rewriteNew } from "./creation.ts";
import { rewriteAll, rewriteExpression } from "./expressions.ts";
import { formOf } from "./forms.ts";
import { isPlace, rewritePlace } from "./places.ts";
import { applyWrapping, CONDITIONAL, callOf, fit, PRIMARY, SEQUENCE, suffix } from "./precedence.ts";
import { conversionArgument } from "./types.ts";
import { warnOfCall } from "./warnings.ts";

/** Built-in methods that JavaScript lacks or has differently, and the helpers that take their place. */
const HELPERS: ReadonlyMap<string, string> = new Map([
  ["Array.sort", "sort"],
  ["Array.sortOn", "sortOn"],
  ["Array.insertAt", "insertAt"],
  ["Array.removeAt", "removeAt"],
  ["Vector.sort", "sortVector"],
  ["Vector.insertAt", "insertAt"],
  ["Vector.removeAt", "removeAt"],
  ["String.match", "match"],
  ["String.localeCompare", "localeCompare"],
  ["RegExp.exec", "exec"],
  ["Error.getStackTrace", "getStackTrace"],
  ["Object.hasOwnProperty", "hasOwn"],
  ["Object.toString", "stringOf"],
]);

/** The first argument of built-in methods for which only ActionScript has a default. */
const DEFAULTS: ReadonlyMap<string, string> = new Map([
  ["Array.splice", "0, 0"],
  ["String.charAt", "0"],
  ["String.charCodeAt", "0"],
  ["String.split", "undefined"],
  ["String.substr", "0"],
  ["String.substring", "0"],
]);

const VISITORS = /^Array\.(every|filter|forEach|map|some)$/;

const builtInName = ({ owner, name }: Member): string => (owner.receiver === "built-in" ? `${owner.name}.${name}` : "");

export function rewriteCall(context: Context, node: Call, isUsed: boolean): number {
  const { callee, args } = node;
  if (callee.kind === "Super") return rewriteSuperCall(context, node);
  if (isCreatedByCall(callee.type)) return rewriteNew(context, node);
  if (callee.type.kind === "static" || callee.kind === "VectorType") return rewriteCast(context, node);

  context.editor.mark(callee.kind === "Member" ? callee.name : callee);
  const binding = bindingOf(callee);
  const name = isMember(binding) ? builtInName(binding) : untypedBuiltInName(context, callee);
  const mayCountFromEnd = name === "Vector.splice" && args.length > 1 && args[1].type.kind !== "uint";
  const helper = mayCountFromEnd ? "spliceVector" : HELPERS.get(name);
  warnOfCall(context, node);
  const isThroughSuper = callee.kind === "Member" && callee.object.kind === "Super";
  rewriteAll(context, args);
  convertAppliedElements(context, node);
  if (helper && !isThroughSuper) rewriteAsHelper(context, node, context.helper(helper));
  else rewriteCallee(context, callee);

  if (name === "Number.toString" && callee.kind === "Member" && args.length > 0 && args[0].constant !== 10) {
    // Flash writes no fraction in another radix.
    context.editor.wrap(callee.object, "Math.trunc(", ")");
  }
  if (context.facts.makesHoles && VISITORS.test(name) && callee.kind === "Member" && !isThroughSuper) {
    context.editor.wrap(callee.object, `${context.helper("withoutHoles")}(`, ")");
  }
  if (args.length === 0) context.editor.after({ end: node.open + 1 }, DEFAULTS.get(name) ?? "");
  if (needsDecoders(node)) context.imports.effects.add("molehill/atf");
  if (isUsed && /^Vector\.(pop|shift)$/.test(name) && isNumeric(node.type)) {
    return applyWrapping(context, node, PRIMARY, suffix(" ?? 0", CONDITIONAL));
  }
  if (name === "Vector.map" && node.type.kind === "Vector" && isPrimitive(node.type.element)) {
    return applyWrapping(
      context,
      node,
      PRIMARY,
      callOf(context.helper("toVector"), conversionArgument(context, node.type.element)),
    );
  }
  return PRIMARY;
}

/** The decoders of compressed textures and of LZMA are large, so only a demo that uses them loads them. */
function needsDecoders({ callee, args: [first] }: Call): boolean {
  const name = callee.kind === "Member" ? callee.name.name : bindingOf(callee)?.name;
  if (name !== "uncompress" && name !== "compress") return name === "uploadCompressedTextureFromByteArray";
  return (
    first !== undefined &&
    !/^(zlib|deflate)$/i.test(first.kind === "String" ? first.value : (bindingOf(first)?.name ?? ""))
  );
}

/** `vector.push.apply(vector, array)` converts each element as `push` does. */
function convertAppliedElements(context: Context, { callee, args: [, elements] }: Call): void {
  if (callee.kind !== "Member" || callee.name.name !== "apply" || callee.object.kind !== "Member" || !elements) return;
  const { object, name } = callee.object;
  if (object.type.kind !== "Vector" || !/^(push|unshift)$/.test(name.name) || alwaysHasType(elements.type, object.type))
    return;
  context.editor.wrap(
    elements,
    `${context.helper("toVector")}(`,
    `${conversionArgument(context, object.type.element)})`,
  );
}

/** On an untyped value, a name that only a built-in class has must be that class's method. */
function untypedBuiltInName({ facts }: Context, callee: Expression): string {
  if (callee.kind !== "Member" || callee.binding || !isUntyped(callee.object.type)) return "";
  const { name } = callee.name;
  if (facts.memberNames.has(name) || name === "toString") return "";
  return [...HELPERS.keys()].find((builtIn) => builtIn.endsWith(`.${name}`)) ?? "";
}

function rewriteCallee(context: Context, callee: Expression): void {
  let precedence = PRIMARY;
  if (isPlace(callee)) rewritePlace(context, callee, "call", formOf(context, callee, "call"));
  else precedence = rewriteExpression(context, callee, SEQUENCE);
  fit(
    context,
    callee,
    applyWrapping(context, callee, precedence, isLoose(callee.type) ? untyped(context) : undefined),
    PRIMARY,
  );
}

/** `object.method(a)` becomes `helper(object, a)`. */
function rewriteAsHelper(context: Context, { callee, open, args }: Call, helper: string): void {
  const { editor } = context;
  const comma = args.length > 0 ? ", " : "";
  if (callee.kind === "Member") {
    rewriteExpression(context, callee.object);
    editor.replace(callee.object.end, open + 1, comma);
    editor.before(callee, `${helper}(`);
  } else {
    editor.replace(callee.start, open + 1, `${helper}(${context.self(callee)}${comma}`);
  }
}
