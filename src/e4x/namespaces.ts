import { Namespace } from "../as3/Namespace.ts";
import type { Node } from "./Node.ts";

/** The declarations that hold at a node, the innermost first. */
export function inScope(node: Node | null): Namespace[] {
  const byPrefix = new Map<string, Namespace>();
  for (let level = node; level; level = level.parent) {
    for (const namespace of level.declarations) {
      if (!byPrefix.has(namespace.prefix)) byPrefix.set(namespace.prefix, namespace);
    }
  }
  return [...byPrefix.values()];
}

export function isAmong(namespaces: readonly Namespace[], { prefix, uri }: Namespace): boolean {
  return namespaces.some((other) => other.prefix === prefix && other.uri === uri);
}

/** The namespace of a node's name, with the first prefix that the declarations give it. */
export function namespaceOf({ namespace: { uri } }: Node, declarations: readonly Namespace[]): Namespace {
  return declarations.find((declared) => declared.uri === uri) ?? new Namespace(uri);
}

/** Declares a prefix on an element, in place of what it meant there. */
export function declare(node: Node | null, namespace: Namespace): void {
  const { prefix } = namespace;
  if (!node?.isElement || prefix === undefined || (prefix === "" && node.namespace.uri === "")) return;
  if (isAmong(node.declarations, namespace)) return;
  node.declarations = [...node.declarations.filter((other) => other.prefix !== prefix), namespace];
}

/** Gives an element or an attribute a namespace, and declares it. */
export function moveTo(node: Node, namespace: Namespace): void {
  node.namespace = namespace;
  declare(node.isElement ? node : node.parent, namespace);
}

/** Removes a declaration from an element and those in it, stopping at any whose own names use it. */
export function undeclare(node: Node, namespace: Namespace): void {
  if ([node, ...node.attributes].some((named) => namespaceOf(named, node.declarations) === namespace)) return;
  const { prefix, uri } = namespace;
  const found = node.declarations.find(
    (own) => own.uri === uri && (prefix === undefined || (prefix && own.prefix === prefix)),
  );
  node.declarations = node.declarations.filter((own) => own !== found);
  for (const child of node.children) if (child.isElement) undeclare(child, namespace);
}
