import { DATE_FORMS } from "../../../as3/dates.ts";
import * as helpers from "../../../as3/index.ts";
import { METHODS, STATIC_METHODS } from "../../../as3/methods.ts";
import { isCreatedByCall } from "../../check/calls.ts";
import { isMember, type Member } from "../../model/symbols.ts";
import { isNumeric, isPrimitive } from "../../model/types.ts";
import type { Call, Expression, New } from "../../syntax/ast.ts";
import { isPlace, someExpression } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { rewriteSuperCall } from "../definitions/constructors.ts";
import { untyped } from "../types/conversions.ts";
import { classValue, defaultValue } from "../types/types.ts";
import { rewriteCast } from "./casts.ts";
import { rewriteNew } from "./creation.ts";
import { rewriteExpression } from "./expressions.ts";
import { homeOf } from "./names.ts";
import { rewritePlace } from "./places.ts";
import { ASSIGNMENT, applyWrapping, CONDITIONAL, fit, PRIMARY, SEQUENCE, suffix } from "./precedence.ts";

/** The first argument of built-in methods for which only ActionScript has a default. */
const DEFAULTS: ReadonlyMap<string, string> = new Map([
  ["Array.splice", "0, 0"],
  ["Function.apply", "null"],
  ["Function.call", "null"],
  ["String.charAt", "0"],
  ["String.charCodeAt", "0"],
  ["String.substr", "0"],
  ["String.substring", "0"],
]);

const HELPER_NAMES: ReadonlyMap<unknown, string> = new Map(
  Object.entries(helpers).map(([name, helper]) => [helper, name]),
);

const builtInName = ({ owner, name }: Member): string => (owner.receiver === "built-in" ? `${owner.name}.${name}` : "");

/** Whether JavaScript's own method does the same as Flash's in this call, which then stays as it is. */
function isNativeAlike({ typeOf }: Context, name: string, { callee, args }: Call, isUsed: boolean): boolean {
  const [first, second] = args;
  const list = callee.kind === "Member" ? typeOf(callee.object) : undefined;
  switch (name) {
    case "Object.toString":
      return list?.kind === "String" || list?.kind === "Boolean";
    case "Number.toString":
    case "int.toString":
    case "uint.toString":
      return !first || name !== "Number.toString";
    case "String.split":
      return args.length === 1 && first.kind === "String" && first.value !== "";
    case "String.substr":
    case "String.lastIndexOf":
      return !second || second.kind === "Number" || typeOf(second).kind === "uint";
    case "Vector.splice":
      return !isUsed && second !== undefined && typeOf(second).kind === "uint";
    case "Vector.join":
      return list?.kind === "Vector" && isNumeric(list.element) && (!first || isPrimitive(typeOf(first)));
    default:
      return false;
  }
}

/** The helper that takes the place of a built-in method, and what it takes after the call's own arguments. */
function helperFor(
  context: Context,
  member: Member,
  node: Call,
  isUsed: boolean,
): [name: string, more: string] | undefined {
  const { owner, name, isStatic } = member;
  if (!builtInName(member) || isNativeAlike(context, builtInName(member), node, isUsed)) return undefined;
  if (owner.name === "Date" && DATE_FORMS.some((form) => form === name)) return ["dateText", `, "${name}"`];
  const methods = (isStatic ? STATIC_METHODS : METHODS)[/^u?int$/.test(owner.name) ? "Number" : owner.name];
  return methods && Object.hasOwn(methods, name) ? [HELPER_NAMES.get(methods[name]) as string, ""] : undefined;
}

export function rewriteCall(context: Context, node: Call, isUsed: boolean): number {
  const { editor, findings } = context;
  const { callee, args } = node;
  if (callee.kind === "Super") return rewriteSuperCall(context, node);
  const named = findings.typeNamedBy(callee);
  if (named) return isCreatedByCall(named) ? rewriteNew(context, node) : rewriteCast(context, node);

  editor.mark(callee.kind === "Member" ? callee.name : callee);
  if (needsDecoders(context, node)) context.imports.effects.add("molehill/atf");
  const { binding, lookup } = context.of(callee);
  const member = isMember(binding) && !lookup ? binding : undefined;
  const choices = member?.owner.entry?.choices?.[member.name];
  for (const [i, argument] of args.entries()) {
    const wrapping = choices?.[i] && isWrongChoice(context, argument, choices[i]) ? AS_STRING : undefined;
    applyWrapping(context, argument, rewriteExpression(context, argument), wrapping);
  }
  const helper = member && helperFor(context, member, node, isUsed);
  if (member && helper) {
    rewriteAsHelper(context, node, member, ...helper);
    return PRIMARY;
  }
  rewriteCallee(context, node);
  const name = member ? builtInName(member) : "";
  if (args.length === 0) editor.after({ end: node.open + 1 }, DEFAULTS.get(name) ?? "");
  const { type, access } = context.of(node);
  const mayBeEmpty = isUsed && /^Vector\.(pop|shift)$/.test(name) && type.kind !== "any" && access !== "object";
  const empty = isNumeric(type) ? "0" : defaultValue(type);
  return applyWrapping(context, node, PRIMARY, mayBeEmpty ? suffix(` ?? ${empty}`, CONDITIONAL) : undefined);
}

