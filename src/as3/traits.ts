import { ACCESSORS, type Accessor } from "./accessors.ts";
import { type Calling, callingBy } from "./bind.ts";
import { type Converter, converterTo } from "./casts.ts";
import {
  type Class,
  type Description,
  declarationOf,
  isClass,
  lineageOf,
  type Members,
  qualifiedName,
} from "./declarations.ts";
import { FLASH_CLASSES } from "./generated/flash-classes.ts";
import { type MemberNotes, readMember } from "./notation.ts";
import type { Callback, Untyped } from "./values.ts";
import { isVector } from "./vector-mark.ts";

/** A member that a class declares. */
export interface Trait extends MemberNotes {
  name: string;
  /** Its name in JavaScript. */
  property: string;
  /** `public`, `private`, `protected`, `internal` or a URI. */
  namespace: string;
  owner: Class;
  calling?: Calling;
  /** For what is stored in it. */
  convert?: Converter;
  /** Found on the first store. */
  setter?: Callback | null;
  /** For a built-in class's property that JavaScript lacks or has differently. */
  accessor?: Accessor;
}

/** The program's own description of a class, or the one that comes with Molehill. */
export function descriptionOf(type: Class): Description | undefined {
  const declaration = declarationOf(type);
  const ours = declaration && FLASH_CLASSES[declaration.name];
  return ours ? { ...ours, ...declaration?.description } : declaration?.description;
}

const packageOf = (from: Class): string =>
  typeof from === "string" ? from : qualifiedName(from).replace(/(^|::)[^:]*$/, "");

/**
 * Whether code in the class `from`, or in a package of that name, sees a member. The porter names none where a fixed name could mean nothing
 * private, and a working program then names only those of the other members that it can see.
 */
function isVisible({ namespace, owner }: Trait, from: Class): boolean {
  switch (namespace) {
    case "public":
      return true;
    case "private":
      return from === owner;
    case "protected":
      return lineageOf(from).includes(owner) || lineageOf(owner).includes(from);
    case "internal":
      return from === undefined || packageOf(from) === packageOf(owner);
    default:
      return typeof from !== "function" || !!declarationOf(from)?.description?.uses?.includes(namespace);
  }
}

/** The members that share a name, and what that name meant to the last class that asked. */
class Namesakes {
  readonly all: Trait[] = [];
  #asker: Class = Namesakes;
  #read: Trait | undefined;
  #written: Trait | undefined;

  find(from: Class, half: Half): Trait | undefined {
    const { all } = this;
    if (all.length === 1 && all[0].namespace === "public") return all[0];
    if (from !== this.#asker) {
      const visible = all.filter((trait) => isVisible(trait, from));
      this.#asker = from;
      this.#read = choose(visible, "reads");
      this.#written = choose(visible, "writes");
    }
    return half === "reads" ? this.#read : this.#written;
  }
}

export type Half = "reads" | "writes";

function choose(visible: Trait[], half: Half): Trait | undefined {
  const able = visible.filter((trait) => trait[half]);
  const first = (wanted: string): Trait | undefined => able.find(({ namespace }) => namespace === wanted);
  return first("private") ?? first("public") ?? able[0] ?? visible[0];
}

/** With every field, in one order: V8 reads objects of one shape several times as fast. */
function newTrait(given: Trait): Trait {
  const { kind, reads, writes, signature, alias, name, property, namespace, owner, calling, convert, accessor } = given;
  const setter = undefined;
  return {
    kind,
    reads,
    writes,
    signature,
    alias,
    name,
    property,
    namespace,
    owner,
    calling,
    convert,
    accessor,
    setter,
  };
}

/** All that is declared for a class's instances, inherited members included, or for the class itself. */
export class Traits {
  readonly name: string;
  readonly isDynamic: boolean;
  /** A subclass's come first. */
  readonly all: Trait[] = [];
  readonly #byName: Map<string, Namesakes> = new Map();
  /** The names that JavaScript has a use for, and that a new property must keep clear of. */
  readonly #taken: Set<string> = new Set(["__proto__"]);

  constructor(name: string, isDynamic: boolean) {
    this.name = name;
    this.isDynamic = isDynamic;
  }

  /** The member that code in the class `from` reads, or writes, by a plain name. */
  find(name: string, from?: Class, half: Half = "reads"): Trait | undefined {
    return this.#byName.get(name)?.find(from, half);
  }

  findIn(namespace: string, name: string): Trait | undefined {
    return this.#byName.get(name)?.all.find((trait) => trait.namespace === namespace);
  }

  /** The JavaScript name under which an undeclared property is kept. */
  propertyFor(name: string): string {
    return this.#taken.has(name) ? `\0${name}` : name;
  }

  /** The other way round; nothing for what is no undeclared property. */
  nameOf(property: string): string | undefined {
    return this.#taken.has(property) ? undefined : property[0] === "\0" ? property.slice(1) : property;
  }

  reserve(...properties: string[]): void {
    for (const property of properties) this.#taken.add(property);
  }

  /** Adds what `owner` declares, below what its subclasses do. */
  declare(owner: Class, members: Description["members"] = {}): void {
    for (const [namespace, group] of Object.entries(members)) {
      for (const [name, text] of Object.entries(group)) {
        const notes = readMember(text);
        const calling = notes.signature && callingBy(notes.signature, `${qualifiedName(owner)}/${name}`);
        const convert = notes.writes ? converterTo(notes.writes) : undefined;
        this.#add({ ...notes, name, property: notes.alias ?? name, namespace, owner, calling, convert });
      }
    }
  }

