import { asChildren, attributeText, type Content, detach, simplified, store } from "./changes.ts";
import { xmlError } from "./errors.ts";
import { ANY, Name } from "./Name.ts";
import { type Node, splice } from "./Node.ts";
import { parseNode } from "./parse.ts";

/** The nodes of an XMLList, and how they were found, so that a store into the list can change the tree. */
export class Selection {
  readonly nodes: Node[];
  /** What was searched, or null if the list is no view of a tree. */
  readonly source: Selection | null;
  readonly name: Name;

  constructor(nodes: Node[], source: Selection | null = null, name: Name = ANY) {
    this.nodes = nodes;
    this.source = source;
    this.name = name;
  }

  select(name: Name): Selection {
    return new Selection(name.select(this.nodes), this, name);
  }

  /** `list[name] = content`. */
  store(name: Name, content: Content): void {
    if (this.nodes.length > 1) throw xmlError(1089);
    const nodes = this.#resolve();
    if (nodes.length !== 1) return;
    this.nodes[0] = nodes[0];
    store(nodes[0], name, content);
  }

  /** `list[index] = content`. Nodes are stored as they are, with no copy made. */
  storeAt(index: number, content: Content): void {
    const node = this.nodes[index];
    if (!node) this.push(content);
    else if (node.kind === "attribute") node.value = attributeText(content);
    else if (node.isElement && typeof simplified(content) === "string") store(node, ANY, content);
    else {
      const nodes = this.#nodesFor(content, node.parent);
      node.parent?.replace(node, nodes);
      splice(this.nodes, index, 1, nodes);
    }
  }

  /** A store past the end, which also adds to the tree, after the list's last node. */
  push(content: Content): void {
    const last = this.nodes.at(-1);
    const sources = this.source && !last ? this.source.#resolve() : null;
    if (sources && !(sources.length === 1 && sources[0].isElement)) return;
    const parent = sources?.[0] ?? (this.source && last?.parent) ?? null;
    const name = last?.isElement || last?.kind === "attribute" ? Name.of(last) : this.name;

    if (name.isAttribute && parent) {
      if (name.select([parent]).length > 0) return;
      store(parent, name, content);
      this.nodes.push(...name.select([parent]));
      return;
    }
    const isWrapped = typeof content === "string" && !name.isAny && !name.isAttribute;
    const nodes = isWrapped ? [name.create()] : this.#nodesFor(content, parent);
    if (isWrapped) store(nodes[0], ANY, content);
    parent?.insertAfter(last ?? parent.lastChild, nodes);
    splice(this.nodes, this.nodes.length, 0, nodes);
  }

  deleteAt(index: number): void {
    for (const node of this.nodes.splice(index, 1)) detach(node);
  }

  /** Outside a tree, text is read as markup. */
  #nodesFor(content: Content, parent: Node | null): Node[] {
    return typeof content === "string" && !parent ? [parseNode(content)] : asChildren(simplified(content));
  }

  /** The nodes, after making the element that was not found, as `x.a.b = 1` makes `a`. */
  #resolve(): readonly Node[] {
    const { nodes, source, name } = this;
    if (nodes.length > 0 || !source || name.isAttribute || name.isAny) return nodes;
    const parents = source.#resolve();
    const found = name.select(parents);
    if (found.length > 0 || parents.length === 0) return found;
    if (parents.length > 1) throw xmlError(1089);
    store(parents[0], name, "");
    return name.select(parents);
  }
}
