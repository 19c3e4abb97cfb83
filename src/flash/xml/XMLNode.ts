import { nameClass } from "../../as3/declarations.ts";
import { errorsFrom } from "../../as3/errors.ts";
import { stringOf, type Untyped, type uint } from "../../as3/values.ts";
import { escapeAll } from "../../e4x/characters.ts";
import { XMLNodeType } from "./XMLNodeType.ts";

const nodeError = /* @__PURE__ */ errorsFrom({
  2102: [Error, "The before XMLNode parameter must be a child of the caller."],
  2103: [Error, "XML recursion failure: new child would create infinite loop."],
});

const NULL = null as never;

function escaped(value: unknown): string {
  return escapeAll(stringOf(value), /[<>&"']/g);
}

/** A node of the XML tree that Flash had before E4X. */
export class XMLNode {
  nodeType: uint;
  nodeName: string = NULL;
  nodeValue: string = NULL;
  attributes: Untyped = {};
  parentNode: XMLNode = NULL;
  firstChild: XMLNode = NULL;
  lastChild: XMLNode = NULL;
  previousSibling: XMLNode = NULL;
  nextSibling: XMLNode = NULL;
  #childNodes: XMLNode[] | null = null;

  /** The value is an element's name, or the text of any other node. */
  constructor(type: uint, value: string) {
    this.nodeType = type;
    if (type === XMLNodeType.ELEMENT_NODE) this.nodeName = value;
    else this.nodeValue = value;
  }

  get childNodes(): Untyped[] {
    if (!this.#childNodes) {
      this.#childNodes = [];
      for (let child = this.firstChild; child; child = child.nextSibling) this.#childNodes.push(child);
    }
    return this.#childNodes;
  }

  get localName(): string {
    return this.nodeName?.slice(this.nodeName.indexOf(":") + 1) ?? NULL;
  }

  get prefix(): string {
    return this.nodeName?.slice(0, Math.max(0, this.nodeName.indexOf(":"))) ?? NULL;
  }

  get namespaceURI(): string {
    return this.nodeName === null ? NULL : this.getNamespaceForPrefix(this.prefix);
  }

  getNamespaceForPrefix(prefix: string): string {
    return (
      this.attributes[prefix ? `xmlns:${prefix}` : "xmlns"] ?? this.parentNode?.getNamespaceForPrefix(prefix) ?? NULL
    );
  }

  getPrefixForNamespace(ns: string): string {
    const name = Object.keys(this.attributes).find((name) => /^xmlns(:|$)/.test(name) && this.attributes[name] === ns);
    return name?.slice("xmlns:".length) ?? this.parentNode?.getPrefixForNamespace(ns) ?? NULL;
  }

  hasChildNodes(): boolean {
    return this.firstChild !== null;
  }

  appendChild(node: XMLNode): void {
    if (node.parentNode !== this) this.insertBefore(node, NULL);
  }

  insertBefore(node: XMLNode, before: XMLNode): void {
    if (before && before.parentNode !== this) throw nodeError(2102);
    for (let level: XMLNode = this; level; level = level.parentNode) if (level === node) throw nodeError(2103);
    if (node === before) return;
    node.removeNode();
    node.parentNode = this;
    this.#link(before ? before.previousSibling : this.lastChild, node);
    this.#link(node, before);
    if (before) this.#childNodes?.splice(this.#childNodes.indexOf(before), 0, node);
    else this.#childNodes?.push(node);
  }

  removeNode(): void {
    const parent = this.parentNode;
    if (!parent) return;
    parent.#link(this.previousSibling, this.nextSibling);
    parent.#childNodes?.splice(parent.#childNodes.indexOf(this), 1);
    this.parentNode = this.previousSibling = this.nextSibling = NULL;
  }

  cloneNode(deep: boolean): XMLNode {
    const clone = new XMLNode(this.nodeType, this.nodeName ?? this.nodeValue);
    clone.attributes = { ...this.attributes };
    if (deep) for (const child of this.childNodes) clone.appendChild(child.cloneNode(true));
    return clone;
  }

  toString(): string {
    if (this.nodeType !== XMLNodeType.ELEMENT_NODE) return escaped(this.nodeValue);
    const content = this.childNodes.join("");
    if (this.nodeName === null) return content;
    const attributes = Object.entries(this.attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
    return `<${this.nodeName}${attributes.join("")}${this.firstChild ? `>${content}</${this.nodeName}>` : " />"}`;
  }

  #link(left: XMLNode, right: XMLNode): void {
    if (left) left.nextSibling = right;
    else this.firstChild = right;
    if (right) right.previousSibling = left;
    else this.lastChild = left;
  }
}

nameClass(XMLNode, "flash.xml::XMLNode");
