import type { SourceClass } from "../model/declare-class.ts";
import type { Member } from "../model/symbols.ts";
import type { Expression, FunctionDeclaration, Word } from "../syntax/ast.ts";
import { hasAttribute } from "../syntax/tree.ts";
import type { Context } from "./Context.ts";
import { convertedParameters, rewriteFunction } from "./functions.ts";
import { terminate } from "./statements.ts";
import { typeText } from "./types.ts";

/** Molehill's give back their argument's own type, which an override that returns a DisplayObject would not fit. */
const GENERIC_METHODS: ReadonlySet<string> = new Set(["addChild", "addChildAt", "removeChild"]);

/** A member's modifiers, in TypeScript's order and with a space after each. */
export function modifiers(member: Member, definition: { attributes: Word[] }): string {
  const showsVisibility = member.visibility !== "public" || hasAttribute(definition, "public");
  const overrides = hasAttribute(definition, "override") && member.owner.base !== undefined;
  return [
    showsVisibility && !member.outputName.startsWith("#") && member.visibility,
    member.isStatic && "static",
    overrides && "override",
  ]
    .map((word) => (word ? `${word} ` : ""))
    .join("");
}

export function rewriteMethods(context: Context, { contents }: SourceClass): void {
  for (const member of new Set([...contents.members.values(), ...contents.statics.values()])) {
    for (const node of member.functions) rewriteMethod(context, member, node);
    if (member.kind === "accessor" && !member.isStatic && !member.owner.isInterface) completeAccessor(context, member);
  }
}

function rewriteMethod(context: Context, member: Member, node: FunctionDeclaration): void {
  const { editor, facts, module } = context;
  const accessor = node.accessor ? `${node.accessor} ` : "";
  editor.replace(node.start, node.name.end, modifiers(member, node) + accessor + member.outputName);
  const isNamedUntyped = member.visibility === "public" && facts.untypedNames.has(member.name);
  const untypedCalls = isNamedUntyped ? untypedArguments(context, member) : undefined;
  const converts = convertedParameters(member.escapes, untypedCalls);
  rewriteFunction(context, node, { converts, returns: specialReturnType(context, member, node) });
  if (!node.body) terminate(context, node);
  if (!node.body && !member.owner.isInterface) module.report(node.name, `${member.name} has no body.`);

  const { base, heritage } = member.owner;
  const overridden = base?.findMember(member.name, false, undefined, member.namespace);
  if (!hasAttribute(node, "override") || heritage.incomplete || overridden?.kind === member.kind) return;
  if (overridden?.owner.module || (!overridden && base?.lineage.some((level) => level.heritage.incomplete))) return;
  module.report(
    node.name,
    `Overriding ${member.name} is not supported: Molehill has no such ${member.kind} in a base class.`,
  );
}

/** What callers that do not know its class pass to a method or a setter. */
function untypedArguments({ facts }: Context, { kind, name }: Member): Expression[][] {
  if (kind === "method") return facts.untypedCalls.get(name) ?? [];
  return (facts.untypedStores.get(name) ?? []).map(({ value }) => [value]);
}

/** What follows a method's parameters, where that is not its declared type. */
function specialReturnType(context: Context, { name, owner }: Member, node: FunctionDeclaration): string | undefined {
  if (node.accessor === "set") return "";
  const isGeneric =
    GENERIC_METHODS.has(name) && owner.lineage.some((level) => !level.module && level.contents.members.has(name));
  return isGeneric && hasAttribute(node, "override") ? `: ${context.helperType("Untyped")}` : undefined;
}

/** In JavaScript a class that overrides a getter alone loses the setter, and the other way round. */
function completeAccessor(context: Context, member: Member): void {
  const { owner, outputName, functions } = member;
  const [node] = functions;
  if (functions.length > 1 || outputName.startsWith("#")) return;
  const inherited = owner.lineage.slice(1).flatMap(({ contents }) => contents.members.get(member.name) ?? []);
  const other = inherited.find(
    (half) => half.outputName === outputName && (node.accessor === "get" ? half.accepts : half.canRead),
  );
  if (!other) return;
  const start = modifiers(member, node);
  const text =
    node.accessor === "get"
      ? `set ${outputName}(value: ${typeText(context, other.accepts ?? other.type)}) { super.${outputName} = value; }`
      : `get ${outputName}(): ${typeText(context, other.type)} { return super.${outputName}; }`;
  context.editor.after(node, ` ${start}${text}`);
}
