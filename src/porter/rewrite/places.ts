import { bindingOf, isCallee } from "../check/names.ts";
import { type Binding, isMember, type Member } from "../model/symbols.ts";
import { isNumeric } from "../model/types.ts";
import type { Expression, FunctionExpression, IndexAccess, MemberAccess, Span, Unary } from "../syntax/ast.ts";
import { someExpression } from "../syntax/tree.ts";
import type { Context } from "./Context.ts";
import { isAnything, untyped } from "./conversions.ts";
import { rewriteExpression } from "./expressions.ts";
import { type Action, type Form, formOf, type Place } from "./forms.ts";
import {
  ASSIGNMENT,
  applyWrapping,
  callOf,
  fit,
  PRIMARY,
  SEQUENCE,
  UNARY,
  unwrap,
  type Wrapping,
} from "./precedence.ts";
import { classValue } from "./types.ts";

export const isPlace = (node: Expression): node is Place => ["Name", "Member", "Index"].includes(node.kind);

/** Rewrites a name, a member or an element that is read. A method that is read without being called is bound. */
export function rewriteRead(context: Context, node: Place): number {
  const binding = bindingOf(node);
  if (binding?.kind !== "method" || binding.isStatic) {
    rewritePlace(context, node, "read", formOf(context, node, "read"));
    return PRIMARY;
  }
  const { editor } = context;
  const bind = context.helper("bind");
  if (node.kind === "Member" && !isRepeatable(context, node.object) && !binding.outputName.startsWith("#")) {
    const name = JSON.stringify(binding.outputName);
    rewritePlace(context, node, "read", { before: `${bind}(`, between: `, ${name}`, after: ")", close: "" });
  } else {
    const { object } = rewritePlace(context, node, "read", undefined, true);
    editor.wrap(node, `${bind}(${object === "super" ? "this" : object}, `, ")");
  }
  return PRIMARY;
}

export function rewriteDelete(context: Context, node: Unary, target: Expression): number {
  const form = isPlace(target) ? formOf(context, target, "delete") : undefined;
  if (target.kind === "Name" || !isPlace(target) || bindingOf(target)) {
    // What a class or a function declares cannot be deleted.
    context.editor.overwrite(node, "false");
    return PRIMARY;
  }
  if (target.kind === "Index" && target.object.type.kind === "Vector" && isRepeatable(context, target)) {
    // A Vector has no holes, so Flash does nothing.
    context.editor.overwrite(node, "true");
    return PRIMARY;
  }
  rewritePlace(context, target, "delete", form);
  return form ? unwrap(context, node, target, PRIMARY) : UNARY;
}

/** Text that gives a place's object and key again without running anything twice. */
interface Parts {
  object: string;
  key: string;
}

/** The text that reads a place whose parts are known. */
export function readText(context: Context, node: Place, { object, key }: Parts): string {
  const form = formOf(context, node, "read");
  if (form) return form.before + object + form.between + key + form.after;
  if (node.kind === "Index") return `${object}[${key}]`;
  const name =
    node.binding && "outputName" in node.binding ? node.binding.outputName : (node as MemberAccess).name.name;
  return object ? `${object}.${name}` : name;
}

