import { nameClass } from "../as3/declarations.ts";
import { Namespace } from "../as3/Namespace.ts";
import { type int, stringOf, type Untyped } from "../as3/values.ts";
import { normalize, store } from "./changes.ts";
import { xmlError } from "./errors.ts";
import { indexFrom, Name } from "./Name.ts";
import { Node } from "./Node.ts";
import { parseNode } from "./parse.ts";
import { Selection } from "./Selection.ts";
import { DEFAULT_SETTINGS, settings } from "./settings.ts";
import { XMLList } from "./XMLList.ts";
import { XMLNodeMembers } from "./XMLNodeMembers.ts";
import { contentOf, XMLQueries } from "./XMLQueries.ts";

/** One element, attribute, text, comment or processing instruction. A node has only ever one such object. */
export class XML extends XMLNodeMembers {
  readonly #node: Node;

  /** Parses the value's text, or copies an XML. */
  constructor(value: Untyped = null) {
    super();
    if (value instanceof Node) this.#node = value;
    else this.#node = value instanceof XMLQueries ? toXML(value).#node.copy() : parseNode(stringOf(value ?? ""));
    this.#node.facade = this;
  }

  /** @internal The call without `new`, for code that holds the class in a variable. */
  static $convert(value: unknown): XML {
    return toXML(value);
  }

  static get ignoreComments(): boolean {
    return settings.ignoreComments;
  }

  static set ignoreComments(value: boolean) {
    settings.ignoreComments = value;
  }

  static get ignoreProcessingInstructions(): boolean {
    return settings.ignoreProcessingInstructions;
  }

  static set ignoreProcessingInstructions(value: boolean) {
    settings.ignoreProcessingInstructions = value;
  }

  static get ignoreWhitespace(): boolean {
    return settings.ignoreWhitespace;
  }

  static set ignoreWhitespace(value: boolean) {
    settings.ignoreWhitespace = value;
  }

  static get prettyPrinting(): boolean {
    return settings.prettyPrinting;
  }

  static set prettyPrinting(value: boolean) {
    settings.prettyPrinting = value;
  }

  static get prettyIndent(): int {
    return settings.prettyIndent;
  }

  static set prettyIndent(value: int) {
    settings.prettyIndent = value | 0;
  }

  static settings(): Untyped {
    return { ...settings };
  }

  static defaultSettings(): Untyped {
    return { ...DEFAULT_SETTINGS };
  }

  /** Takes the settings that the object has with the right type. With null, restores the defaults. */
  static setSettings(values: Untyped = null): void {
    for (const [name, byDefault] of Object.entries(DEFAULT_SETTINGS)) {
      const value = values === null ? byDefault : values[name];
      if (typeof value === typeof byDefault) Reflect.set(XML, name, value);
    }
  }

  contains(value: Untyped): boolean {
    return value instanceof XML && this.#node.equals(value.#node);
  }

  copy(): XML {
    return new XML(this);
  }

  normalize(): XML {
    normalize(this.#node.children);
    return this;
  }

  override valueOf(): XML {
    return this;
  }

  toJSON(_key: string = ""): Untyped {
    return "XML";
  }

  $set(key: unknown, value: unknown): void {
    if (indexFrom(key) >= 0) throw xmlError(1087);
    store(this.#node, Name.from(key), contentOf(value));
  }

  $equals(other: unknown): boolean {
    if (other instanceof XMLList) return other.$equals(this);
    if (other instanceof XML) {
      const nodes = [this.#node, other.#node];
      const isText = nodes.some((node) => node.isText || node.kind === "attribute");
      if (!isText || !nodes.every((node) => node.hasSimpleContent)) return this.#node.equals(other.#node);
    } else if (Object(other) === other && !(other instanceof Namespace)) return false;
    return this.toString() === stringOf(other);
  }

  /** @internal */
  $deleteAt(): void {}

  /** @internal */
  get $selection(): Selection {
    return new Selection([this.#node]);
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

export function facadeOf(node: Node): XML {
  return node.facade ?? new XML(node);
}

/** `XML(value)`, which makes no copy of an XML or of a list's only item. */
export function toXML(value: unknown = null): XML {
  if (!(value instanceof XMLQueries)) return new XML(value);
  if (value.length() !== 1) throw xmlError(1088, { hint: `A list of ${value.length()} items is not one XML.` });
  return value.$get(0);
}

nameClass(XML, "XML");
