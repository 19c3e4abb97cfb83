import { isCallee } from "../../check/members.ts";
import type { Field } from "../../check/reach.ts";
import { type Binding, isMember, type Member } from "../../model/symbols.ts";
import { isNumeric, isXml } from "../../model/types.ts";
import type { Expression, Place, Unary } from "../../syntax/ast.ts";
import { isPlace, someExpression, withoutParentheses } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { isAnything, untyped } from "../types/conversions.ts";
import { rewriteExpression } from "./expressions.ts";
import { type Action, type Form, formOf, keyOf, nameOf } from "./forms.ts";
import { bindingText, calleeText, homeOf, lackingValue, localFor, scopesOf, scopeText } from "./names.ts";
import { ASSIGNMENT, applyWrapping, fit, PRIMARY, SEQUENCE, UNARY, unwrap, type Wrapping } from "./precedence.ts";

/** A place once it is rewritten. */
export interface Rewritten {
  form: Form | undefined;
  /** Text that gives its object, and that reads it again, without running anything twice. Only if asked for. */
  object: string;
  read: string;
}

/** Rewrites a place that is read. A method that is read without being called is bound. */
export function rewriteRead(context: Context, node: Place): number {
  const { editor, plan, module } = context;
  const { binding, lookup, access } = context.of(node);
  if (binding?.kind !== "method" || lookup || (binding.isStatic && !binding.owner.module)) {
    rewritePlace(context, node, "read");
    // Flash runs a class's static code as soon as the class is named.
    const isWaiting =
      binding?.kind === "class" && access === "read" && binding.module !== module && plan.isDeferred(binding);
    if (isWaiting) editor.wrap(node, `${context.helper("initializeStatics")}(`, ")");
    return PRIMARY;
  }
  const bind = context.helper("bind");
  if (node.kind === "Member" && !binding.isStatic && !isRepeatable(context, node.object)) {
    const between = `, ${JSON.stringify(context.memberName(binding))}`;
    rewritePlace(context, node, "read", false, { before: `${bind}(`, between, after: ")", close: "" });
  } else {
    const { object } = rewritePlace(context, node, "read", true);
    editor.wrap(node, `${bind}(${object === "super" ? "this" : object}, `, ")");
  }
  return PRIMARY;
}

export function rewriteDelete(context: Context, node: Unary): number {
  const target = withoutParentheses(node.operand);
  if (!isPlace(target) || (target.kind === "Query" && target.isDeep)) {
    const precedence = rewriteExpression(context, node.operand);
    context.editor.wrap(node.operand, "(", ", true)");
    return unwrap(context, node, node.operand, Math.max(precedence, PRIMARY));
  }
  if (context.bindingOf(target)) {
    // What a class or a function declares cannot be deleted.
    context.editor.overwrite(node, "false");
    return PRIMARY;
  }
  return rewritePlace(context, target, "delete").form ? unwrap(context, node, target, PRIMARY) : UNARY;
}

function isKeptInLocal({ routine, plan }: Context, { start }: Place, member: Member): boolean {
  const isEarly = start < (routine.superCalls[0]?.end ?? 0) && routine.thisAt.includes(start);
  return isEarly && !!plan.constructions.keptInLocals.get(member.owner)?.includes(member as Field);
}

