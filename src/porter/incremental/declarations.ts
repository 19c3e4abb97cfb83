import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import type { Member, Signature } from "../model/symbols.ts";
import type { Type } from "../model/types.ts";
import type { Definition, Span } from "../syntax/ast.ts";
import type { Facts } from "./changes.ts";

/** All that another file can learn of this one: its text outside the bodies, and what the names in that mean. */
export function declarationsOf(module: Module): Facts {
  const classes = [...module.classes.values()];
  const constructors = classes.flatMap(({ contents: { constructorNode: node, signature } }) => [
    node && head(module, node, node.body),
    ...signatureFacts(signature),
  ]);
  const facts: Facts = new Map([[module, [module.isBroken, ...constructors]]]);
  for (const info of classes) {
    facts.set(info, classFacts(module, info));
    for (const member of info.contents.declaredBy.values()) facts.set(member, memberFacts(module, member));
  }
  for (const one of module.exports.values()) {
    if (one.kind === "class") continue;
    const { role, packageName, isConstant, uri, type, signature } = one;
    facts.set(one, [role, packageName, isConstant, uri, ...typeFacts(type), ...signatureFacts(signature)]);
  }
  return facts;
}

function head({ text }: Module, { start, end, metadata = [] }: Span & Definition, body?: Span | null): string {
  return text.slice(metadata[0]?.start ?? start, body?.start ?? end);
}

function classFacts(module: Module, info: ClassInfo): unknown[] {
  const { node, heritage, name } = info;
  const { base, interfaces, incomplete, lackingBase } = heritage;
  const isExported = module.exports.get(name) === info;
  return [node && head(module, node, node.block), isExported, incomplete, lackingBase, base, ...interfaces];
}

function memberFacts(module: Module, { uri, field, functions, type, accepts, signature }: Member): unknown[] {
  return [
    uri,
    field && head(module, field.statement),
    ...functions.map((node) => head(module, node, node.body)),
    ...typeFacts(type),
    ...typeFacts(accepts),
    ...signatureFacts(signature),
  ];
}

function signatureFacts(signature: Signature | undefined): unknown[] {
  if (!signature) return [];
  const { parameters, required, rest, returns } = signature;
  return [required, ...[rest, returns, ...parameters].flatMap(typeFacts)];
}

function typeFacts(type: Type | undefined): unknown[] {
  if (type?.kind === "Vector") return [type.kind, ...typeFacts(type.element)];
  return [type && "of" in type ? type.of : type?.kind];
}
