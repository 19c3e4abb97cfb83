import type { ClassDeclaration, FunctionDeclaration } from "../syntax/ast.ts";
import type { LibraryEntry } from "./library-table.ts";
import type { Module } from "./Module.ts";
import type { Member, Receiver, Routine, Signature } from "./symbols.ts";
import { BUILT_IN_TYPES, type Type } from "./types.ts";

export interface Heritage {
  /** None for a class that extends Object. */
  base?: ClassInfo;
  interfaces: ClassInfo[];
  /** A base class could not be found, which has been reported; what it might have declared is not. */
  incomplete?: boolean;
}

export interface Contents {
  /** By name, or by `namespace::name` where the plain name is taken. */
  members: Map<string, Member>;
  statics: Map<string, Member>;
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
  readContents(info: ClassInfo): Contents;
}

/** A class or an interface, the program's or the library's. Its parts are read on demand, as they may refer back. */
export class ClassInfo {
  readonly kind = "class";
  readonly name: string;
  readonly packageName: string;
  readonly module: Module | undefined;
  readonly node: ClassDeclaration | undefined;
  readonly entry: LibraryEntry | undefined;
  readonly instanceType: Type;
  readonly type: Type = { kind: "static", of: this };
  /** The code of statements that stand directly in the class. */
  staticCode: Routine | undefined;
  readonly #source: ClassSource;
  #heritage: Heritage | undefined;
  #contents: Contents | undefined;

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
    this.#contents ??= this.#source.readContents(this);
    return this.#contents;
  }

  get base(): ClassInfo | undefined {
    return this.heritage.base;
  }

  get isInterface(): boolean {
    return this.node?.isInterface ?? this.entry?.kind === "interface";
  }

  get receiver(): Receiver {
    return this.module ? "program" : this.packageName ? "flash" : "built-in";
  }

  get qualifiedName(): string {
    return this.packageName ? `${this.packageName}::${this.name}` : this.name;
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
    return this === other || this.supertypes.has(other);
  }

  /** Whether this is the built-in class `name`. */
  isBuiltIn(name: string): boolean {
    return this.name === name && this.receiver === "built-in";
  }

  /** A member of this class or of a base, as code in the class `from` sees it. */
  findMember(name: string, isStatic: boolean, from?: ClassInfo, namespace?: string): Member | undefined {
    // Inside a base class, its own private member wins over a subclass's of the same name.
    const own = from && this.isA(from) ? from.#declared(name, isStatic, namespace) : undefined;
    if (own?.visibility === "private") return own;
    for (const info of this.isInterface ? this.supertypes : this.lineage) {
      const member = info.#declared(name, isStatic, namespace);
      if (member && member.visibility !== "private") return member;
    }
    return undefined;
  }

  #declared(name: string, isStatic: boolean, namespace: string | undefined): Member | undefined {
    const members = isStatic ? this.contents.statics : this.contents.members;
    return (namespace ? members.get(`${namespace}::${name}`) : undefined) ?? members.get(name);
  }
}
