import { defaultNamespace, Namespace } from "../as3/Namespace.ts";
import { decodeEntities, trim } from "./characters.ts";
import { xmlError } from "./errors.ts";
import { type Attribute, type MarkupHandler, MarkupReader } from "./MarkupReader.ts";
import { NO_NAMESPACE, Node } from "./Node.ts";
import { settings } from "./settings.ts";

/** The namespace of each prefix. An inner scope inherits from the outer one. */
type Scope = Record<string, Namespace | undefined>;

const DECLARES = /^xmlns(:|$)/i;

/** A name as the text spells it. All its nodes share its strings, which saves memory and makes them quick to compare. */
interface Spelling {
  /** Null if it has no colon. */
  readonly prefix: string | null;
  readonly localName: string;
  /** Whether an attribute of this name declares a namespace. */
  readonly declares: boolean;
}

class TreeBuilder implements MarkupHandler {
  readonly top = new Node("element");
  readonly #reader: MarkupReader;
  #current = this.top;
  readonly #outerScopes: Scope[] = [];
  #scope: Scope = Object.assign(Object.create(null), {
    "": new Namespace("", defaultNamespace().uri),
    xml: new Namespace("", "http://www.w3.org/XML/1998/namespace"),
  });
  /** The last element to have each attribute. */
  readonly #owners = new Map<string, Node>();
  readonly #spellings = new Map<string, Spelling>();

  constructor(reader: MarkupReader) {
    this.#reader = reader;
  }

  open(name: string, attributes: Attribute[]): void {
    const declares = ([name]: Attribute): boolean => this.#spelling(name).declares;
    const isPlain = !attributes.some(declares);
    const declarations = isPlain ? null : attributes.filter(declares).flatMap((each) => this.#declared(each));
    this.#outerScopes.push(this.#scope);
    if (declarations) {
      this.#scope = Object.create(this.#scope);
      for (const namespace of declarations) this.#scope[namespace.prefix] = namespace;
    }

    const element = this.#named("element", name, "");
    if (declarations) element.declarations = declarations;
    const proper = isPlain ? attributes : attributes.filter((each) => !declares(each));
    if (proper.length > 0) element.setAttributes(proper.map((attribute) => this.#attribute(element, attribute)));
    this.#current.push(element);
    this.#current = element;
  }

  close(): void {
    this.#current = this.#current.parent as Node;
    this.#scope = this.#outerScopes.pop() as Scope;
  }

  text(raw: string): void {
    if (!settings.ignoreWhitespace) this.#current.push(new Node("text", decodeEntities(raw)));
    else if (trim(raw)) this.#current.push(new Node("text", trim(decodeEntities(raw))));
  }

  cdata(text: string): void {
    this.#current.push(new Node("cdata", text));
  }

  comment(text: string): void {
    if (!settings.ignoreComments) this.#current.push(new Node("comment", text));
  }

  instruction(text: string): void {
    if (settings.ignoreProcessingInstructions) return;
    const [start, name] = /^([^ ]*)\s*/.exec(text) as string[];
    this.#current.push(new Node("processing-instruction", text.slice(start.length), name));
  }

  #declared([name, uri]: Attribute): Namespace[] {
    if (name.endsWith(":")) throw this.#reader.error(1084, [name]);
    const prefix = name.slice("xmlns:".length);
    return prefix && !uri ? [] : [new Namespace(prefix, uri)];
  }

  #attribute(element: Node, [name, value]: Attribute): Node {
    const attribute = this.#named("attribute", name, value);
    const key = attribute.namespace.uri ? `${attribute.namespace.uri} ${attribute.localName}` : attribute.localName;
    if (this.#owners.get(key) === element) throw this.#reader.error(1104, [attribute.localName, element.localName]);
    this.#owners.set(key, element);
    return attribute;
  }

  #spelling(name: string): Spelling {
    let spelling = this.#spellings.get(name);
    if (!spelling) {
      const colon = name.indexOf(":");
      const prefix = colon < 0 ? null : name.slice(0, colon);
      spelling = { prefix, localName: name.slice(colon + 1), declares: DECLARES.test(name) };
      this.#spellings.set(name, spelling);
    }
    return spelling;
  }

  #named(kind: "element" | "attribute", name: string, value: string): Node {
    const { prefix, localName } = this.#spelling(name);
    if (prefix === null) return new Node(kind, value, localName, kind === "element" ? this.#scope[""] : NO_NAMESPACE);
    if (prefix === "") throw this.#reader.error(1084, [name]);
    const namespace = this.#scope[prefix];
    if (!namespace) throw this.#reader.error(1083, [prefix, localName]);
    return new Node(kind, value, localName, namespace);
  }
}

/** The nodes at the top of the text, which have no parent. */
export function parseNodes(text: string): Node[] {
  const reader = new MarkupReader(text);
  const builder = new TreeBuilder(reader);
  reader.read(builder);
  for (const node of builder.top.children) node.parent = null;
  return [...builder.top.children];
}

/** The text's only node, or else its only element if there is no other content. */
export function parseNode(text: string): Node {
  const nodes = parseNodes(text);
  if (nodes.length <= 1) return nodes[0] ?? new Node("text");
  const content = nodes.filter((node) => node.isElement || (node.kind === "text" && trim(node.value)));
  if (content.length === 1 && content[0].isElement) return content[0];
  const found = content
    .slice(0, 3)
    .map((node) => (node.isElement ? `<${node.localName}>` : `"${node.value.slice(0, 40)}"`));
  throw xmlError(1088, { hint: `XML needs one root element, but the top level has ${found.join(", ") || "none"}.` });
}
