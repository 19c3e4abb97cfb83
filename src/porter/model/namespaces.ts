import { AS3_URI } from "../../as3/Namespace.ts";
import type { Definition, NamespaceDefinition, Word } from "../syntax/ast.ts";
import { unknownName } from "./advice.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import type { Module } from "./Module.ts";
import { findDefinition } from "./resolve.ts";

export const VISIBILITIES: readonly string[] = ["public", "protected", "private", "internal"];
const MODIFIERS = new Set(["static", "override", "final", "dynamic", "native", "virtual"]);

const beingRead = new Set<NamespaceDefinition>();

/** Namespaces are the same if their URIs are. One that is defined without a URI is like no other. */
export function uriOf(module: Module, node: NamespaceDefinition, owner?: ClassInfo): string {
  const { value, name } = node;
  if (value?.kind === "String") return value.value;
  const own = `${owner?.qualifiedName ?? module.packageNameAt(node)}:${name.name}`;
  if (!value || beingRead.has(node)) return own;
  beingRead.add(node);
  const other = findNamespace(module, value, owner);
  beingRead.delete(node);
  return other ?? own;
}

/** The URI of a namespace that a class, its bases, its file or an import defines. It reads no class's members. */
export function findNamespace(module: Module, written: Word, owner?: ClassInfo): string | undefined {
  for (const level of owner?.lineage ?? []) {
    for (const statement of level.node?.block.body ?? []) {
      const isIt = statement.kind === "Namespace" && statement.name.name === written.name;
      if (isIt) return uriOf(level.module as Module, statement, level);
    }
  }
  const ofFile = module.namespaces.get(written.name);
  if (ofFile) return uriOf(module, ofFile);
  const found = findDefinition(module, written.name, written);
  if (found?.kind !== "variable") return undefined;
  return found.role === "lacking" ? found.name : found.uri;
}

/** The unnamed namespace and AS3 are always open, so they count as `public`. */
export function namespaceAt(uri: string): string {
  return uri === "" || uri === AS3_URI ? "public" : uri;
}

/** The namespace that a member's attributes put it in. */
export function namespaceOf(owner: ClassInfo, { attributes }: Definition): string {
  const module = owner.module as Module;
  const written = attributes.find(({ name }) => !MODIFIERS.has(name));
  if (!written) return owner.isInterface ? "public" : "internal";
  if (VISIBILITIES.includes(written.name)) return written.name;
  const uri = findNamespace(module, written, owner);
  if (uri === undefined) module.problems.add(written, unknownName(module, written.name, written));
  return namespaceAt(uri ?? "");
}
