import { defaultNamespace, type Namespace } from "../as3/Namespace.ts";
import { QName } from "../as3/QName.ts";
import { stringOf } from "../as3/values.ts";
import { xmlError } from "./errors.ts";
import { NO_NAMESPACE, Node } from "./Node.ts";

/** What a key asks for among children or attributes. */
export class Name {
  /** `*` for any. */
  readonly localName: string;
  readonly isAttribute: boolean;
  /** The namespace that a node made under this name gets. */
  readonly namespace: Namespace;
  /** The namespaces that match, or null if any does. */
  readonly #uris: readonly string[] | null;

  constructor(localName: string, isAttribute: boolean, namespace: Namespace, uris: readonly string[] | null) {
    this.localName = localName;
    this.isAttribute = isAttribute;
    this.namespace = namespace;
    this.#uris = uris;
  }

  /** From a QName, or from text such as `a`, `@a` or `*`. */
  static from(key: unknown, isAttribute = false): Name {
    if (key === null || key === undefined) throw xmlError(1010, { hint: `An XML name cannot be ${key}.` });
    if (key instanceof QName) {
      const { localName, $namespace: namespace, $openNamespaces: open } = key;
      if (open) return Name.#unqualified(localName, isAttribute || key.$isAttribute, open);
      return new Name(
        localName,
        isAttribute || key.$isAttribute,
        namespace ?? NO_NAMESPACE,
        namespace && [namespace.uri],
      );
    }
    const text = stringOf(key);
    return text[0] === "@" && !isAttribute
      ? Name.#unqualified(text.slice(1), true, [])
      : Name.#unqualified(text, isAttribute, []);
  }

  static of({ localName, kind, namespace }: Node): Name {
    return new Name(localName, kind === "attribute", namespace, [namespace.uri]);
  }

  static #unqualified(localName: string, isAttribute: boolean, open: readonly Namespace[]): Name {
    const byDefault = defaultNamespace();
    const uris = ["", byDefault.uri];
    for (const { uri } of open) uris.push(uri);
    return new Name(localName, isAttribute, isAttribute ? NO_NAMESPACE : byDefault, localName === "*" ? null : uris);
  }

  get isAny(): boolean {
    return this.localName === "*";
  }

  /** A bare `*` matches text and comments too. */
  matches(node: Node): boolean {
    if (!this.#uris && this.isAny) return true;
    if (node.localName !== this.localName && !this.isAny) return false;
    return (
      node.kind === (this.isAttribute ? "attribute" : "element") && (this.#uris?.includes(node.namespace.uri) ?? true)
    );
  }

  /** The nodes' children or attributes of this name. */
  select(nodes: readonly Node[]): Node[] {
    const found: Node[] = [];
    for (const node of nodes) {
      for (const each of this.isAttribute ? node.attributes : node.children) if (this.matches(each)) found.push(each);
    }
    return found;
  }

  /** The same at any depth, in the order of the text. */
  selectDescendants(nodes: readonly Node[]): Node[] {
    const found: Node[] = [];
    const search = (node: Node): void => {
      if (this.isAttribute) for (const attribute of node.attributes) if (this.matches(attribute)) found.push(attribute);
      for (const child of node.children) {
        if (!this.isAttribute && this.matches(child)) found.push(child);
        if (child.isElement) search(child);
      }
    };
    for (const node of nodes) search(node);
    return found;
  }

  create(value = ""): Node {
    return new Node(this.isAttribute ? "attribute" : "element", value, this.localName, this.namespace);
  }
}

export const ANY = /* @__PURE__ */ new Name("*", false, NO_NAMESPACE, null);

/** The index that a key stands for, or -1 if it is a name. */
export function indexFrom(key: unknown): number {
  if (typeof key === "number") return key >>> 0 === key ? key : -1;
  const text = stringOf(key);
  return text.charCodeAt(0) <= 57 && /^(0|[1-9]\d*)$/.test(text) ? Number(text) : -1;
}