  declareAccessors(owner: Class, accessors: Readonly<Record<string, Accessor>> = {}): void {
    for (const [name, accessor] of Object.entries(accessors)) {
      const halves = { reads: "*", writes: accessor.set && "*" };
      this.#add({ kind: "accessor", ...halves, name, property: name, namespace: "public", owner, accessor });
    }
  }

  #add(given: Trait): void {
    const trait = newTrait(given);
    const override = trait.namespace === "private" ? undefined : this.findIn(trait.namespace, trait.name);
    if (override) {
      // Overriding a getter alone inherits the setter, and the other way round.
      override.reads ??= trait.reads;
      override.writes ??= trait.writes;
      override.convert ??= trait.convert;
      return;
    }
    this.all.push(trait);
    const namesakes = this.#byName.get(trait.name) ?? new Namesakes();
    namesakes.all.push(trait);
    this.#byName.set(trait.name, namesakes);
    this.#taken.add(trait.property);
  }
}

const SEALED_BUILT_INS: readonly unknown[] = [String, Number, Boolean];
const byPrototype = /* @__PURE__ */ new WeakMap<object, Traits>();
const byClass = /* @__PURE__ */ new WeakMap<object, Traits>();
let ofVectors: Traits | undefined;

/** What a class declares for its instances. One that was written in TypeScript may have anything. */
export function instanceTraits(type: Class): Traits {
  const description = descriptionOf(type);
  const isDynamic = description ? !!description.dynamic : !SEALED_BUILT_INS.includes(type);
  const traits = new Traits(qualifiedName(type), isDynamic);
  for (const level of declarationOf(type)?.isInterface ? [type] : lineageOf(type)) {
    const { members, hidden = [] } = descriptionOf(level) ?? {};
    traits.declare(level, members);
    traits.reserve(...hidden);
    if (!declarationOf(level)) traits.declareAccessors(level, ACCESSORS[level.name]);
  }
  if (type === Function) traits.reserve("name", "arguments", "caller");
  if (lineageOf(type).includes(Error)) traits.reserve("hint", "stack");
  return traits;
}

/** Unlike the other built-ins, Math has no defaults, so a call with too few arguments fails. */
function mathMembers(): Members {
  const functions = Object.entries(Object.getOwnPropertyDescriptors(Math)).filter(
    ([name, { value }]) => value.call && !/^m(ax|in)$/.test(name),
  );
  return {
    public: Object.fromEntries(
      functions.map(([name, { value }]) => [name, `(${Array(value.length).fill("Number")})Number`]),
    ),
  };
}

/** Statics are not inherited. */
export function staticTraits(type: Class): Traits {
  let traits = byClass.get(type);
  if (!traits) {
    traits = new Traits(`class ${qualifiedName(type)}`, true);
    const { statics, hiddenStatics = [] } = descriptionOf(type) ?? {};
    traits.declare(type, type === Math ? mathMembers() : statics);
    traits.reserve(...hiddenStatics, "name", "arguments", "caller", ...(declarationOf(type) ? ["length"] : []));
    byClass.set(type, traits);
  }
  return traits;
}

/** On the prototype of a declared class. Finding it there takes half as long as asking for an object's prototype. */
const SHORTCUT = /* @__PURE__ */ Symbol("traits");

/** The traits of any value but null and undefined. A caller that has read its `constructor` passes that on. */
export function traitsOf(value: Untyped, type: Class = value.constructor): Traits {
  if (typeof value === "object" && type !== Object && type !== Array) {
    const shortcut = value[SHORTCUT];
    if (shortcut !== undefined && shortcut.type === type && shortcut.prototype !== value) return shortcut.traits;
  }
  const prototype = typeof value === "string" ? String.prototype : (Object.getPrototypeOf(value) ?? Object.prototype);
  if (prototype === Array.prototype && isVector(value)) return ofVectors ?? vectorTraits();
  if ((typeof value === "function" || prototype === Object.prototype) && isClass(value)) return staticTraits(value);
  return byPrototype.get(prototype) ?? traitsBelow(prototype);
}

function vectorTraits(): Traits {
  ofVectors = new Traits("__AS3__.vec::Vector", false);
  ofVectors.declareAccessors(Array, ACCESSORS.Vector);
  return ofVectors;
}

function traitsBelow(prototype: object): Traits {
  const type = Object.hasOwn(prototype, "constructor") && prototype.constructor;
  const traits = instanceTraits(isClass(type) ? type : Object);
  byPrototype.set(prototype, traits);
  if (declarationOf(type)) Reflect.defineProperty(prototype, SHORTCUT, { value: { type, prototype, traits } });
  return traits;
}

/** Whether an object takes properties that its class does not declare. */
export function isDynamic(value: unknown): boolean {
  return traitsOf(value).isDynamic;
}

/** The public variables and two-way accessors of an object, which are what AMF keeps of it. */
export function storedProperties(value: unknown): string[] {
  return traitsOf(value)
    .all.filter((trait) => isExported(trait) && trait.reads && trait.writes)
    .map(({ name }) => name);
}

/** Whether AMF and JSON may write a member. */
export function isExported({ namespace, kind, accessor, owner, name }: Trait): boolean {
  const isTransient = descriptionOf(owner)?.metadata?.[name]?.some(([tag]) => tag === "Transient");
  return namespace === "public" && kind !== "method" && !accessor && !isTransient;
}
