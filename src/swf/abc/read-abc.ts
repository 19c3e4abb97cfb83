import { Reader } from "../Reader.ts";
import type {
  Abc,
  AbcClass,
  Constant,
  Metadata,
  Method,
  Multiname,
  Namespace,
  NamespaceKind,
  Parameter,
  Trait,
} from "./types.ts";

const MAJOR_VERSION = 46;
const MAX_VECTOR_NESTING = 32;

const NAMESPACE_KINDS: Record<number, NamespaceKind | undefined> = {
  5: "private",
  8: "named",
  22: "package",
  23: "internal",
  24: "protected",
  25: "named",
  26: "protected",
};

type Part = "pool" | "stack" | "set";

const MULTINAME_KINDS: Record<number, [namespace: Part, name: Part, isAttribute: boolean] | undefined> = {
  7: ["pool", "pool", false],
  13: ["pool", "pool", true],
  15: ["stack", "pool", false],
  16: ["stack", "pool", true],
  17: ["stack", "stack", false],
  18: ["stack", "stack", true],
  9: ["set", "pool", false],
  14: ["set", "pool", true],
  27: ["set", "stack", false],
  28: ["set", "stack", true],
};
const TYPE_NAME = 29;

const TRAIT_KINDS = ["var", "function", "get", "set", "class", undefined, "const"] as const;
const METHOD = { arguments: 0x01, rest: 0x04, optional: 0x08, names: 0x80 };
const CLASS = { sealed: 0x01, final: 0x02, interface: 0x04, protected: 0x08 };
const TRAIT = { final: 0x10, override: 0x20, metadata: 0x40 };

const ANY_NAME: Multiname = { name: "*", namespaces: [], isOpen: false, isAttribute: false };

/** `id` sets this block's private namespaces apart from those of the file's other blocks. */
export function readAbc(bytes: Uint8Array, id: number): Abc {
  return new AbcReader(bytes, id).read();
}