/** The text for the whole of a place that needs neither an object nor a key from the source. */
function wholeText(context: Context, node: Place): string | undefined {
  const { binding, lookup } = context.of(node);
  if (binding && !isMember(binding)) return bindingText(context, binding);
  if (binding && isKeptInLocal(context, node, binding)) return localFor(context, binding);
  if (node.kind !== "Member" || binding || lookup?.isInherited) return undefined;
  if (!lookup && isCallee(node)) return calleeText(context);
  const { name } = node.name;
  const holder = context.bindingOf(node.object);
  if (holder?.kind === "variable" && holder.role === "lacking") return `${bindingText(context, holder)}.${name}`;
  // A class of ours that lacks a static, or a member that a subclass overrides, must say so.
  const type = context.typeOf(node.object);
  if (
    node.object.kind === "Super" &&
    !context.routine.owner?.lineage.some(({ receiver, isIncomplete }) => receiver === "flash" || isIncomplete)
  ) {
    return `${context.helper("scopeOf")}("super.${name}").${name}`;
  }
  const isLacking =
    node.object.kind === "Super" || (type.kind === "static" && type.of.receiver === "flash" && name !== "prototype");
  return isLacking ? `${lackingValue(context, "of" in type ? type.of.qualifiedName : "Object")}.${name}` : undefined;
}

/** The source's expression for a place's object, or else our text for it. */
function objectOf(context: Context, node: Place, form: Form | undefined): Expression | string {
  const finding = context.of(node);
  const { binding, lookup } = finding;
  const object = node.kind === "Name" ? null : node.object;
  if (isMember(binding) && (!object || binding.isStatic)) return homeOf(context, binding, finding);
  if (object)
    return object.kind === "Super" && (form || (binding?.kind !== "method" && binding?.kind !== "accessor"))
      ? "this"
      : object;
  const [subject] = lookup?.subjects ?? [];
  if (node.kind === "Query" && subject && (node.key || isXml(finding.type))) return context.subjectName(subject);
  if (node.kind === "Query" && node.key)
    return `new ${context.helper("ScopeChain")}(${scopesOf(context, finding).join(", ")})`;
  return scopeText(context, keyOf(context, node).join(""), finding);
}

/** Rewrites a place for an action. With `keepsParts`, the result can be used to read the place again. */
export function rewritePlace(
  context: Context,
  node: Place,
  action: Action,
  keepsParts: boolean = false,
  given?: Form | null,
): Rewritten {
  const { editor } = context;
  const whole = wholeText(context, node);
  if (whole !== undefined) {
    editor.close(node.start, node.end, whole);
    return { form: undefined, object: "", read: whole };
  }
  const { binding } = context.of(node);
  const form = given === undefined ? formOf(context, node, action) : (given ?? undefined);
  const source = objectOf(context, node, form);
  const keyNode = node.kind === "Index" || node.kind === "Query" ? node.key : null;
  const name = isMember(binding) ? context.memberName(binding) : nameOf(node);
  const dotted = seemsUnready(context, node) ? `["${name}"]` : `.${name}`;
  const [between, after] = form ? [form.between, form.after] : keyNode ? ["[", "]"] : [dotted, ""];

  const object = typeof source === "string" ? source : rewriteObject(context, node, source, form, keepsParts);
  if (keyNode && typeof source !== "string" && context.typeOf(source).kind === "Vector" && !form) {
    // An index that wrapped would be out of range.
    context.boundedSteps.add(withoutParentheses(keyNode));
  }
  const key = keyNode ? rewritePart(context, keyNode, undefined, ASSIGNMENT, keepsParts) : "";

  if (typeof source === "string") {
    const start = (form?.before ?? "") + source + between;
    if (keyNode) editor.replace(node.start, keyNode.start, start);
    editor.close(keyNode?.end ?? node.start, node.end, keyNode ? after : start + after);
  } else if (form) {
    editor.before(node, form.before);
    if (keyNode) editor.replace(source.end, keyNode.start, between);
    editor.close((keyNode ?? source).end, node.end, keyNode ? after : between + after);
  } else if (node.kind === "Member") {
    if (node.qualifier || between.startsWith("[")) editor.close(source.end, node.end, between);
    else editor.substitute(node.name, name as string);
  }

  const getter = separateGetter(context, node);
  const reading = keepsParts ? formOf(context, node, "read") : undefined;
  const read = reading
    ? reading.before + object + reading.between + key + reading.after
    : keyNode
      ? `${object}[${key}]`
      : object + (getter ? `.${context.memberName(getter)}` : dotted);
  return { form, object, read };
}

