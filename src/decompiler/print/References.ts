import type { AbcClass, Multiname, Namespace, Traits } from "../../swf/abc/types.ts";
import { type Library, namespaceValue, qualifiedName } from "../Library.ts";
import { quote, UniqueNames } from "../names.ts";
import { AS3_URI, cached, type TypeSystem } from "../TypeSystem.ts";
import { declaredType, type Type, VOID } from "../types.ts";
import { HELPERS, type Helper, INTRINSICS, INTRINSICS_PACKAGE } from "./helpers.ts";

const inPackage = (uri: string, name: string): Multiname =>
  qualifiedName({ name, namespace: { kind: "package", uri, key: `package ${uri}` } });

const FLASH_NAMESPACES: ReadonlyMap<string, Multiname> = new Map([
  [AS3_URI, inPackage("", "AS3")],
  ["http://www.adobe.com/2006/actionscript/flash/proxy", inPackage("flash.utils", "flash_proxy")],
]);

/** Compilers give an interface's members a namespace that is named after it, such as `flash.events:IEventDispatcher`. */
const INTERFACE_URI = /^([^:/]*:)?[^:/.]*$/;

/** How one file writes the names of things outside it, and what it must import or define to do so. */
export class References {
  readonly imports: Set<string> = new Set();
  readonly openNamespaces: Set<string> = new Set();
  /** Private definitions that the text has come to need. */
  readonly extras: Set<string> = new Set();
  /** The class whose members can hide a name. */
  owner: AbcClass | undefined;
  readonly #library: Library;
  readonly #types: TypeSystem;
  readonly #script: Traits;
  /** The package that each simple name stands for. */
  readonly #claims: Map<string, string> = new Map();
  readonly #packages: Set<string> = new Set([""]);
  readonly #aliases: Map<string | Type, string> = new Map();
  readonly #written: Map<AbcClass | undefined, Map<Multiname, string>> = new Map();
  readonly #names: UniqueNames;

