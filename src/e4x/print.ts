import { Namespace } from "../as3/Namespace.ts";
import { escapeAttribute, escapeText, trim } from "./characters.ts";
import type { Node } from "./Node.ts";
import { inScope, isAmong } from "./namespaces.ts";
import { settings } from "./settings.ts";

export function haveSimpleContent(nodes: readonly Node[]): boolean {
  return nodes.length === 1 ? nodes[0].hasSimpleContent : !nodes.some((node) => node.isElement);
}

/** `toString()`: the text if the content is simple, otherwise the markup. */
export function textOf(nodes: readonly Node[]): string {
  return haveSimpleContent(nodes) ? joinedText(nodes) : markupOf(nodes);
}

function joinedText(nodes: readonly Node[]): string {
  let text = "";
  for (const node of nodes) if (!node.isAside) text += node.isElement ? joinedText(node.children) : node.value;
  return text;
}

/** `toXMLString()`. */
export function markupOf(nodes: readonly Node[]): string {
  return nodes.map((node) => print(node, null, [], "")).join("\n");
}

function isPretty(): boolean {
  return settings.prettyPrinting && settings.prettyIndent >= 0;
}

/** `outer` is the element being printed round the node, and `declared` holds what is declared there. */
function print(node: Node, outer: Node | null, declared: readonly Namespace[], indent: string): string {
  switch (node.kind) {
    case "text":
      return escapeText(isPretty() ? trim(node.value) : node.value);
    case "cdata":
      return `<![CDATA[${node.value}]]>`;
    case "attribute":
      return escapeAttribute(node.value);
    case "comment":
      return `<!--${node.value}-->`;
    case "processing-instruction":
      return `<?${node.localName} ${node.value}?>`;
  }
  const prefixes = new Prefixes(declared, node.parent === outer ? node.declarations : inScope(node));
  const name = prefixes.nameOf(node);
  let markup = `<${name}`;
  for (const attribute of node.attributes)
    markup += ` ${prefixes.nameOf(attribute)}="${escapeAttribute(attribute.value)}"`;
  for (const { prefix, uri } of prefixes.added) {
    if (uri) markup += ` xmlns${prefix && ":"}${prefix}="${escapeAttribute(uri)}"`;
  }

  const { children } = node;
  if (children.length === 0) return `${markup}/>`;
  const isIndented = isPretty() && (children.length > 1 || !children[0].isText);
  const inner = isIndented ? indent + " ".repeat(settings.prettyIndent) : "";
  markup += ">";
  for (const child of children) markup += (isIndented ? `\n${inner}` : "") + print(child, node, prefixes.all, inner);
  return `${markup}${isIndented ? `\n${indent}` : ""}</${name}>`;
}

/** The declarations that hold inside one start tag. */
class Prefixes {
  all: readonly Namespace[];
  /** Those that the tag has to print. */
  readonly added: Namespace[] = [];

  constructor(outer: readonly Namespace[], own: readonly Namespace[]) {
    this.all = outer;
    for (const namespace of own) if (!isAmong(outer, namespace)) this.#add(namespace);
  }

  nameOf({ namespace: { uri }, localName }: Node): string {
    if (!uri) return localName;
    const { prefix } = this.all.find((each) => each.uri === uri) ?? this.#add(new Namespace(this.#unused(), uri));
    return prefix ? `${prefix}:${localName}` : localName;
  }

  #add(namespace: Namespace): Namespace {
    this.all = [...this.all.filter(({ prefix }) => prefix !== namespace.prefix), namespace];
    this.added.push(namespace);
    return namespace;
  }

  /** Flash tries no prefix, even for an attribute, and then aaa, aab and so on. */
  #unused(): string {
    let prefix = "";
    const letter = (n: number): string => String.fromCharCode(97 + (Math.floor(n) % 26));
    for (let n = 0; this.all.some((each) => each.prefix === prefix); n++)
      prefix = [n / 676, n / 26, n].map(letter).join("");
    return prefix;
  }
}