/** The getter that goes with a setter in another namespace, and so has another name here. */
export function separateGetter(context: Context, node: Place): Member | undefined {
  const setter = context.bindingOf(node);
  if (setter?.kind !== "accessor" || setter.canRead) return undefined;
  const getter = setter.owner.findMember(setter.name, setter.isStatic, () => true);
  return getter && context.memberName(getter) !== context.memberName(setter) ? getter : undefined;
}

/** TypeScript refuses `.name` in a field's initialiser for a field that is declared below, even for a static one. */
function seemsUnready({ routine, bindingOf, plan }: Context, node: Place): boolean {
  const member = bindingOf(node);
  if (routine.node || routine.isStatic || !isMember(member) || member.owner !== routine.owner) return false;
  return (member.field?.declarator.end ?? 0) >= node.end && !plan.constructions.neededEarly.has(member as Field);
}

function rewriteObject(
  context: Context,
  node: Place,
  object: Expression,
  form: Form | undefined,
  isKept: boolean,
): string {
  const type = context.typeOf(object);
  const { binding } = context.of(node);
  // TypeScript knows more than ActionScript about a literal, and nothing of a number as an object.
  const isRefused =
    !form &&
    !isAnything(type) &&
    !binding &&
    !(node.kind === "Index" && (isNumeric(context.typeOf(node.key)) || isAnything(context.typeOf(node.key))));
  // In `a[i][i++] += x`, reading `a[i]` a second time would find another row.
  const mayMove =
    isKept &&
    node.kind === "Index" &&
    !isRepeatable(context, node.key) &&
    someExpression(object, ({ kind }) => kind === "Index");
  return rewritePart(
    context,
    object,
    isRefused || hasCheckedArguments(context, binding, object) ? untyped(context) : undefined,
    form?.before ? ASSIGNMENT : PRIMARY,
    isKept,
    mayMove,
  );
}

/** TypeScript checks the arguments of `apply` and `call`, where it knows the function. A method is read as a closure. */
function hasCheckedArguments({ bindingOf }: Context, member: Binding | undefined, object: Expression): boolean {
  if (member?.kind !== "method" || !member.owner.isBuiltIn("Function")) return false;
  const routine = bindingOf(object);
  const isKnown = routine?.kind === "variable" || (routine?.kind === "method" && routine.owner.module === undefined);
  return isKnown && !!routine.signature && (routine.signature.parameters.length > 0 || !routine.signature.rest);
}

function rewritePart(
  context: Context,
  node: Expression,
  wrapping: Wrapping | undefined,
  minimum: number,
  isKept: boolean,
  mayMove: boolean = false,
): string {
  const precedence = applyWrapping(context, node, rewriteExpression(context, node, SEQUENCE), wrapping);
  // `5.toString()` would read as a number with a decimal point.
  const isBareNumber = node.kind === "Number" && minimum === PRIMARY;
  if (!isKept || (!mayMove && isRepeatable(context, node))) {
    fit(context, node, isBareNumber ? UNARY : precedence, minimum);
    return isKept ? context.editor.current(node) : "";
  }
  const temporary = context.newTemporary();
  fit(context, node, precedence, ASSIGNMENT);
  context.editor.wrap(node, `(${temporary} = `, ")");
  return temporary;
}

/** Whether an expression can be written out a second time, on one line, to the same effect. */
function isRepeatable({ editor, findings }: Context, root: Expression): boolean {
  const runsCode = (node: Expression): boolean => {
    const { binding, lookup } = findings.expressions.get(node) ?? {};
    const mayBeGetter = (binding?.kind === "accessor" && binding.owner.module !== undefined) || lookup !== undefined;
    return mayBeGetter || /^(Call|New|Update|Assignment|Filter|FunctionExpression|\w+Literal)$/.test(node.kind);
  };
  return !editor.original(root).includes("\n") && !someExpression(root, runsCode);
}