class AbcReader extends Reader {
  readonly #id: number;
  readonly #abc: Abc = {
    ints: [0],
    uints: [0],
    doubles: [Number.NaN],
    strings: [""],
    namespaces: [{ kind: "named", uri: "*", key: "*" }],
    multinames: [ANY_NAME],
    methods: [],
    classes: [],
    scripts: [],
  };
  #metadata: Metadata[] = [];

  constructor(bytes: Uint8Array, id: number) {
    super(bytes, "the bytecode");
    this.#id = id;
  }

  read(): Abc {
    const abc = this.#abc;
    const [minor, major] = [this.u16(), this.u16()];
    if (major !== MAJOR_VERSION) this.fail(`its version is ${major}.${minor}, and it may be encrypted`);
    this.#pool(abc.ints, () => this.varint() | 0);
    this.#pool(abc.uints, () => this.varint());
    this.#pool(abc.doubles, () => this.f64());
    this.#pool(abc.strings, () => this.string(this.varint()));
    this.#pool(abc.namespaces, () => this.#namespace());
    this.#multinames(this.#pool([[]], () => this.#list(() => this.#from(abc.namespaces))));
    abc.methods = this.#list(() => this.#method());
    this.#metadata = this.#list(() => this.#metadataTag());
    abc.classes = this.#list(() => this.#class());
    for (const definition of abc.classes) definition.statics = this.#traitsWithInitializer();
    abc.scripts = this.#list(() => this.#traitsWithInitializer(abc.classes));
    this.#list(() => this.#body());
    return abc;
  }

  /** Every item takes at least a byte, so a false count fails at the end of the input, having cost little. */
  #list<T>(read: () => T, count = this.varint()): T[] {
    const items: T[] = [];
    while (items.length < count) items.push(read());
    return items;
  }

  /** A pool's first entry is not stored. */
  #pool<T>(pool: T[], read: () => T): T[] {
    for (const count = this.varint(); pool.length < count; ) pool.push(read());
    return pool;
  }

  #from<T>(pool: readonly T[], index = this.varint()): T {
    return pool[index] ?? this.fail(`it refers to entry ${index} of a table of ${pool.length}`);
  }

  #namespace(): Namespace {
    const kind = NAMESPACE_KINDS[this.u8()] ?? this.fail("a namespace is of no known kind");
    const uri = this.#from(this.#abc.strings);
    if (kind === "private") return { kind, uri, key: `${this.#id} ${this.#abc.namespaces.length}` };
    // To the player a package is a namespace like any user's, and mxmlc writes an import in a function as one of those.
    return { kind, uri, key: `${kind === "named" ? "package" : kind} ${uri}` };
  }

  #multinames(sets: readonly Namespace[][]): void {
    const { multinames, namespaces, strings } = this.#abc;
    // A Vector's type may refer to names that come after it.
    const vectors: { vector: Multiname; element: number }[] = [];
    this.#pool(multinames, (): Multiname => {
      const kind = this.u8();
      if (kind === TYPE_NAME) {
        this.varint();
        const [element = 0] = this.#list(() => this.varint());
        vectors.push({ vector: { ...ANY_NAME, name: "Vector" }, element });
        return vectors[vectors.length - 1].vector;
      }
      const [space, name, isAttribute] = MULTINAME_KINDS[kind] ?? this.fail("a name is of no known kind");
      const only = space === "pool" ? this.varint() : 0;
      const index = name === "pool" ? this.varint() : undefined;
      const fixed = space === "set" ? this.#from(sets) : only === 0 ? [] : [this.#from(namespaces, only)];
      return {
        name: index === undefined ? undefined : index === 0 ? "*" : this.#from(strings, index),
        namespaces: space === "stack" ? undefined : fixed,
        isOpen: space === "set",
        isAttribute,
      };
    });
    for (const { vector, element } of vectors) vector.element = this.#from(multinames, element);
    for (const { vector } of vectors) {
      for (let inner = vector, depth = 0; inner.element; inner = inner.element) {
        if (++depth > MAX_VECTOR_NESTING) this.fail(`a Vector's type nests more than ${MAX_VECTOR_NESTING} deep`);
      }
    }
  }

  #constant(index: number): Constant {
    const { strings, ints, uints, doubles, namespaces } = this.#abc;
    const kind = this.u8();
    if (NAMESPACE_KINDS[kind]) return this.#from(namespaces, index);
    switch (kind) {
      case 0:
        return undefined;
      case 1:
        return this.#from(strings, index);
      case 3:
        return this.#from(ints, index);
      case 4:
        return this.#from(uints, index);
      case 6:
        return this.#from(doubles, index);
      case 10:
      case 11:
        return kind === 11;
      case 12:
        return null;
      default:
        return this.fail("a constant is of no known kind");
    }
  }

  #method(): Method {
    const { multinames, strings } = this.#abc;
    const count = this.varint();
    const returns = this.#from(multinames);
    const parameters = this.#list((): Parameter => ({ name: undefined, type: this.#from(multinames) }), count);
    this.varint();
    const flags = this.u8();
    if (flags & METHOD.optional) {
      const values = this.#list(() => ({ value: this.#constant(this.varint()) }));
      for (const [at, value] of values.entries()) this.#from(parameters, count - values.length + at).optional = value;
    }
    // The player never looks these names up, and optimizers leave them pointing anywhere.
    if (flags & METHOD.names) for (const parameter of parameters) parameter.name = strings[this.varint()];
    const extra = flags & METHOD.rest ? "rest" : flags & METHOD.arguments ? "arguments" : undefined;
    return { parameters, returns, extra, body: undefined };
  }

  #metadataTag(): Metadata {
    const text = (): string => this.#from(this.#abc.strings);
    const name = text();
    // Adobe's overview gives pairs, but files have all the keys and then all the values.
    return { name, entries: this.#list(text).map((key) => ({ key, value: text() })) };
  }

  #qualifiedName(): { name: string; namespace: Namespace } {
    const { name, namespaces } = this.#from(this.#abc.multinames);
    if (name === undefined || !namespaces?.length) this.fail("a definition has no name");
    return { name, namespace: namespaces[0] };
  }

  #class(): AbcClass {
    const { multinames } = this.#abc;
    const name = this.#qualifiedName();
    const base = this.#from(multinames);
    const flags = this.u8();
    if (flags & CLASS.protected) this.varint();
    const interfaces = this.#list(() => this.#from(multinames));
    const instance = this.#traitsWithInitializer();
    return {
      ...name,
      base,
      interfaces,
      isDynamic: !(flags & CLASS.sealed),
      isFinal: !!(flags & CLASS.final),
      isInterface: !!(flags & CLASS.interface),
      instance,
      statics: instance,
    };
  }

  /** Only a script can hold classes. */
  #traitsWithInitializer(classes: readonly AbcClass[] = []): AbcClass["instance"] {
    return { initializer: this.#from(this.#abc.methods), traits: this.#list(() => this.#trait(classes)) };
  }

  #trait(classes: readonly AbcClass[]): Trait {
    const { name, namespace } = this.#qualifiedName();
    const flags = this.u8();
    const kind = TRAIT_KINDS[flags & 0x0f] ?? this.fail("a member is of no known kind");
    const slot = this.varint();
    let trait: Trait;
    if (kind === "class") trait = { kind, name, namespace, metadata: [], slot, definition: this.#from(classes) };
    else if (kind === "var" || kind === "const") {
      const type = this.#from(this.#abc.multinames);
      const index = this.varint();
      const initial = index === 0 ? undefined : { value: this.#constant(index) };
      trait = { kind, name, namespace, metadata: [], slot, type, initial };
    } else {
      const [isFinal, isOverride] = [!!(flags & TRAIT.final), !!(flags & TRAIT.override)];
      trait = { kind, name, namespace, metadata: [], method: this.#from(this.#abc.methods), isFinal, isOverride };
    }
    if (flags & TRAIT.metadata) trait.metadata = this.#list(() => this.#from(this.#metadata));
    return trait;
  }

  #body(): void {
    const abc = this.#abc;
    const method = this.#from(abc.methods);
    const [, registerCount] = this.#list(() => this.varint(), 4);
    const code = this.bytes(this.varint());
    const handlers = this.#list(() => ({
      from: this.varint(),
      to: this.varint(),
      target: this.varint(),
      type: this.#from(abc.multinames),
      variable: this.#from(abc.multinames).name,
    }));
    method.body = { abc, registerCount, code, handlers, traits: this.#list(() => this.#trait([])) };
  }
}
