import { DATE_PROPERTIES } from "../model/builtins.ts";
import { isMember } from "../model/symbols.ts";
import { isInstanceOf, isUntyped, type Type } from "../model/types.ts";
import type { IndexAccess, MemberAccess, Name } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { emptyElement } from "./types.ts";

export type Place = Name | MemberAccess | IndexAccess;
export type Action = "read" | "call" | "write" | "delete";

/**
 * A call that stands for a property which JavaScript does not have: `before`, the object, `between`, the key if there
 * is one, `after`; and for a write, the value and `close`.
 */
export interface Form {
  before: string;
  between: string;
  after: string;
  close: string;
}

/** `object.name(key…`; `fixedKey` is the key where the source has a name in its place. */
function methodForm(name: string, action: Action, fixedKey: string | undefined): Form {
  const comma = fixedKey === "" ? "" : ", ";
  return { before: "", between: `.${name}(${fixedKey ?? ""}`, after: action === "write" ? comma : ")", close: ")" };
}

/** `helper(object, key…` */
function helperForm(helper: string, action: Action, fixedKey: string | undefined, close: string = ")"): Form {
  const between = fixedKey === "" ? "" : `, ${fixedKey ?? ""}`;
  return { before: `${helper}(`, between, after: action === "write" ? ", " : ")", close };
}

const verb = (action: Action): string => (action === "write" ? "set" : action === "delete" ? "delete" : "get");

/** How a property is reached, if not as JavaScript reaches it. */
export function formOf(context: Context, node: Place, action: Action): Form | undefined {
  if (node.kind === "Index") return indexForm(context, node, action);
  const { binding } = node;
  const type = node.kind === "Member" ? node.object.type : undefined;
  if (isMember(binding) && binding.owner.receiver === "built-in") {
    return builtInForm(context, binding.owner.name, binding.name, type, action);
  }
  if (binding || !type || node.kind === "Name") return undefined;

  const { name } = node.name;
  const { memberNames, methodNames } = context.facts;
  if (isInstanceOf(type, "Dictionary")) return methodForm(verb(action), action, JSON.stringify(name));
  if (action !== "read" || !isUntyped(type)) return undefined;
  if (methodNames.has(name)) return helperForm(context.helper("getProperty"), action, JSON.stringify(name));
  return name === "errorID" && !memberNames.has(name) ? builtInForm(context, "Error", name, type, action) : undefined;
}

function indexForm(context: Context, node: IndexAccess, action: Action): Form | undefined {
  const { object, key } = node;
  const { type } = object;
  if (isInstanceOf(type, "Dictionary")) return methodForm(verb(action), action, undefined);
  if (isInstanceOf(type, "ByteArray") && node.type.kind === "Number" && action !== "delete") {
    return methodForm(`${verb(action)}Byte`, action, undefined);
  }
  const { hidesIndexables, methodNames } = context.facts;
  const mayBeIndexable = isUntyped(type) && hidesIndexables && (key.kind !== "String" || action === "delete");
  const isWantedAsFunction = node.conversion?.to.kind === "Function";
  const mayBeMethod =
    key.kind === "String" ? methodNames.has(key.value) : isWantedAsFunction || type.kind === "instance";
  const needsBinding = action === "read" && mayBeMethod && (isUntyped(type) || type.kind === "instance");
  return mayBeIndexable || needsBinding
    ? helperForm(context.helper(`${verb(action)}Property`), action, undefined)
    : undefined;
}

function builtInForm(
  context: Context,
  owner: string,
  name: string,
  type: Type | undefined,
  action: Action,
): Form | undefined {
  const datePart = owner === "Date" && DATE_PROPERTIES.get(name);
  if (datePart) return methodForm(verb(action) + datePart, action, "");
  if (owner === "Error" && name === "errorID") return helperForm(context.helper("errorID"), action, "");
  if (type?.kind !== "Vector") return undefined;
  if (name === "fixed") return helperForm(context.helper(action === "write" ? "setFixed" : "isFixed"), action, "");
  if (name !== "length" || action !== "write") return undefined;
  return helperForm(context.helper("setLength"), action, "", `, ${emptyElement(type.element)})`);
}
