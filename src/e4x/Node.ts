import { Namespace } from "../as3/Namespace.ts";
import { xmlError } from "./errors.ts";
import { settings } from "./settings.ts";
import type { XML } from "./XML.ts";

export type Kind = "element" | "attribute" | "text" | "cdata" | "comment" | "processing-instruction";

export const NO_NAMESPACE = /* @__PURE__ */ new Namespace();
const NONE: readonly never[] = [];

/** `array.splice(start, removed, ...items)`, for more items than a call can take. */
export function splice<T>(array: T[], start: number, removed: number, items: readonly T[]): void {
  const atOnce = 10_000;
  array.splice(start, removed, ...items.slice(0, atOnce));
  for (let i = atOnce; i < items.length; i += atOnce) array.splice(start + i, 0, ...items.slice(i, i + atOnce));
}

/**
 * A node of the tree. As in Flash, one that is put into a second element by way of a list stays in the first too,
 * and its `parent` is the later one.
 */
export class Node {
  readonly kind: Kind;
  value: string;
  /** Empty for text and comments. */
  localName: string;
  namespace: Namespace;
  parent: Node | null = null;
  attributes: readonly Node[] = NONE;
  declarations: readonly Namespace[] = NONE;
  /** What ActionScript sees, made when it first asks. */
  facade: XML | null = null;

  /** The children. A removed one leaves a gap until they are next read, so that removing many takes linear time. */
  #slots: (Node | null)[] | null = null;
  #hasGaps = false;
  /** Where the node was last seen in its parent's slots. */
  #slot = 0;

  constructor(kind: Kind, value = "", localName = "", namespace: Namespace = NO_NAMESPACE) {
    this.kind = kind;
    this.value = value;
    this.localName = localName;
    this.namespace = namespace;
  }

  get isElement(): boolean {
    return this.kind === "element";
  }

  get isText(): boolean {
    return this.kind === "text" || this.kind === "cdata";
  }

  /** Whether it is a comment or a processing instruction, which are no part of the content. */
  get isAside(): boolean {
    return this.kind === "comment" || this.kind === "processing-instruction";
  }

  get hasSimpleContent(): boolean {
    return !this.isAside && !this.children.some((child) => child.isElement);
  }

  get children(): readonly Node[] {
    if (this.#slots && this.#hasGaps) {
      this.#slots = this.#slots.filter((child) => child !== null);
      this.#hasGaps = false;
    }
    return (this.#slots as Node[] | null) ?? NONE;
  }

  get lastChild(): Node | null {
    return this.#slots?.at(-1) ?? null;
  }

  /** Its place among its parent's children, or -1. */
  get index(): number {
    if (!this.parent || this.kind === "attribute") return -1;
    const siblings = this.parent.children;
    if (siblings[this.#slot] !== this) for (const [slot, sibling] of siblings.entries()) sibling.#slot = slot;
    return this.parent.#slotOf(this);
  }

  holds(child: Node): boolean {
    return this.#slotOf(child) >= 0;
  }

  /** Adds a last child that is known to be new. */
  push(child: Node): void {
    child.parent = this;
    child.#slot = this.#slots?.length ?? 0;
    // Most elements have one child, and a first `push` would make room for seventeen.
    if (this.#slots) this.#slots.push(child);
    else this.#slots = [child];
  }

  setAttributes(attributes: readonly Node[]): void {
    for (const attribute of attributes) attribute.parent = this;
    this.attributes = attributes;
  }

  /** Inserts after a child, or first. */
  insertAfter(child: Node | null, nodes: readonly Node[]): void {
    this.#splice(child ? this.#slotOf(child) + 1 : 0, 0, nodes);
  }

  replace(child: Node, nodes: readonly Node[]): void {
    if (nodes.length === 0) this.remove(child);
    else this.#splice(this.#slotOf(child), 1, nodes);
    if (!nodes.includes(child)) child.parent = null;
  }

  /** Removes a child or an attribute. */
  remove(node: Node): void {
    node.parent = null;
    if (node.kind === "attribute") this.attributes = this.attributes.filter((other) => other !== node);
    else if (this.#slots) {
      this.#slots[this.#slotOf(node)] = null;
      this.#hasGaps = true;
      while (this.#slots.at(-1) === null) this.#slots.pop();
    }
  }

  /** Throws #1118 if the node is this one or holds it. */
  refuseCycle(node: Node): void {
    let ancestor: Node | null = this;
    while (ancestor && ancestor !== node) ancestor = node.lastChild && ancestor.parent;
    if (ancestor) throw xmlError(1118);
  }

  copy(): Node {
    const copy = new Node(this.kind, this.value, this.localName, this.namespace);
    copy.declarations = this.declarations;
    if (this.attributes.length > 0) copy.setAttributes(this.attributes.map((attribute) => attribute.copy()));
    for (const child of this.children) {
      const isIgnored = child.kind === "comment" ? settings.ignoreComments : settings.ignoreProcessingInstructions;
      if (!(child.isAside && isIgnored)) copy.push(child.copy());
    }
    return copy;
  }

  /** Compares whole trees. Prefixes, declarations and the order of attributes do not count. */
  equals(other: Node): boolean {
    if (this === other) return true;
    const { attributes, children } = other;
    return (
      this.kind === other.kind &&
      this.value === other.value &&
      this.localName === other.localName &&
      this.namespace.uri === other.namespace.uri &&
      this.attributes.length === attributes.length &&
      this.children.length === children.length &&
      this.attributes.every((own, i) => own.equals(attributes[i]) || attributes.some((any) => own.equals(any))) &&
      this.children.every((own, i) => own.equals(children[i]))
    );
  }

  #slotOf(child: Node): number {
    const slots = this.#slots ?? [];
    if (slots[child.#slot] !== child) child.#slot = slots.indexOf(child);
    return child.#slot;
  }

  #splice(start: number, removed: number, nodes: readonly Node[]): void {
    for (const node of nodes) this.refuseCycle(node);
    this.#slots ??= [];
    splice(this.#slots, start, removed, nodes);
    for (const [i, node] of nodes.entries()) {
      node.parent = this;
      node.#slot = start + i;
    }
  }
}
