import { nameClass } from "./declarations.ts";
import { defaultNamespace, type Namespace, toNamespace } from "./Namespace.ts";
import { stringOf, type Untyped } from "./values.ts";

/** A name in a namespace. A null `uri` stands for any namespace, and the name `*` for any name. */
export class QName {
  readonly #localName: string;
  /** @internal Null for any namespace. */
  readonly $namespace: Namespace | null;
  /** @internal Whether it was written with `@`. */
  $isAttribute = false;
  /** @internal For a name written with no namespace: the open ones, in which it matches too. */
  $openNamespaces: readonly Namespace[] | null = null;

  /** `new QName(name)` or `new QName(namespace, name)`. */
  constructor(...args: Untyped[]) {
    const [namespace, name] = args.length > 1 ? args : [undefined, args[0]];
    this.#localName = name instanceof QName ? name.#localName : name === undefined ? "" : stringOf(name);
    if (namespace !== undefined) this.$namespace = namespace === null ? null : toNamespace(namespace);
    else if (name instanceof QName) {
      this.$namespace = name.$namespace;
      this.$isAttribute = name.$isAttribute;
      this.$openNamespaces = name.$openNamespaces;
    } else this.$namespace = this.#localName === "*" ? null : defaultNamespace();
  }

  /** @internal The call without `new`, for code that holds the class in a variable. */
  static $convert(...args: unknown[]): QName {
    return toQName(...args);
  }

  get localName(): string {
    return this.#localName;
  }

  get uri(): string {
    return this.$namespace?.uri ?? (null as never);
  }

  toString(): string {
    return this.uri === "" ? this.#localName : `${this.uri ?? "*"}::${this.#localName}`;
  }

  valueOf(): QName {
    return this;
  }

  /** @internal `this == other`. */
  $equals(other: unknown): boolean {
    if (other instanceof QName) return this.uri === other.uri && this.#localName === other.#localName;
    return this.toString() === other;
  }
}

/** `QName(...args)`, called without `new`. */
export function toQName(...args: unknown[]): QName {
  return args.length === 1 && args[0] instanceof QName ? args[0] : new QName(...args);
}

/** The key for `@name` or `@[name]`, where the name is a String or a QName. */
export function attributeName(name: unknown): QName {
  const attribute = name instanceof QName || name === "*" ? new QName(name) : inNamespaces(stringOf(name), []);
  attribute.$isAttribute = true;
  return attribute;
}

/** The key for a name written under `use namespace`: it matches as a plain name does, and in each of the namespaces. */
export function inNamespaces(name: string, namespaces: readonly Namespace[]): QName {
  const open = new QName(name === "*" ? null : "", name);
  open.$openNamespaces = namespaces;
  return open;
}

nameClass(QName, "QName");
