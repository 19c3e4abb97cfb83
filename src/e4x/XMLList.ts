import { nameClass } from "../as3/declarations.ts";
import { defaultNamespace } from "../as3/Namespace.ts";
import { stringOf, type Untyped } from "../as3/values.ts";
import { normalize } from "./changes.ts";
import { indexFrom, Name } from "./Name.ts";
import { type Node, splice } from "./Node.ts";
import { declare } from "./namespaces.ts";
import { parseNodes } from "./parse.ts";
import { Selection } from "./Selection.ts";
import { facadeOf, XML } from "./XML.ts";
import { XMLNodeMembers } from "./XMLNodeMembers.ts";
import { contentOf } from "./XMLQueries.ts";

function selectionFrom(value: unknown): Selection {
  if (value instanceof XML || value instanceof XMLList) {
    const { nodes, source, name } = value.$selection;
    const parent = value instanceof XML && nodes[0].parent;
    return new Selection([...nodes], parent ? new Selection([parent]) : source, name);
  }
  const nodes = parseNodes(stringOf(value ?? "").replace(/^<>(.*)<\/>$/s, "$1"));
  for (const node of nodes) declare(node, defaultNamespace());
  return new Selection(nodes);
}

/** Any number of XML nodes. A store into one that a query gave changes the tree too. */
export class XMLList extends XMLNodeMembers {
  readonly #selection: Selection;

  /** Parses the value's text, or lists the nodes of an XML or an XMLList, without copying them. */
  constructor(value: Untyped = null) {
    super();
    this.#selection = value instanceof Selection ? value : selectionFrom(value);
  }

  /** @internal The call without `new`, for code that holds the class in a variable. */
  static $convert(value: unknown): XMLList {
    return toXMLList(value);
  }

  contains(value: Untyped): boolean {
    return this.#selection.nodes.some((node) => facadeOf(node).$equals(value));
  }

  copy(): XMLList {
    return new XMLList(new Selection(this.#selection.nodes.map((node) => node.copy())));
  }

  normalize(): XMLList {
    const { nodes } = this.#selection;
    splice(nodes, 0, nodes.length, normalize(nodes));
    return this;
  }

  override valueOf(): XMLList {
    return this;
  }

  toJSON(_key: string = ""): Untyped {
    return "XMLList";
  }

  $set(key: unknown, value: unknown): void {
    const index = indexFrom(key);
    if (index < 0) this.#selection.store(Name.from(key), contentOf(value));
    else this.#selection.storeAt(index, contentOf(value));
  }

  $equals(other: unknown): boolean {
    const { nodes } = this.#selection;
    if (other instanceof XMLList) {
      return nodes.length === other.length() && nodes.every((node, i) => facadeOf(node).$equals(other.$get(i)));
    }
    return nodes.length === 1 ? facadeOf(nodes[0]).$equals(other) : nodes.length === 0 && other === undefined;
  }

  /** @internal */
  $deleteAt(index: number): void {
    this.#selection.deleteAt(index);
  }

  /** @internal */
  get $selection(): Selection {
    return this.#selection;
  }

  /** @internal */
  $list(selection: Selection): XMLList {
    return new XMLList(selection);
  }

  /** @internal */
  $xml(node: Node): XML {
    return facadeOf(node);
  }
}

/** `XMLList(value)`, which gives an XMLList back as it is. */
export function toXMLList(value: unknown = null): XMLList {
  return value instanceof XMLList ? value : new XMLList(value);
}

nameClass(XMLList, "XMLList");
