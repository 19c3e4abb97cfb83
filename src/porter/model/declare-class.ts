import type {
  ClassDeclaration,
  Definition,
  FunctionDeclaration,
  NamespaceDefinition,
  TypeName,
  Variables,
  Word,
} from "../syntax/ast.ts";
import { hasAttribute } from "../syntax/tree.ts";
import type { ClassInfo, Contents, Heritage } from "./ClassInfo.ts";
import type { Module } from "./Module.ts";
import { namespaceOf, uriOf } from "./namespaces.ts";
import { findDefinition, resolveClass, resolveSignature, resolveType } from "./resolve.ts";
import { type Member, newMember, qualify, renewed } from "./symbols.ts";
import { ANY, FUNCTION } from "./types.ts";

/** Real hierarchies stay under 15. */
const MAX_ANCESTORS = 100;

/** A class that has source. */
export type SourceClass = ClassInfo & { module: Module; node: ClassDeclaration };

/** The classes whose bases are being read, each a subclass of the next. */
let depth = 0;

function resolveSupertype(info: SourceClass, written: TypeName): ClassInfo[] {
  const { problems, program } = info.module;
  const found = resolveClass(info.module, written);
  if (!found) return [];
  const isCircle = depth < MAX_ANCESTORS && found.isA(info);
  if (!isCircle && depth < MAX_ANCESTORS && found.lineage.length <= MAX_ANCESTORS) return [found];
  program.dependsOnOrder = true;
  if (isCircle) problems.add(written, `${info.name} inherits from itself.`);
  else problems.add(written, `Classes inherit more than ${MAX_ANCESTORS} levels deep here. Flatten the hierarchy.`);
  return [];
}

export function readHeritage(info: ClassInfo): Heritage {
  const source = info as SourceClass;
  const { module, node } = source;
  depth++;
  try {
    const [bases, interfaces] = [node.bases, node.interfaces].map((list) =>
      list.flatMap((written) => resolveSupertype(source, written)),
    );
    const incomplete = bases.length < node.bases.length;
    if (node.isInterface) return { interfaces: bases, incomplete };
    const absent = incomplete ? findDefinition(module, node.bases[0].name, node.bases[0]) : undefined;
    const unknown = incomplete && !absent ? node.bases[0].name : undefined;
    const lackingBase = absent?.kind === "variable" ? qualify(absent.packageName, absent.name) : unknown;
    return { base: bases.find((base) => !base.isBuiltIn("Object")), interfaces, incomplete, lackingBase };
  } finally {
    depth--;
  }
}

export function readContents(info: ClassInfo, former?: Contents): Contents {
  const source = info as SourceClass;
  const contents: Contents = { members: new Map(), statics: new Map(), declaredBy: new Map() };
  for (const statement of source.node.block.body) {
    if (statement.kind === "Variables") declareFields(source, contents, statement);
    if (statement.kind === "FunctionDeclaration") declareFunction(source, contents, statement);
    if (statement.kind === "Namespace") declareNamespace(source, contents, statement);
  }
  if (former) keepMembers(contents, former);
  return contents;
}

/**
 * Puts the former object in the place of each member that is still there, as other files' findings refer to it. That
 * holds for a second of one name too: if it were new at each reading, the changes would never stop spreading.
 */
function keepMembers(contents: Contents, former: Contents): void {
  const kept = new Map<Member, Member>();
  for (const members of [...contents.members.values(), ...contents.statics.values()]) {
    for (const [i, member] of members.entries()) {
      members[i] = renewed(rivalsOf(former, member)[rivalsOf(contents, member).indexOf(member)], member);
      kept.set(member, members[i]);
    }
  }
  for (const [node, member] of contents.declaredBy) contents.declaredBy.set(node, kept.get(member) as Member);
}

function startMember(owner: ClassInfo, kind: Member["kind"], name: Word, definition: Definition): Member {
  return {
    ...newMember(kind, name.name, owner, hasAttribute(definition, "static"), kind === "method" ? FUNCTION : ANY),
    namespace: namespaceOf(owner, definition),
  };
}

function declareFields(info: SourceClass, contents: Contents, statement: Variables): void {
  for (const declarator of statement.declarators) {
    const member = startMember(info, "field", declarator.name, statement);
    member.type = resolveType(info.module, declarator.annotation);
    member.accepts = member.type;
    member.isConstant = statement.keyword.name === "const";
    member.field = { statement, declarator };
    contents.declaredBy.set(declarator, add(info, contents, member, declarator.name));
  }
}

function declareNamespace(info: SourceClass, contents: Contents, node: NamespaceDefinition): void {
  const member: Member = {
    ...startMember(info, "field", node.name, node),
    isStatic: true,
    isConstant: true,
    type: info.module.program.library.classNamed("Namespace").instanceType,
    uri: uriOf(info.module, node, info),
  };
  contents.declaredBy.set(node, add(info, contents, member, node.name));
}

function declareFunction(info: SourceClass, contents: Contents, node: FunctionDeclaration): void {
  const signature = resolveSignature(info.module, node);
  let member = startMember(info, node.accessor ? "accessor" : "method", node.name, node);
  if (node.name.name === info.name && !node.accessor && !member.isStatic) {
    contents.constructorNode = node;
    contents.signature = signature;
    return;
  }

  const [rival] = rivalsOf(contents, member);
  if (node.accessor && rival?.kind === "accessor" && rival.functions.every((half) => half.accessor !== node.accessor)) {
    member = rival;
  } else {
    member.canRead = node.accessor !== "set";
    add(info, contents, member, node.name);
  }
  contents.declaredBy.set(node, member);
  member.functions.push(node);
  if (node.accessor === "get") Object.assign(member, { type: signature.returns, canRead: true });
  else if (node.accessor === "set") member.accepts = signature.parameters[0] ?? ANY;
  else member.signature = signature;
  if (!member.canRead) member.type = member.accepts ?? ANY;
}

/** The members that are declared by the same name, on the same side and in the same namespace. */
function rivalsOf(contents: Contents, { isStatic, name, namespace }: Member): Member[] {
  const namesakes = (isStatic ? contents.statics : contents.members).get(name) ?? [];
  return namesakes.filter((other) => other.namespace === namespace);
}

function add({ module }: SourceClass, contents: Contents, member: Member, name: Word): Member {
  const members = member.isStatic ? contents.statics : contents.members;
  if (rivalsOf(contents, member).length > 0) module.problems.add(name, `${name.name} is defined twice. Rename one.`);
  members.set(member.name, [...(members.get(member.name) ?? []), member]);
  return member;
}
