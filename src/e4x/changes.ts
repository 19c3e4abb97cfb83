import { isXMLName } from "../as3/Namespace.ts";
import { trim } from "./characters.ts";
import type { Name } from "./Name.ts";
import { Node } from "./Node.ts";
import { declare } from "./namespaces.ts";
import { textOf } from "./print.ts";

/** What can be stored into XML: text, or the nodes of an XML or an XMLList. */
export type Content = string | readonly Node[];

/** A lone text node or attribute is stored as its text. */
export function simplified(content: Content): Content {
  const only = typeof content !== "string" && content.length === 1 ? content[0] : null;
  return only?.kind === "text" || only?.kind === "attribute" ? only.value : content;
}

export function copied(content: Content): Content {
  return typeof content === "string" ? content : content.map((node) => node.copy());
}

export function asChildren(content: Content): Node[] {
  if (typeof content === "string") return [new Node("text", content)];
  return content.map((node) => (node.kind === "attribute" ? new Node("text", node.value) : node));
}

export function attributeText(content: Content): string {
  return typeof content === "string" ? content : content.map((node) => textOf([node])).join(" ");
}

export function detach(node: Node): void {
  node.parent?.remove(node);
}

/** Removes all but the first of the element's children or attributes of a name, and returns that one. */
export function keepFirst(element: Node, name: Name): Node | undefined {
  const [first, ...others] = name.select([element]);
  for (const other of others) element.remove(other);
  return first;
}

/** `node[name] = content`. */
export function store(node: Node, name: Name, content: Content): void {
  if (!node.isElement) return;
  if (name.isAttribute) storeAttribute(node, name, content);
  else if (name.isAny || isXMLName(name.localName)) storeChildren(node, name, copied(simplified(content)));
}

function storeAttribute(element: Node, name: Name, content: Content): void {
  const text = attributeText(content);
  const attribute = keepFirst(element, name);
  if (attribute) attribute.value = text;
  else if (!name.isAny) element.setAttributes([...element.attributes, name.create(text)]);
}

function storeChildren(element: Node, name: Name, content: Content): void {
  let child = keepFirst(element, name);
  if (typeof content !== "string" || name.isAny) {
    if (child) element.replace(child, asChildren(content));
    else element.insertAfter(element.lastChild, asChildren(content));
    return;
  }
  if (!child) {
    child = name.create();
    element.push(child);
    declare(child, name.namespace);
  }
  for (const old of [...child.children]) child.remove(old);
  if (content) child.push(new Node("text", content));
}

/** Joins neighbouring text nodes, here and at any depth, and removes blank ones. Returns the nodes that are left. */
export function normalize(nodes: readonly Node[]): Node[] {
  const joined: Node[] = [];
  for (const node of [...nodes]) {
    const previous = joined.at(-1);
    if (node.isText && previous?.isText) {
      previous.value += node.value;
      detach(node);
    } else joined.push(node);
    if (node.isElement) normalize(node.children);
  }
  const isBlank = (node: Node): boolean => node.isText && !trim(node.value);
  for (const node of joined) if (isBlank(node)) detach(node);
  return joined.filter((node) => !isBlank(node));
}
