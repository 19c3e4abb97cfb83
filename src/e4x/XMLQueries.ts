import { Interceptor } from "../as3/Interceptor.ts";
import { prototypeOf } from "../as3/prototypes.ts";
import { type int, stringOf, type Untyped } from "../as3/values.ts";
import type { Content } from "./changes.ts";
import { xmlError } from "./errors.ts";
import { ANY, indexFrom, Name } from "./Name.ts";
import type { Node } from "./Node.ts";
import { haveSimpleContent, markupOf, textOf } from "./print.ts";
import { Selection } from "./Selection.ts";
import type { XML } from "./XML.ts";
import type { XMLList } from "./XMLList.ts";

export function contentOf(value: unknown): Content {
  return value instanceof XMLQueries ? value.$selection.nodes : stringOf(value);
}

/** What XML and XMLList do alike to any number of nodes. To these members, an XML is a list of one. */
export abstract class XMLQueries extends Interceptor {
  /** @internal */
  abstract get $selection(): Selection;
  /** @internal Subclasses make the results, as this module is loaded before theirs. */
  abstract $list(selection: Selection): XMLList;
  /** @internal */
  abstract $xml(node: Node): XML;

  attribute(attributeName: Untyped): XMLList {
    return this.#select(Name.from(attributeName, true));
  }

  attributes(): XMLList {
    return this.attribute("*");
  }

  /** The children of a name, or each node's child at an index. */
  child(propertyName: Untyped): XMLList {
    const index = indexFrom(propertyName);
    if (index < 0) return this.#select(Name.from(propertyName));
    return this.$list(new Selection(this.#nodes.flatMap((node) => node.children[index] ?? [])));
  }

  children(): XMLList {
    return this.#select(ANY);
  }

  comments(): XMLList {
    return this.#childrenWhere((node) => node.kind === "comment");
  }

  descendants(name: Untyped = "*"): XMLList {
    return this.$list(new Selection(Name.from(name).selectDescendants(this.#nodes)));
  }

  elements(name: Untyped = "*"): XMLList {
    const wanted = Name.from(name);
    return this.#childrenWhere((node) => node.isElement && !wanted.isAttribute && wanted.matches(node));
  }

  processingInstructions(name: Untyped = "*"): XMLList {
    const { isAny, localName } = Name.from(name);
    return this.#childrenWhere(
      (node) => node.kind === "processing-instruction" && (isAny || node.localName === localName),
    );
  }

  text(): XMLList {
    return this.#childrenWhere((node) => node.isText);
  }

  /** The parent that all the nodes share, or undefined. */
  parent(): Untyped {
    const parent = this.#nodes[0]?.parent;
    return parent && this.#nodes.every((node) => node.parent === parent) ? this.$xml(parent) : undefined;
  }

  length(): int {
    return this.#nodes.length;
  }

  hasComplexContent(): boolean {
    const nodes = this.#nodes;
    return (nodes.length === 1 ? nodes[0].children : nodes).some((node) => node.isElement);
  }

  hasSimpleContent(): boolean {
    return haveSimpleContent(this.#nodes);
  }

  override hasOwnProperty(name: Untyped = undefined): boolean {
    const index = indexFrom(name);
    return index < 0 ? Name.from(name).select(this.#nodes).length > 0 : index < this.#nodes.length;
  }

  override propertyIsEnumerable(name: Untyped = undefined): boolean {
    return indexFrom(name) in this.#nodes;
  }

  override toString(): string {
    return textOf(this.#nodes);
  }

  toXMLString(): string {
    return markupOf(this.#nodes);
  }

  *[Symbol.iterator](): Iterator<XML> {
    for (const node of this.#nodes) yield this.$xml(node);
  }

  /** For `typeof`, which gives "xml". */
  get $isXML(): true {
    return true;
  }

  $get(key: unknown): Untyped {
    const index = indexFrom(key);
    if (index < 0) return this.#select(Name.from(key));
    const node = this.#nodes[index];
    return node && this.$xml(node);
  }

  $has(key: unknown): boolean {
    // biome-ignore lint/suspicious/noPrototypeBuiltins: this class overrides it.
    return this.hasOwnProperty(key) || this.#isMethod(stringOf(key));
  }

  $delete(key: unknown): boolean {
    const index = indexFrom(key);
    if (index >= 0) this.$deleteAt(index);
    else {
      const name = Name.from(key);
      for (const node of this.#nodes) for (const found of name.select([node])) node.remove(found);
    }
    return true;
  }

  /** @internal */
  abstract $deleteAt(index: number): void;

  /** Calls one of the methods here, or else one of String's on a node's text. */
  $call(key: unknown, args: unknown[]): Untyped {
    const name = stringOf(key);
    if (this.#isMethod(name)) return (this as Untyped)[name](...args);
    const method = this.#nodes.length === 1 && this.hasSimpleContent() && prototypeOf(String)[name];
    if (typeof method === "function") return method.apply(this.toString(), args);
    throw xmlError(1006, { hint: `XML has no method ${name}, and String's methods need one node with only text.` });
  }

  $keys(): Iterable<string> {
    return Object.keys(this.#nodes);
  }

  $values(): Iterable<XML> {
    return this;
  }

  /** `this.(test)`. */
  $filter(test: (node: XML) => unknown): XMLList {
    return this.$list(new Selection(this.#nodes.filter((node) => test(this.$xml(node)))));
  }

  /** `this + other`, if both are XML. */
  $plus(other: unknown): XMLList | undefined {
    if (!(other instanceof XMLQueries)) return undefined;
    const { nodes, source } = this.$selection;
    return this.$list(new Selection(nodes.concat(other.#nodes), other.$selection.source ?? source));
  }

  /** `this == other`. */
  abstract $equals(other: unknown): boolean;

  get #nodes(): readonly Node[] {
    return this.$selection.nodes;
  }

  #isMethod(name: string): boolean {
    return name in this && name !== "constructor" && /^[a-z]/.test(name);
  }

  #select(name: Name): XMLList {
    return this.$list(this.$selection.select(name));
  }

  #childrenWhere(test: (node: Node) => boolean): XMLList {
    const source = this.$selection;
    return this.$list(new Selection(ANY.select(source.nodes).filter(test), source));
  }
}