/** Rewrites a place, in its form if it has one. With `keepsParts`, the result can be used to read the place again. */
export function rewritePlace(
  context: Context,
  node: Place,
  action: Action,
  form?: Form,
  keepsParts: boolean = false,
): Parts {
  const binding = bindingOf(node);
  const isStandalone = node.kind === "Name" || (binding && (!isMember(binding) || binding.isStatic));
  if (isStandalone) return { object: binding ? rewriteStandalone(context, node, binding, form) : "", key: "" };
  if (node.kind === "Member" && isCallee(node)) {
    context.editor.close(node.start, node.end, calleeText(context));
    return { object: "", key: "" };
  }

  const { editor } = context;
  const keyNode = node.kind === "Index" ? node.key : undefined;
  const objectWrapping = !form && needsUntypedObject(node, binding, action) ? untyped(context) : undefined;
  const isSuperField = node.object.kind === "Super" && (binding?.kind === "field" || form !== undefined);
  if (isSuperField) editor.replace(node.object.start, node.object.end, "this");
  // In `a[i][i++] += x`, reading `a[i]` a second time would find another row.
  const mayMove =
    keepsParts &&
    keyNode !== undefined &&
    !isRepeatable(context, keyNode) &&
    someExpression(node.object, ({ kind }) => kind === "Index");
  const object = rewritePart(
    context,
    node.object,
    objectWrapping,
    form?.before ? ASSIGNMENT : PRIMARY,
    keepsParts,
    mayMove,
  );
  const key = keyNode
    ? rewritePart(context, keyNode, form ? undefined : keyWrapping(context, keyNode), ASSIGNMENT, keepsParts)
    : "";

  if (form) {
    editor.before(node, form.before);
    if (keyNode) editor.replace(node.object.end, keyNode.start, form.between);
    editor.close((keyNode ?? node.object).end, node.end, keyNode ? form.after : form.between + form.after);
  } else if (node.kind === "Member") {
    const outputName = isMember(binding) ? binding.outputName : node.name.name;
    if (node.qualifier) editor.close(node.object.end, node.end, `.${outputName}`);
    else editor.substitute(node.name, outputName);
  }
  return { object, key };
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
function isRepeatable({ editor }: Context, root: Expression): boolean {
  const runsCode = (node: Expression): boolean => {
    const binding = bindingOf(node);
    const isOwnGetter = binding?.kind === "accessor" && binding.owner.module !== undefined;
    return isOwnGetter || /^(Call|New|Update|Assignment|FunctionExpression|\w+Literal)$/.test(node.kind);
  };
  return !editor.original(root).includes("\n") && !someExpression(root, runsCode);
}

/** Whether TypeScript would object to a property that ActionScript allows. */
function needsUntypedObject(node: MemberAccess | IndexAccess, binding: Binding | undefined, action: Action): boolean {
  const { type } = node.object;
  if (isAnything(type) || node.object.kind === "Super") return false;
  if (node.kind === "Member") return !binding || (action === "write" && binding.kind === "method");
  const isList = type.kind === "Array" || type.kind === "Vector";
  return !isList || !(isNumeric(node.key.type) || isAnything(node.key.type));
}

function keyWrapping(context: Context, { type }: Expression): Wrapping | undefined {
  return isNumeric(type) || type.kind === "String" || isAnything(type) ? undefined : callOf(context.helper("stringOf"));
}

/** Rewrites a name that needs no object from the source, and gives the object that it is a member of, if any. */
function rewriteStandalone(context: Context, node: Span, binding: Binding, form: Form | undefined): string {
  const { editor, imports } = context;
  const replace = (text: string): void => editor.close(node.start, node.end, text);
  if (binding.kind === "class") {
    replace(classValue(context, binding));
  } else if (binding.kind === "variable") {
    replace(binding.role === "arguments" ? "Array.from(arguments)" : imports.useVariable(binding));
  } else {
    const object = binding.isStatic ? staticHome(context, binding) : context.self(node);
    replace(form ? form.before + object + form.between + form.after : `${object}.${binding.outputName}`);
    return object;
  }
  return "";
}

/** A static is reached through the class that declares it: a store through a subclass would make a second one. */
function staticHome(context: Context, { owner }: Member): string {
  return owner.isBuiltIn("Array") ? context.helper("SortOption") : classValue(context, owner);
}

/** `arguments.callee`, which a module does not have, is written as the function's own name. */
function calleeText(context: Context): string {
  const { routine } = context;
  const name = (routine.node as FunctionExpression).name?.name;
  const method =
    routine.isNested || !name ? undefined : routine.owner?.findMember(name, routine.isStatic, routine.owner);
  if (method?.isStatic) return `${method.owner.name}.${method.outputName}`;
  if (method) return `${context.helper("bind")}(this, this.${method.outputName})`;
  context.selfReferring.add(routine);
  return name ?? context.spareName("callee");
}
