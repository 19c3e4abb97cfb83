import { ACCESSORS } from "../../../as3/accessors.ts";
import { DATE_PROPERTIES } from "../../../as3/dates.ts";
import type { Lookup } from "../../check/Findings.ts";
import { VISIBILITIES } from "../../model/namespaces.ts";
import { isMember, type Member } from "../../model/symbols.ts";
import { isInstanceOf, isXml, type Type } from "../../model/types.ts";
import { className } from "../../plan/names.ts";
import type { Name, Place } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import { bindingText, scopeText } from "./names.ts";

export type Action = "read" | "call" | "write" | "delete";

/**
 * A call that stands for a property which JavaScript does not have: `before`, the object, `between`, the key if the
 * source has an expression for it, `after`; and for a write or a call, the value or the arguments and then `close`.
 */
export interface Form {
  before: string;
  between: string;
  after: string;
  close: string;
}

/** The text before and after a key's expression, or the whole of it if the source has none. */
export type Key = [before: string, after: string];

const NO_KEY: Key = ["", ""];
const verb = (action: Action): string => (action === "write" ? "set" : action === "read" ? "get" : action);

/** `object.name(key…` */
function methodForm(name: string, action: Action, key: Key | undefined): Form {
  const [before, after] = key ?? NO_KEY;
  const end = action !== "write" ? ")" : key ? ", " : "";
  return { before: "", between: `.${name}(${before}`, after: after + end, close: ")" };
}

/** `helper(object, key…` */
function helperForm(helper: string, action: Action, key: Key | undefined, last: string = ""): Form {
  const [before, after] = key ?? NO_KEY;
  const end = action === "write" ? ", " : action === "call" ? ", [" : `${last})`;
  return {
    before: `${helper}(`,
    between: key ? `, ${before}` : "",
    after: after + end,
    close: `${action === "call" ? "]" : ""}${last})`,
  };
}

/** The name in a place, if it has no key. */
export function nameOf(node: Place): string | null {
  return node.kind === "Index" ? null : node.kind === "Member" ? node.name.name : node.name;
}

/** A place's name or key, in its namespace. */
function qualifiedKey(context: Context, node: Place, { qualifier, open }: Lookup): Key {
  const name = nameOf(node);
  const text = name === null ? "" : JSON.stringify(context.runTimeName(name));
  if (qualifier) return [`new ${context.helper("QName")}(${qualifierText(context, qualifier)}, ${text}`, ")"];
  if (!open || !text) return [text, ""];
  return [
    `${context.helper("inNamespaces")}(${text}, [${open.map((one) => bindingText(context, one)).join(", ")}]`,
    ")",
  ];
}

function qualifierText(context: Context, qualifier: Name): string {
  if (qualifier.name === "*") return "null";
  const finding = context.of(qualifier);
  if (finding.binding) return bindingText(context, finding.binding, finding);
  const key = JSON.stringify(context.runTimeName(qualifier.name));
  return `${context.helper("getProperty")}(${scopeText(context, key, finding)}, ${key})`;
}

/** A place's name or key as the helpers take it. */
export function keyOf(context: Context, node: Place): Key {
  const { lookup = { namesAsker: false }, binding } = context.of(node);
  if (isMember(binding) && !VISIBILITIES.includes(binding.namespace)) {
    const name = JSON.stringify(context.runTimeName(binding.name));
    return [`new ${context.helper("QName")}(${JSON.stringify(binding.namespace)}, ${name}`, ")"];
  }
  const [before, after] = qualifiedKey(context, node, lookup);
  return node.kind === "Query" && node.isAttribute
    ? [`${context.helper("attributeName")}(${before}`, `${after})`]
    : [before, after];
}

/** Which class is asking, for the run time to decide what it may see. */
function asker({ routine, module }: Context, node: Place, isGuarded: boolean): string {
  if (routine.owner) return `, ${className(routine.owner)}`;
  return isGuarded ? `, ${JSON.stringify(module.packageAt(node)?.name ?? module.privatePackage)}` : "";
}

/** The names for which JavaScript would find something else on a built-in class's instance than Flash did. */
function isClaimed({ module }: Context, name: string): boolean {
  const { library } = module.program;
  return (
    /^(constructor|prototype|get|set|has|delete|keys)$/.test(name) ||
    Object.values(ACCESSORS).some((accessors) => name in accessors) ||
    ["XML", "XMLList"].some((xml) => library.classNamed(xml).findMember(name, false))
  );
}

/**
 * A read from an untyped value stays plain where it gives a number, or an object to read on from. It cannot then be a
 * method that needs binding, and what else the helper would do is throw.
 */
function isPlainRead(context: Context, node: Place, type: Type | undefined): boolean {
  const { access, isGuarded, lookup } = context.of(node);
  const isUnknown = type?.kind === "any" || type?.kind === "Object";
  const isSimple = node.kind === "Member" && !isGuarded && !lookup?.namesAsker && !lookup?.qualifier && !lookup?.open;
  if (!isUnknown || !isSimple || (access !== "number" && access !== "object")) return false;
  const { name } = node.name;
  return context.runTimeName(name) === name && !isClaimed(context, name);
}

/** How a place is reached, if not as JavaScript reaches it. */
export function formOf(context: Context, node: Place, action: Action): Form | undefined {
  const { binding, lookup, type: own, isGuarded } = context.of(node);
  const object = node.kind === "Name" ? null : node.object;
  const type = object ? context.findings.expressions.get(object)?.type : undefined;
  if (!lookup) {
    if (isMember(binding))
      return binding.owner.receiver === "built-in" ? builtInForm(context, binding, action) : undefined;
    if (!type || node.kind !== "Index") return undefined;
    if (isInstanceOf(type, "Dictionary")) return methodForm(verb(action), action, NO_KEY);
    return isInstanceOf(type, "ByteArray") ? methodForm(`${verb(action)}Byte`, action, NO_KEY) : undefined;
  }
  if (action === "read" && node.kind === "Query" && node.isDeep) {
    const key = keyOf(context, node);
    return type && isXml(type)
      ? methodForm("descendants", action, key)
      : helperForm(context.xmlHelper("descendants"), action, key);
  }
  if (action === "read" && isXml(own) && !binding && node.kind !== "Index") {
    const isAttribute = node.kind === "Query" && node.isAttribute;
    return methodForm(isAttribute ? "attribute" : "child", action, qualifiedKey(context, node, lookup));
  }
  if (action === "read" && isPlainRead(context, node, type)) return undefined;
  const last = lookup.namesAsker ? asker(context, node, isGuarded) : "";
  const helper = `${verb(action)}${lookup.isInherited && action !== "delete" ? "Super" : "Property"}`;
  return helperForm(context.helper(helper), action, keyOf(context, node), last);
}

function builtInForm(context: Context, { owner, name }: Member, action: Action): Form | undefined {
  const helper = (helperName: string): Form => helperForm(context.helper(helperName), action, undefined);
  const datePart = owner.name === "Date" && DATE_PROPERTIES.get(name);
  if (datePart) return methodForm(verb(action) + datePart, action, undefined);
  switch (`${owner.name}.${name}`) {
    case "Error.errorID":
      return helper("errorID");
    case "RegExp.source":
      return helper("patternSource");
    case "Vector.fixed":
      return helper(action === "write" ? "setFixed" : "isFixed");
    case "Vector.length":
      return action === "write" ? helper("setLength") : undefined;
    default:
      return undefined;
  }
}
