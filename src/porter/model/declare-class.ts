import type { ClassDeclaration, FunctionDeclaration, Variables, Word } from "../syntax/ast.ts";
import { hasAttribute } from "../syntax/tree.ts";
import type { ClassInfo, Contents, Heritage } from "./ClassInfo.ts";
import type { Module } from "./Module.ts";
import { resolveClass, resolveSignature, resolveType } from "./resolve.ts";
import { type Member, newMember, Routine, type Visibility } from "./symbols.ts";
import { ANY, FUNCTION } from "./types.ts";

const MODIFIERS = new Set(["public", "private", "protected", "internal", "static", "override", "final", "dynamic"]);
const WIDEST_FIRST: Visibility[] = ["public", "protected", "private"];

/** A class that has source. */
export type SourceClass = ClassInfo & { module: Module; node: ClassDeclaration };

export function readHeritage(info: ClassInfo): Heritage {
  const { module, node } = info as SourceClass;
  const [bases, interfaces] = [node.bases, node.interfaces].map((list) =>
    list.flatMap((written) => {
      const found = resolveClass(module, written);
      if (!found?.isA(info)) return found ?? [];
      module.report(written, `${info.name} inherits from itself.`);
      return [];
    }),
  );
  const incomplete = bases.length < node.bases.length;
  if (node.isInterface) return { interfaces: bases, incomplete };
  return { base: bases.find((base) => !base.isBuiltIn("Object")), interfaces, incomplete };
}

export function readContents(info: ClassInfo): Contents {
  const source = info as SourceClass;
  const contents: Contents = { members: new Map(), statics: new Map() };
  for (const statement of source.node.block.body) {
    if (statement.kind === "Variables") declareFields(source, contents, statement);
    if (statement.kind === "FunctionDeclaration") declareFunction(source, contents, statement);
  }
  return contents;
}

function startMember(owner: ClassInfo, kind: Member["kind"], name: Word, definition: { attributes: Word[] }): Member {
  return {
    ...newMember(kind, name.name, owner, hasAttribute(definition, "static"), kind === "method" ? FUNCTION : ANY),
    visibility: WIDEST_FIRST.find((word) => hasAttribute(definition, word)) ?? "public",
    namespace: definition.attributes.find((attribute) => !MODIFIERS.has(attribute.name))?.name,
  };
}

function newRoutine(
  { module }: SourceClass,
  member: Pick<Member, "owner" | "isStatic">,
  node?: FunctionDeclaration,
): Routine {
  return new Routine(module, { parent: module.script, owner: member.owner, isStatic: member.isStatic, node });
}

function declareFields(info: SourceClass, contents: Contents, statement: Variables): void {
  for (const declarator of statement.declarators) {
    const member = startMember(info, "field", declarator.name, statement);
    member.type = resolveType(info.module, declarator.annotation);
    member.accepts = member.type;
    member.field = { statement, declarator };
    member.routines.push(newRoutine(info, member));
    declarator.declares = member;
    add(info, contents, member, declarator.name);
  }
}

function declareFunction(info: SourceClass, contents: Contents, node: FunctionDeclaration): void {
  const signature = resolveSignature(info.module, node);
  let member = startMember(info, node.accessor ? "accessor" : "method", node.name, node);
  node.routine = newRoutine(info, member, node);
  if (node.name.name === info.name && !node.accessor && !member.isStatic) {
    contents.constructorNode = node;
    contents.signature = signature;
    return;
  }

  const otherHalf = (member.isStatic ? contents.statics : contents.members).get(member.name);
  if (
    node.accessor &&
    otherHalf?.kind === "accessor" &&
    otherHalf.functions.every((half) => half.accessor !== node.accessor)
  ) {
    // TypeScript wants one visibility for both halves.
    const both = [member.visibility, otherHalf.visibility];
    member = Object.assign(otherHalf, { visibility: WIDEST_FIRST.find((word) => both.includes(word)) });
  } else {
    member.canRead = node.accessor !== "set";
    add(info, contents, member, node.name);
  }
  member.functions.push(node);
  member.routines.push(node.routine);
  if (node.accessor === "get") Object.assign(member, { type: signature.returns, canRead: true });
  else if (node.accessor === "set") member.accepts = signature.parameters[0] ?? ANY;
  else member.signature = signature;
  if (!member.canRead) member.type = member.accepts ?? ANY;
}

/** Members in different namespaces may share a name. The one in a custom namespace then goes by a longer one. */
function add({ module }: SourceClass, contents: Contents, member: Member, name: Word): void {
  const members = member.isStatic ? contents.statics : contents.members;
  const rival = members.get(member.name);
  const { facts } = module.program;
  facts.memberNames.add(member.name);
  if (member.kind === "method" && !member.isStatic) facts.methodNames.add(member.name);
  if (rival && rival.namespace === member.namespace) module.report(name, `${name.name} is defined twice. Rename one.`);
  const [plain, qualified] = !rival || member.namespace ? [rival ?? member, rival && member] : [member, rival];
  members.set(member.name, plain);
  if (!qualified) return;
  plain.isAmbiguous = plain.namespace !== undefined;
  members.set(`${qualified.namespace}::${member.name}`, qualified);
  qualified.outputName = `${qualified.namespace}_${member.name}`;
}