  constructor(library: Library, types: TypeSystem, script: Traits) {
    this.#library = library;
    this.#types = types;
    this.#script = script;
    for (const { name, namespace } of script.traits) {
      this.#packages.add(library.packageName(namespace));
      if (!this.#claims.has(name)) this.#claims.set(name, library.packageName(namespace));
    }
    this.#names = new UniqueNames(this.#claims.keys());
  }

  type(type: Type): string {
    const { name, element } = declaredType(type);
    if (type === VOID) return "void";
    return element ? `Vector.<${this.type(element)}>` : name.name === "*" ? "*" : this.global(name);
  }

  /** A name with no object before it. */
  lexical(name: Multiname, isStatic: boolean): string {
    if (name.element) return this.type(this.#types.of(name));
    const isMember = this.owner && this.#types.inScope(name, this.owner, isStatic);
    const isInPackage =
      (this.#library.find(name)?.trait.namespace ?? this.#types.knownPackage(name))?.kind === "package";
    const qualifier = isInPackage && !isMember ? "" : this.qualifier(name);
    return isMember || qualifier ? qualifier + this.#library.identifier(name.name ?? "") : this.global(name);
  }

  /** No qualifier reaches a top-level definition that a member hides, but a function outside the class does. */
  hidden(name: Multiname): string {
    const text = this.global(name);
    const write = (alias: string): string => `function ${alias}():* {\n  return ${text};\n}`;
    return `(${this.#define(`hidden ${text}`, `${name.name}$`, write)}())`;
  }

  global(name: Multiname): string {
    const written = cached(this.#written, this.owner, () => new Map());
    return cached(written, name, () => this.#write(name));
  }

  #write(name: Multiname): string {
    const library = this.#library;
    const text = name.name ?? "";
    const simple = library.identifier(text);
    const namespace = library.find(name)?.trait.namespace ?? this.#types.knownPackage(name);
    const candidates = namespace ? [namespace] : (name.namespaces ?? []).filter(({ kind }) => kind === "package");
    const packages = candidates.map((candidate) => library.packageName(candidate)).filter(Boolean);
    const [home] = packages;
    if (!home || home === "__AS3__.vec") return simple;
    if (candidates.length > 1) {
      for (const other of packages) if (other !== "__AS3__.vec") this.imports.add(`${other}.*`);
      return simple;
    }
    if (!this.#claims.has(text) && !this.#isTakenNearby(text, home)) this.#claims.set(text, home);
    if (this.#claims.get(text) !== home) return `${home}.${simple}`;
    if (library.find(name)?.script !== this.#script) this.imports.add(`${home}.${simple}`);
    const isHidden = this.owner && this.#types.inScope(this.#anywhereInClass(text), this.owner, false);
    return isHidden ? `${home}.${simple}` : simple;
  }

  /** `ns::` if a name is in a user's namespace. Namespaces that it only searches are opened for the whole file. */
  qualifier({ name, namespaces = [], isOpen }: Multiname): string {
    const own = namespaces.filter((namespace) => this.isCustom(namespace) && namespace.uri !== AS3_URI);
    if (own.length === 0) return "";
    if (!isOpen || namespaces.length === 1) return `${this.namespace(own[0])}::`;
    if (name !== undefined) for (const namespace of own) this.openNamespaces.add(this.namespace(namespace));
    return "";
  }

  isCustom(namespace: Namespace): boolean {
    if (namespace.kind === "package") return false;
    if (this.#library.findNamespace(namespace) || this.#ownNamespace(namespace)) return true;
    return namespace.kind === "named" && !INTERFACE_URI.test(namespace.uri);
  }

  /** A simple name for a namespace. One that cannot be imported is declared again, as only its URI counts. */
  namespace(namespace: Namespace): string {
    const own = this.#ownNamespace(namespace);
    if (own) return this.#library.identifier(own);
    const trait = this.#library.findNamespace(namespace)?.trait;
    const isOwnOrShared = trait && (trait.namespace.kind !== "private" || this.#claims.get(trait.name) === "");
    const name = FLASH_NAMESPACES.get(namespace.uri) ?? (isOwnOrShared ? qualifiedName(trait) : undefined);
    const text = name && this.global(name);
    if (text && !text.includes(".")) return text;
    const wanted = `${namespace.uri.match(/\w+(?=\W*$)/)?.[0] ?? ""}$`;
    return this.#define(namespace.key, wanted, (alias) => `namespace ${alias} = ${quote(namespace.uri)};`);
  }

  helper(name: Exclude<Helper, "callOn">): string {
    if (name === "String") return name;
    if (INTRINSICS.includes(name)) return this.global(inPackage(INTRINSICS_PACKAGE, name));
    this.extras.add(HELPERS[name as keyof typeof HELPERS] ?? HELPERS.nextIndex);
    return `${name}$`;
  }

  /** A function that converts as storing to a variable does, for the types whose casts do something else. */
  converter(type: Type): string {
    const text = this.type(type);
    const write = (name: string): string => `function ${name}(value:${text}):${text} {\n  return value;\n}`;
    return this.#define(type, `to${text.replace(/\W/g, "")}$`, write);
  }

  #define(key: string | Type, wanted: string, write: (name: string) => string): string {
    const name = this.#aliases.get(key) ?? this.#names.take(wanted);
    this.#aliases.set(key, name);
    this.extras.add(write(name));
    return name;
  }

  #ownNamespace({ key, kind }: Namespace): string | undefined {
    if (kind === "package" || kind === "protected") return undefined;
    return this.owner?.statics.traits.find((trait) => namespaceValue(trait)?.key === key)?.name;
  }

  /** Whether the file sees something else of this name without any import. */
  #isTakenNearby(name: string, home: string): boolean {
    if (this.#types.known(name)?.packageName === "") return true;
    return this.#library.findAll(name).some(({ trait: { namespace } }) => {
      const other = this.#library.packageName(namespace);
      return namespace.kind !== "private" && other !== home && this.#packages.has(other);
    });
  }

  #anywhereInClass(name: string): Multiname {
    const own = [this.owner?.instance, this.owner?.statics].flatMap((side) => side?.traits ?? []);
    const namespaces = own.filter((trait) => trait.name === name).map(({ namespace }) => namespace);
    return { ...inPackage("", name), namespaces: [...namespaces, ...(inPackage("", name).namespaces ?? [])] };
  }
}
