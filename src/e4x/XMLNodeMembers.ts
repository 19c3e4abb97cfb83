import { isXMLName, Namespace, toNamespace } from "../as3/Namespace.ts";
import { QName } from "../as3/QName.ts";
import { type int, stringOf, type Untyped } from "../as3/values.ts";
import { asChildren, type Content, copied, detach, keepFirst, store } from "./changes.ts";
import { xmlError } from "./errors.ts";
import { ANY, indexFrom, Name } from "./Name.ts";
import { NO_NAMESPACE, type Node } from "./Node.ts";
import { declare, inScope, isAmong, moveTo, namespaceOf, undeclare } from "./namespaces.ts";
import { Selection } from "./Selection.ts";
import type { XML } from "./XML.ts";
import { contentOf, XMLQueries } from "./XMLQueries.ts";

function checkedName(name: string): string {
  if (!isXMLName(name)) throw xmlError(1117, { args: [name] });
  return name;
}

/** The members that are about one node. An XMLList has them too, and throws #1086 unless it holds just one. */
export abstract class XMLNodeMembers extends XMLQueries {
  nodeKind(): string {
    const { kind } = this.#only("nodeKind");
    return kind === "cdata" ? "text" : kind;
  }

  childIndex(): int {
    return this.#only("childIndex").index;
  }

  /** A QName, or null for text and comments. */
  name(): Untyped {
    const { kind, localName, namespace } = this.#only("name");
    if (!localName) return null;
    const name = new QName(namespace, localName);
    name.$isAttribute = kind === "attribute";
    return name;
  }

  localName(): Untyped {
    return this.#only("localName").localName || null;
  }

  setName(name: Untyped): void {
    const node = this.#only("setName");
    if (!node.localName) return;
    const { localName, $namespace } = new QName(name instanceof QName && name.uri === null ? name.localName : name);
    node.localName = checkedName(localName);
    if ($namespace?.uri && !node.isAside) moveTo(node, $namespace);
    else node.namespace = NO_NAMESPACE;
  }

  setLocalName(name: Untyped): void {
    const node = this.#only("setLocalName");
    if (node.localName) node.localName = checkedName(name instanceof QName ? name.localName : stringOf(name));
  }

  /** The namespace of the node's name or, given a prefix, the one that it stands for here. */
  namespace(...prefix: Untyped[]): Untyped {
    const node = this.#only("namespace");
    if (prefix.length > 0) return inScope(node).find((namespace) => namespace.prefix === stringOf(prefix[0]));
    return node.isText || node.isAside ? null : namespaceOf(node, inScope(node));
  }

  setNamespace(namespace: Untyped): void {
    const node = this.#only("setNamespace");
    if (!node.isText && !node.isAside) moveTo(node, new Namespace(namespace));
  }

  inScopeNamespaces(): Untyped[] {
    const namespaces = inScope(this.#only("inScopeNamespaces"));
    return namespaces.length > 0 ? namespaces : [NO_NAMESPACE];
  }

  namespaceDeclarations(): Untyped[] {
    const node = this.#only("namespaceDeclarations");
    const outer = inScope(node.parent);
    const isInherited = (own: Namespace): boolean =>
      own.prefix ? isAmong(outer, own) : outer.some(({ uri }) => uri === own.uri);
    return node.declarations.filter((own) => own.uri && !isInherited(own));
  }

  addNamespace(namespace: Untyped): XML {
    return this.#change("addNamespace", (element) => declare(element, toNamespace(namespace)));
  }

  removeNamespace(namespace: Untyped): XML {
    return this.#change("removeNamespace", (element) => undeclare(element, toNamespace(namespace)));
  }

  appendChild(child: Untyped): XML {
    return this.#change("appendChild", (element) => {
      const content = this.#taken(child, element);
      const last = element.lastChild;
      // Flash stores past the end of the children, so a String after an element becomes another element of that name.
      new Selection([], new Selection([element]), last?.isElement ? Name.of(last) : ANY).push(content);
    });
  }

  prependChild(child: Untyped): XML {
    return this.#change("prependChild", (element) =>
      element.insertAfter(null, asChildren(this.#taken(child, element))),
    );
  }

  /** Inserts after `sibling`, or first if that is null. Gives undefined if it is no child. */
  insertChildAfter(sibling: Untyped, child: Untyped): Untyped {
    return this.#insert(this.#only("insertChildAfter"), sibling, child, (after) => after);
  }

  /** Inserts before `sibling`, or last if that is null. Gives undefined if it is no child. */
  insertChildBefore(sibling: Untyped, child: Untyped): Untyped {
    const element = this.#only("insertChildBefore");
    return this.#insert(element, sibling, child, (before) =>
      before ? (element.children[element.children.indexOf(before) - 1] ?? null) : element.lastChild,
    );
  }

  /** Puts a copy of the value in place of the children of a name, or of the child at an index. */
  replace(propertyName: Untyped, value: Untyped): XML {
    return this.#change("replace", (element) => {
      const nodes = asChildren(copied(contentOf(value)));
      const index = indexFrom(propertyName);
      const old = index < 0 ? keepFirst(element, Name.from(new QName(propertyName))) : element.children[index];
      if (old) element.replace(old, nodes);
      else if (index >= 0) element.insertAfter(element.lastChild, nodes);
    });
  }

  setChildren(value: Untyped): XML {
    return this.#change("setChildren", (element) => store(element, ANY, contentOf(value)));
  }

  #only(method: string): Node {
    const { nodes } = this.$selection;
    if (nodes.length !== 1) throw xmlError(1086, { args: [method], hint: `The list has ${nodes.length} items.` });
    return nodes[0];
  }

  /** Changes the node if it is an element, and returns it. */
  #change(method: string, change: (element: Node) => void): XML {
    const node = this.#only(method);
    if (node.isElement) change(node);
    return this.$xml(node);
  }

  /** What to insert for a value. An XML leaves its parent, as from Flash Player 11.8; the items of an XMLList do not. */
  #taken(value: unknown, element: Node): Content {
    const content = contentOf(value);
    const node = typeof content === "string" ? undefined : content[0];
    if (node && node.facade === value && node.kind !== "attribute") {
      element.refuseCycle(node);
      detach(node);
    }
    return content;
  }

  #insert(element: Node, sibling: unknown, value: unknown, previous: (sibling: Node | null) => Node | null): Untyped {
    if (!element.isElement) return undefined;
    const nodes = asChildren(this.#taken(value, element));
    const given = sibling instanceof XMLQueries ? sibling.$selection.nodes : [];
    if (sibling !== null && !(given.length === 1 && element.holds(given[0]))) return undefined;
    element.insertAfter(previous(given[0] ?? null), nodes);
    return this.$xml(element);
  }
}
