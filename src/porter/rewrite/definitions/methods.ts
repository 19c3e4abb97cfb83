import { overridden } from "../../model/ClassInfo.ts";
import type { SourceClass } from "../../model/declare-class.ts";
import type { Member } from "../../model/symbols.ts";
import type { Definition, FunctionDeclaration } from "../../syntax/ast.ts";
import { hasAttribute } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { terminate } from "../statements/statements.ts";
import { typeText } from "../types/types.ts";
import { rewriteFunction } from "./functions.ts";

/** Molehill's give back their argument's own type, which an override that returns a DisplayObject would not fit. */
const GENERIC_METHODS: ReadonlySet<string> = new Set(["addChild", "addChildAt", "removeChild"]);

/** A member's modifiers, in TypeScript's order and with a space after each. What it has no word for is public. */
export function modifiers(member: Member, definition: Definition): string {
  const { namespace, isStatic, owner } = member;
  const isShown =
    !owner.isInterface && /^(public|protected|private)$/.test(namespace) && hasAttribute(definition, namespace);
  // JavaScript's own classes lack some of the members that ActionScript's have.
  const overrides =
    hasAttribute(definition, "override") && overridden(member).some((other) => other.owner.receiver !== "built-in");
  return [isShown && namespace, isStatic && "static", overrides && "override"]
    .map((word) => (word ? `${word} ` : ""))
    .join("");
}

export function rewriteMethods(context: Context, info: SourceClass): void {
  for (const member of [...info.ownMembers(false), ...info.ownMembers(true)]) {
    for (const node of member.functions) rewriteMethod(context, member, node);
    if (member.kind === "accessor" && !info.isInterface) completeAccessor(context, member);
  }
}

function rewriteMethod(context: Context, member: Member, node: FunctionDeclaration): void {
  const accessor = node.accessor ? `${node.accessor} ` : "";
  context.editor.replace(node.start, node.name.end, modifiers(member, node) + accessor + context.memberName(member));
  rewriteFunction(context, node, { returns: specialReturnType(context, member, node) });
  if (!node.body) terminate(context, node);
}

/** What follows a method's parameters, where that is not its declared type. */
function specialReturnType(context: Context, member: Member, node: FunctionDeclaration): string | undefined {
  if (node.accessor === "set") return "";
  const isGeneric = GENERIC_METHODS.has(member.name) && overridden(member).some(({ owner }) => !owner.module);
  // Array's methods are in the AS3 namespace, so a subclass's may have their names and any type.
  const hidesArrays = member.owner
    .findMembers(member.name, member.isStatic, () => true)
    .some(({ owner }) => owner.isBuiltIn("Array"));
  return isGeneric || hidesArrays ? `: ${context.helperType("Untyped")}` : undefined;
}

/** In JavaScript a class that overrides a getter alone loses the setter, and the other way round. */
function completeAccessor(context: Context, member: Member): void {
  const [node, second] = member.functions;
  const other = overridden(member).find((half) => (node.accessor === "get" ? half.accepts : half.canRead));
  if (second || !other) return;
  const name = context.memberName(member);
  const text =
    node.accessor === "get"
      ? `set ${name}(value: ${typeText(context, other.accepts ?? other.type)}) { super.${name} = value; }`
      : `get ${name}(): ${typeText(context, other.type)} { return super.${name}; }`;
  context.editor.after(node, ` ${modifiers(member, node)}${text}`);
}