const AS_STRING = suffix(" as string", CONDITIONAL);

/** Whether TypeScript may know an argument to be none of a class's constants. In Flash that failed only if it ran. */
function isWrongChoice(context: Context, argument: Expression, constants: string): boolean {
  const accepted = context.module.program.library.classNamed(constants);
  return someExpression(argument, (node) => {
    if (node.kind === "String") return !accepted.entry?.values?.includes(node.value);
    const binding = context.findings.expressions.get(node)?.binding;
    return isMember(binding) && binding.isStatic && binding.owner.receiver === "flash" && binding.owner !== accepted;
  });
}

/** The decoders of compressed textures and of LZMA are large, so only a demo that uses them loads them. */
function needsDecoders({ bindingOf }: Context, { callee, args: [first] }: Call): boolean {
  const name = callee.kind === "Member" ? callee.name.name : bindingOf(callee)?.name;
  if (name !== "uncompress" && name !== "compress") return name === "uploadCompressedTextureFromByteArray";
  return (
    first !== undefined &&
    !/^(zlib|deflate)$/i.test(first.kind === "String" ? first.value : (bindingOf(first)?.name ?? ""))
  );
}

function rewriteCallee(context: Context, node: Call): void {
  const { editor } = context;
  const { callee, open } = node;
  const { type, lookup, binding, isGuarded } = context.of(callee);
  const form = isPlace(callee) ? rewritePlace(context, callee, "call").form : undefined;
  if (form && lookup) {
    editor.replace(callee.end, open + 1, "");
    editor.substitute({ start: node.end - 1, end: node.end }, form.close);
    return;
  }
  const precedence = isPlace(callee) ? PRIMARY : rewriteExpression(context, callee, SEQUENCE);
  // What Molehill lacks throws by itself, and any other value may be a class.
  const isLacking = lookup !== undefined || (binding?.kind === "variable" && binding.role === "lacking");
  const isCounted = isGuarded && (binding?.kind === "class" || !binding?.signature);
  if ((type.kind === "Function" && !isCounted) || isLacking) {
    const wrapping = context.of(node).misfit ? untyped(context) : undefined;
    fit(context, callee, applyWrapping(context, callee, precedence, wrapping), PRIMARY);
  } else {
    fit(context, callee, precedence, ASSIGNMENT);
    passAsList(context, node, "callValue");
  }
}

/** `callee(a, b)` or `new callee(a, b)` becomes `helper(callee, [a, b])`. Its parts are rewritten already. */
export function passAsList(context: Context, node: Call | New, helper: string): number {
  const { editor } = context;
  const { callee, open } = node;
  editor.replace(node.start, callee.start, "");
  if (open !== null) {
    editor.replace(callee.end, open + 1, ", [");
    editor.substitute({ start: node.end - 1, end: node.end }, "]");
  }
  editor.wrap(node, `${context.helper(helper)}(`, ")");
  return PRIMARY;
}

/** `object.method(a)` becomes `helper(object, a)`. */
function rewriteAsHelper(context: Context, node: Call, member: Member, name: string, more: string): void {
  const { editor } = context;
  const { callee, open, args } = node;
  const comma = args.length > 0 ? ", " : "";
  const object: Expression | undefined = callee.kind === "Member" ? callee.object : undefined;
  if (member.isStatic) {
    editor.replace(callee.start, open + 1, `${context.helper(name)}(`);
  } else if (object?.kind === "Super") {
    // The helper would find the override again.
    const prototype = `${context.helper("prototypeOf")}(${classValue(context, context.routine.owner?.lineage.find((level) => !level.module && level.receiver === "built-in") ?? member.owner)})`;
    editor.replace(callee.start, open + 1, `${prototype}.${member.name}.call(this${comma}`);
  } else if (object) {
    rewriteExpression(context, object);
    editor.replace(object.end, open + 1, more + comma);
    editor.before(callee, `${context.helper(name)}(`);
  } else {
    editor.replace(
      callee.start,
      open + 1,
      `${context.helper(name)}(${homeOf(context, member, context.of(callee))}${more}${comma}`,
    );
  }
}
