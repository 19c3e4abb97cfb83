import type { ClassDeclaration, Declarator, FunctionDeclaration, NamespaceDefinition } from "../syntax/ast.ts";
import { hasAttribute } from "../syntax/tree.ts";
import type { LibraryEntry } from "./library-table.ts";
import type { Module } from "./Module.ts";
import { type Member, qualify, type Receiver, type Signature } from "./symbols.ts";
import { BUILT_IN_TYPES, type Type } from "./types.ts";

export interface Heritage {
  /** None for a class that extends Object. */
  base?: ClassInfo;
  interfaces: ClassInfo[];
  /** A base could not be found, which has been reported; what it might have declared is not. */
  incomplete?: boolean;
  /** The name of that base class, if it is one of Flash's that Molehill lacks. */
  lackingBase?: string;
}

export interface Contents {
  /** By name, with one for each namespace that has the name. */
  members: Map<string, Member[]>;
  statics: Map<string, Member[]>;
  declaredBy: Map<Declarator | FunctionDeclaration | NamespaceDefinition, Member>;
  signature?: Signature;
  constructorNode?: FunctionDeclaration;
}

export interface ClassSource {
  name: string;
  packageName: string;
  module?: Module;
  node?: ClassDeclaration;
  entry?: LibraryEntry;
  readHeritage(info: ClassInfo): Heritage;
  /** `former` is what the class had before its file was edited. */
  readContents(info: ClassInfo, former?: Contents): Contents;
}

/** Chooses the members that a name may mean, by their namespaces. */
export type Sight = (member: Member) => boolean;

const seesPublic: Sight = ({ namespace }) => namespace === "public";

/** A class or an interface, the program's or the library's. Its parts are read on demand, as they may refer back. */
export class ClassInfo {
  readonly kind = "class";
  readonly name: string;
  /** For a class that is private to its file, a name that stands for the file. */
  readonly packageName: string;
  readonly module: Module | undefined;
  node: ClassDeclaration | undefined;
  readonly entry: LibraryEntry | undefined;
  readonly instanceType: Type;
  readonly type: Type = { kind: "static", of: this };
  readonly #source: ClassSource;
  #heritage: Heritage | undefined;
  #contents: Contents | undefined;
  #former: Contents | undefined;

  constructor(source: ClassSource) {
    this.#source = source;
    this.name = source.name;
    this.packageName = source.packageName;
    this.module = source.module;
    this.node = source.node;
    this.entry = source.entry;
    this.instanceType = (source.entry && BUILT_IN_TYPES.get(source.name)) ?? { kind: "instance", of: this };
  }

  get heritage(): Heritage {
    if (!this.#heritage) {
      this.#heritage = { interfaces: [] };
      this.#heritage = this.#source.readHeritage(this);
    }
    return this.#heritage;
  }

  get contents(): Contents {
    if (!this.#contents) {
      this.#contents = this.#source.readContents(this, this.#former);
      this.#former = undefined;
    }
    return this.#contents;
  }

  /** Has its parts read again, from the edited declaration. */
  renew(node: ClassDeclaration): this {
    this.node = node;
    this.#former ??= this.#contents;
    this.#heritage = undefined;
    this.#contents = undefined;
    return this;
  }

  get base(): ClassInfo | undefined {
    return this.heritage.base;
  }

  get isInterface(): boolean {
    return this.node?.isInterface ?? this.entry?.kind === "interface";
  }

  /** Whether its instances take new properties. That is not inherited. */
  get isDynamic(): boolean {
    return this.node ? hasAttribute(this.node, "dynamic") : this.entry?.isDynamic === true;
  }

  /** Whether it may have members that nothing here declares. */
  get isIncomplete(): boolean {
    return [...this.supertypes].some(({ heritage }) => heritage.incomplete);
  }

  get receiver(): Receiver {
    return this.module ? "program" : this.packageName ? "flash" : "built-in";
  }

  get qualifiedName(): string {
    return qualify(this.packageName, this.name);
  }

  /** This class, then each of its bases. */
  get lineage(): ClassInfo[] {
    const lineage: ClassInfo[] = [];
    for (let info: ClassInfo | undefined = this; info; info = info.base) lineage.push(info);
    return lineage;
  }

  /** The lineage, then every interface in it. */
  get supertypes(): Set<ClassInfo> {
    const found = new Set(this.lineage);
    for (const info of found) for (const implemented of info.heritage.interfaces) found.add(implemented);
    return found;
  }

  /** What `new` takes. ActionScript's constructors are not inherited, but those of the library's classes may be. */
  get signature(): Signature | undefined {
    return this.contents.signature ?? (this.entry && this.base?.signature);
  }

  isA(other: ClassInfo): boolean {
    if (other.isInterface) return this.supertypes.has(other);
    let info: ClassInfo | undefined = this;
    while (info && info !== other) info = info.base;
    return info !== undefined;
  }

  /** Whether this is the built-in class `name`. */
  isBuiltIn(name: string): boolean {
    return this.name === name && this.receiver === "built-in";
  }

  /** All that this class itself declares, for its instances or for itself. */
  ownMembers(isStatic: boolean): Member[] {
    const all: Member[] = [];
    for (const namesakes of (isStatic ? this.contents.statics : this.contents.members).values()) all.push(...namesakes);
    return all;
  }

  /** The members by a name that are in sight, of this class and then of its bases. */
  findMembers(name: string, isStatic: boolean, sees: Sight = seesPublic): Member[] {
    const found: Member[] = [];
    for (const { contents } of this.isInterface ? this.supertypes : this.lineage) {
      for (const member of (isStatic ? contents.statics : contents.members).get(name) ?? []) {
        if (sees(member)) found.push(member);
      }
    }
    return found;
  }

  /** The member that a name means. A getter and its setter may be in different classes or namespaces. */
  findMember(name: string, isStatic: boolean, sees?: Sight, isWritten: boolean = false): Member | undefined {
    const found = this.findMembers(name, isStatic, sees);
    const able = found.filter((member) => member.kind !== "accessor" || (isWritten ? member.accepts : member.canRead));
    // Inside a base class, its own private member wins over a subclass's of the same name.
    return (isStatic ? undefined : able.find(({ namespace }) => namespace === "private")) ?? able[0] ?? found[0];
  }
}

/** What a member overrides, nearest first. */
export function overridden(member: Member): Member[] {
  const { name, namespace, owner, isStatic } = member;
  if (isStatic || namespace === "private" || member.kind === "field") return [];
  const isSameNamespace: Sight = (other) =>
    other.namespace === namespace && (namespace !== "internal" || other.owner.packageName === owner.packageName);
  return owner.base?.findMembers(name, false, isSameNamespace) ?? [];
}
