import type { AbcClass, ClassTrait, Multiname, Namespace, SlotTrait, Trait } from "../swf/abc/types.ts";
import { type Library, PUBLIC, qualifiedName } from "./Library.ts";
import {
  ANY,
  BUILT_IN_TYPES,
  CLASS,
  FUNCTION,
  INT,
  isNullable,
  isNumeric,
  type KnownEntry,
  type KnownTable,
  NATURAL,
  NULL,
  NUMBER,
  OBJECT,
  type Type,
  UINT,
  UNSET,
  VOID,
} from "./types.ts";

export interface Member {
  /** What reading it gives. */
  type: Type;
  /** What a value is converted to when it is stored, if that is certain. */
  stores?: Type;
  returns?: Type;
  parameters?: readonly Type[];
}

export const AS3_URI = "http://adobe.com/AS3/2006/builtin";
const MAX_ANCESTORS = 256;

export function cached<K, V>(
  map: Pick<Map<K, V>, "get"> & { set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

/** The variables and classes among some traits, by the number that `getslot` knows them by. */
export function numberSlots(traits: readonly Trait[], inherited = 0): Map<number, SlotTrait | ClassTrait> {
  const slots = new Map<number, SlotTrait | ClassTrait>();
  const stored = traits.filter((trait) => "slot" in trait);
  let last = stored.reduce((highest, { slot }) => Math.max(highest, slot), inherited);
  for (const trait of stored) slots.set(trait.slot || ++last, trait);
  return slots;
}

/** Knows the types of members, which bytecode does not repeat where it uses them. What it does not know is `*`. */
export class TypeSystem {
  readonly #library: Library;
  readonly #known: KnownTable;
  readonly #byName: Map<Multiname, Type> = new Map();
  readonly #byKey: Map<string, Type> = new Map(BUILT_IN_TYPES.map((type) => [`package  ${type.name.name}`, type]));
  readonly #vectors: Map<Type, Type> = new Map();
  readonly #classes: Map<Type, Type> = new Map();
  readonly #ancestors: Map<Type, Type[]> = new Map();
  readonly #members: Map<Type, Map<Multiname, Member | null>> = new Map();
  readonly #traits: Map<readonly Trait[], Map<string, Trait[]>> = new Map();
  readonly #slots: Map<readonly Trait[], Map<number, Trait>> = new Map();

  constructor(library: Library, known: KnownTable) {
    this.#library = library;
    this.#known = known;
  }

  of(name: Multiname): Type {
    return cached(this.#byName, name, () => {
      if (name.element) return this.vectorOf(this.of(name.element));
      if (name.name === "*" || name.name === undefined || !name.namespaces?.length) return ANY;
      const trait = this.#library.find(name)?.trait;
      const namespace = trait?.namespace ?? this.knownPackage(name);
      const exact = namespace ? qualifiedName({ name: name.name, namespace }) : name;
      return cached(this.#byKey, `${exact.namespaces?.map(({ key }) => key)} ${name.name}`, () => ({
        name: exact,
        definition: trait?.kind === "class" ? trait.definition : undefined,
        known: !trait && namespace ? this.known(name.name as string) : undefined,
      }));
    });
  }

  ofClass(definition: AbcClass): Type {
    return cached(this.#byKey, `${definition.namespace.key} ${definition.name}`, () => ({
      name: qualifiedName(definition),
      definition,
    }));
  }

  vectorOf(element: Type): Type {
    return cached(this.#vectors, element, () => ({ name: { ...ANY.name, name: "Vector" }, element }));
  }

  classOf(instance: Type): Type {
    return cached(this.#classes, instance, () => ({ name: CLASS.name, instance }));
  }

  known(name: string): KnownEntry | undefined {
    return Object.hasOwn(this.#known, name) ? this.#known[name] : undefined;
  }

  /** The package in which a name is one of Flash's own. */
  knownPackage({ name = "", namespaces }: Multiname): Namespace | undefined {
    const isBuiltIn = BUILT_IN_TYPES.some((type) => type.name.name === name);
    const wanted = isBuiltIn ? "" : this.known(name)?.packageName;
    const key = `package ${wanted}`;
    return wanted !== undefined && namespaces?.some((open) => open.key === key)
      ? { kind: "package", uri: wanted, key }
      : undefined;
  }

  /** The type itself, then its base classes, then its interfaces, as far as they are known. */
  ancestors(type: Type): readonly Type[] {
    return cached(this.#ancestors, type, () => {
      const found = new Set([type]);
      const add = (other: Type): unknown => other !== ANY && found.size < MAX_ANCESTORS && found.add(other);
      for (const { definition, known } of found) {
        if (definition) add(this.of(definition.base));
        else if (known?.base) add(this.#parse(known.base));
      }
      for (const { definition, known } of found) {
        for (const name of definition?.interfaces ?? []) add(this.of(name));
        for (const name of known?.interfaces ?? []) add(this.#parse(name));
      }
      return [...found];
    });
  }

  /** Whether converting from one type to the other leaves every value as it is. */
  fits(from: Type, to: Type): boolean {
    if (from === to || to === ANY) return true;
    if (from === ANY || from === UNSET || to === NULL || to === UNSET) return false;
    if (from === NULL) return isNullable(to);
    if (to === OBJECT) return true;
    if (isNumeric(from)) return to === NUMBER || (from === NATURAL && (to === INT || to === UINT));
    return from.instance ? to === CLASS : this.ancestors(from).includes(to);
  }

  /** The narrowest type that both fit. */
  join(a: Type, b: Type): Type {
    if (a === UNSET || b === UNSET) return a === UNSET ? b : a;
    if (this.fits(b, a)) return a;
    if (this.fits(a, b)) return b;
    if (isNumeric(a) && isNumeric(b)) return NUMBER;
    if (a.instance && b.instance) return CLASS;
    return this.ancestors(a).find((base) => base !== OBJECT && this.fits(b, base)) ?? ANY;
  }

  member(type: Type, name: Multiname): Member | undefined {
    if (name.name === undefined || name.isAttribute) return undefined;
    const members = cached(this.#members, type, () => new Map());
    return cached(members, name, () => this.#findMember(type, name) ?? null) ?? undefined;
  }

  #findMember(type: Type, name: Multiname): Member | undefined {
    const side = type.instance ? "statics" : "instance";
    let member: Member | undefined;
    for (const owner of type.instance ? [type.instance] : this.ancestors(type)) {
      const found = owner.definition
        ? this.#declared(owner.definition[side].traits, name)
        : this.#described(owner, side === "statics" ? "statics" : "members", name);
      // A class may have one half of a property and inherit the other.
      if (found && member) return { ...found, type: member.stores ? found.type : member.type };
      member ??= found;
      if (member && member.type !== ANY) break;
    }
    return member;
  }

  /** What a bare name stands for, where no variable has it. */
  lexical(name: Multiname, owner: AbcClass | undefined, isStatic: boolean): Member | undefined {
    if (name.element) return { type: this.classOf(this.of(name)) };
    return (owner && this.inScope(name, owner, isStatic)) ?? this.#global(name);
  }

  inScope(name: Multiname, owner: AbcClass, isStatic: boolean): Member | undefined {
    const type = this.ofClass(owner);
    let member = isStatic ? undefined : this.member(type, name);
    for (const base of this.ancestors(type)) member ??= this.member(this.classOf(base), name);
    return member;
  }

  /** Whether a member of a method's `this` has the name of a top-level definition. */
  hidesGlobal(name: Multiname, owner: AbcClass, isStatic: boolean): boolean {
    const type = this.ofClass(owner);
    return !!this.#global(name) && !!this.member(isStatic ? this.classOf(type) : type, name);
  }

  slotsOf(traits: readonly Trait[]): ReadonlyMap<number, Trait> {
    return cached(this.#slots, traits, () => numberSlots(traits));
  }

  /** The variable that `getslot` reads. Numbers that are left to the player follow on from the base class's. */
  slot(type: Type, index: number): Trait | undefined {
    if (type.instance)
      return type.instance.definition && this.slotsOf(type.instance.definition.statics.traits).get(index);
    let inherited = 0;
    for (const { definition } of this.ancestors(type).toReversed()) {
      const slots = numberSlots(definition?.instance.traits ?? [], inherited);
      if (slots.has(index)) return slots.get(index);
      for (const number of slots.keys()) inherited = Math.max(inherited, number);
    }
    return undefined;
  }

  #global(name: Multiname): Member | undefined {
    const definition = this.#library.find(name);
    if (definition) return this.#declared(definition.script.traits, name);
    if (!this.knownPackage(name)) return undefined;
    const known = this.known(name.name as string);
    if (known?.kind === "function") return this.#fromDescription(known.signature ?? "()*", ANY);
    return known?.kind === "variable" || known?.kind === "namespace"
      ? undefined
      : { type: this.classOf(this.of(name)) };
  }

  #declared(traits: readonly Trait[], { name = "", namespaces }: Multiname): Member | undefined {
    const byName = cached(this.#traits, traits, () => {
      const map = new Map<string, Trait[]>();
      for (const trait of traits) cached(map, trait.name, () => []).push(trait);
      return map;
    });
    let member: Member | undefined;
    for (const trait of byName.get(name) ?? []) {
      const { key, kind } = trait.namespace;
      if (!namespaces?.some((open) => open.key === key || (kind === "protected" && open.kind === kind))) continue;
      if (trait.kind === "class") return { type: this.classOf(this.ofClass(trait.definition)) };
      if ("type" in trait) return { type: this.of(trait.type), stores: this.of(trait.type) };
      const returns = this.of(trait.method.returns);
      const parameters = trait.method.parameters.map(({ type }) => this.of(type));
      if (trait.kind === "function") return { type: FUNCTION, returns, parameters };
      member ??= { type: ANY };
      if (trait.kind === "set") member.stores = parameters[0];
      else if (returns !== VOID) member.type = returns;
    }
    return member;
  }

  #described(owner: Type, side: "members" | "statics", { name = "", namespaces }: Multiname): Member | undefined {
    const isTopLevel = owner.element || BUILT_IN_TYPES.includes(owner);
    const table = (isTopLevel ? this.known(owner.name.name as string) : owner.known)?.[side];
    if (!table || !Object.hasOwn(table, name)) return undefined;
    const isVisible = ({ key, kind }: Namespace): boolean => key === PUBLIC.key || kind === "named";
    return namespaces?.some(isVisible) ? this.#fromDescription(table[name], owner) : undefined;
  }

  #fromDescription(description: string, owner: Type): Member {
    const returns = description.split(")")[1];
    // Unless it is called, `xml.name` is a child, whatever methods XML has.
    const isXml = owner.name.name === "XML" || owner.name.name === "XMLList";
    if (returns) return { type: isXml ? ANY : FUNCTION, returns: this.#parse(returns, owner) };
    const [kind, text] = description.split(" ");
    const type = kind === "set" ? ANY : this.#parse(text ?? "*", owner);
    return {
      type,
      stores: kind === "var" || description.endsWith(`set ${text}`) ? this.#parse(text, owner) : undefined,
    };
  }

  #parse(text: string, owner: Type = ANY): Type {
    if (text.endsWith("[]")) return this.vectorOf(this.#parse(text.slice(0, -2), owner));
    if (text === "index") return NATURAL;
    if (text === "Self") return owner;
    if (text === "T") return owner.element ?? ANY;
    const uri = this.known(text)?.packageName;
    if (uri === undefined) return this.#byKey.get(`package  ${text}`) ?? ANY;
    const namespace: Namespace = { kind: "package", uri, key: `package ${uri}` };
    return this.#byKey.get(`${namespace.key} ${text}`) ?? this.of(qualifiedName({ name: text, namespace }));
  }
}
