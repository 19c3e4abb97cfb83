import { nameClass } from "./declarations.ts";
import { errorsFrom } from "./errors.ts";
import { QName } from "./QName.ts";
import { stringOf, type Untyped } from "./values.ts";

const namespaceError = /* @__PURE__ */ errorsFrom({ 1098: [TypeError, "Illegal prefix %1 for no namespace."] });

/** Whether the value's text may name an element, an attribute or a prefix. A colon is no part of a name. */
export function isXMLName(name: unknown = undefined): boolean {
  return name !== null && name !== undefined && /^[\p{L}_][\p{L}\p{M}\p{Nd}._·-]*$/u.test(stringOf(name));
}

function uriOf(value: unknown): string {
  // `AS3` is made as this module loads, which may be before QName has.
  if (typeof value === "string") return value;
  return (value instanceof QName ? value.uri : null) ?? stringOf(value);
}

/** A namespace of members or of XML names. Two are equal when their URIs are. */
export class Namespace {
  readonly #prefix: string | undefined;
  readonly #uri: string;

  /** `new Namespace(uri)` or `new Namespace(prefix, uri)`. */
  constructor(...args: Untyped[]) {
    this.#uri = args.length === 0 ? "" : uriOf(args[args.length > 1 ? 1 : 0]);
    if (args.length > 1) {
      const prefix = stringOf(args[0]);
      if (prefix && !this.#uri) throw namespaceError(1098, { args: [prefix] });
      this.#prefix = !prefix || isXMLName(args[0]) ? prefix : undefined;
    } else if (args[0] instanceof Namespace) this.#prefix = args[0].#prefix;
    else this.#prefix = this.#uri ? undefined : "";
  }

  /** @internal The call without `new`, for code that holds the class in a variable. */
  static $convert(...args: unknown[]): Namespace {
    return toNamespace(...args);
  }

  /** A String, or undefined if none was chosen. */
  get prefix(): Untyped {
    return this.#prefix;
  }

  get uri(): string {
    return this.#uri;
  }

  toString(): string {
    return this.#uri;
  }

  valueOf(): string {
    return this.#uri;
  }

  /** @internal `this == other`. */
  $equals(other: unknown): boolean {
    return this.#uri === (other instanceof Namespace ? other.#uri : other);
  }
}

/** The namespace of the built-in classes' methods. */
export const AS3_URI = "http://adobe.com/AS3/2006/builtin";
export const AS3 = /* @__PURE__ */ new Namespace(AS3_URI);

/** `Namespace(...args)`, called without `new`. */
export function toNamespace(...args: unknown[]): Namespace {
  return args.length === 1 && args[0] instanceof Namespace ? args[0] : new Namespace(...args);
}

let currentDefault: Namespace | undefined;

/** The namespace of XML names that give none. */
export function defaultNamespace(): Namespace {
  currentDefault ??= new Namespace();
  return currentDefault;
}

/** `default xml namespace = namespace`. Returns the previous one, to be put back when the function ends. */
export function setDefaultNamespace(namespace: unknown): Namespace {
  const previous = defaultNamespace();
  currentDefault = toNamespace(namespace);
  return previous;
}

nameClass(Namespace, "Namespace");
