// ActionScript bytecode (ABC), with every index into a pool replaced by what it stands for.

/** `named` is a user's namespace or an interface's. `package` with an empty URI is also that of public members. */
export type NamespaceKind = "package" | "internal" | "protected" | "private" | "named";

export interface Namespace {
  kind: NamespaceKind;
  uri: string;
  /** The same for equal namespaces. A private one equals only itself. */
  key: string;
}

export interface Multiname {
  /** `*` for any name, and undefined if the name is on the stack. */
  name: string | undefined;
  /** Empty for any namespace, and undefined if the namespace is on the stack. */
  namespaces: readonly Namespace[] | undefined;
  /** Whether it was written with a set of namespaces to search, even a set of one. */
  isOpen: boolean;
  isAttribute: boolean;
  /** Of a `Vector.<T>`. */
  element?: Multiname;
}

export type Constant = undefined | null | boolean | number | string | Namespace;

export interface Parameter {
  name: string | undefined;
  type: Multiname;
  optional?: { value: Constant };
}

export interface Method {
  parameters: Parameter[];
  returns: Multiname;
  /** What the register after the parameters holds. */
  extra: "rest" | "arguments" | undefined;
  body: Body | undefined;
}

export interface Body {
  abc: Abc;
  registerCount: number;
  code: Uint8Array;
  handlers: Handler[];
  /** The variables that inner functions can see. */
  traits: Trait[];
}

export interface Handler {
  from: number;
  to: number;
  target: number;
  type: Multiname;
  variable: string | undefined;
}

export interface Metadata {
  name: string;
  entries: { key: string; value: string }[];
}

interface TraitBase {
  name: string;
  namespace: Namespace;
  metadata: Metadata[];
}

export interface SlotTrait extends TraitBase {
  kind: "var" | "const";
  /** 0 for the next free one. */
  slot: number;
  type: Multiname;
  initial?: { value: Constant };
}

export interface MethodTrait extends TraitBase {
  kind: "function" | "get" | "set";
  method: Method;
  isFinal: boolean;
  isOverride: boolean;
}

export interface ClassTrait extends TraitBase {
  kind: "class";
  slot: number;
  definition: AbcClass;
}

export type Trait = SlotTrait | MethodTrait | ClassTrait;

/** An instance, a class or a script: its members, and the method that sets them up. */
export interface Traits {
  initializer: Method;
  traits: Trait[];
}

export interface AbcClass {
  name: string;
  namespace: Namespace;
  base: Multiname;
  interfaces: Multiname[];
  isDynamic: boolean;
  isFinal: boolean;
  isInterface: boolean;
  instance: Traits;
  statics: Traits;
}

export interface Abc {
  ints: number[];
  uints: number[];
  doubles: number[];
  strings: string[];
  namespaces: Namespace[];
  multinames: Multiname[];
  methods: Method[];
  classes: AbcClass[];
  scripts: Traits[];
}
