import type { Abc, Constant, Multiname, Namespace, Trait, Traits } from "../swf/abc/types.ts";
import { isIdentifier, toIdentifier, UniqueNames } from "./names.ts";

/** Something that a script defines: a class, or a function, variable or namespace outside any class. */
export interface Definition {
  trait: Trait;
  script: Traits;
}

export const PUBLIC: Namespace = { kind: "package", uri: "", key: "package " };

export function qualifiedName({ name, namespace }: { name: string; namespace: Namespace }): Multiname {
  return { name, namespaces: [namespace], isOpen: false, isAttribute: false };
}

export const isNamespace = (value: Constant): value is Namespace => typeof value === "object" && value !== null;

export function namespaceValue(trait: Trait): Namespace | undefined {
  const value = trait.kind === "const" ? trait.initial?.value : undefined;
  return isNamespace(value) ? value : undefined;
}

/** All that one file's bytecode defines, and the names that it goes by in text. */
export class Library {
  /** Without those whose definitions an earlier script has all made, which Flash never runs. */
  readonly scripts: Traits[] = [];
  /** The name in the bytecode of each identifier that stands in for one. */
  readonly originalNames: Map<string, string> = new Map();
  readonly #definitions: Map<string, Definition[]> = new Map();
  readonly #namespaces: Map<string, Definition> = new Map();
  readonly #renamed: Map<string, string> = new Map();

  constructor(blocks: readonly Abc[]) {
    for (const script of blocks.flatMap((abc) => abc.scripts)) {
      const fresh = script.traits.filter((trait) => !this.find(qualifiedName(trait)));
      if (fresh.length > 0) this.scripts.push(script);
      for (const trait of fresh) this.#define({ trait, script });
    }
    this.#renameOddNames(blocks);
  }

  find({ name = "", namespaces }: Multiname): Definition | undefined {
    return this.#definitions.get(name)?.find(({ trait }) => namespaces?.some(({ key }) => key === trait.namespace.key));
  }

  /** In any package. */
  findAll(name: string): readonly Definition[] {
    return this.#definitions.get(name) ?? [];
  }

  /** The `namespace` definition that has this value. */
  findNamespace({ key }: Namespace): Definition | undefined {
    return this.#namespaces.get(key);
  }

  /** How to write a member's name, or undefined if it needs quotes. */
  memberName(name: string): string | undefined {
    return this.#renamed.get(name) ?? (isIdentifier(name) ? name : undefined);
  }

  identifier(name: string): string {
    return this.#renamed.get(name) ?? toIdentifier(name);
  }

  packageName({ kind, uri }: Namespace): string {
    if (uri === "" || (kind !== "package" && kind !== "internal")) return "";
    return uri
      .split(".")
      .map((part) => this.identifier(part))
      .join(".");
  }

  #define(definition: Definition): void {
    const { name } = definition.trait;
    const others = this.#definitions.get(name);
    if (others) others.push(definition);
    else this.#definitions.set(name, [definition]);
    const value = namespaceValue(definition.trait);
    if (value && value.key !== PUBLIC.key && !this.#namespaces.has(value.key)) {
      this.#namespaces.set(value.key, definition);
    }
  }

  #renameOddNames(blocks: readonly Abc[]): void {
    const declared = new Set<string>();
    for (const trait of this.scripts.flatMap((script) => script.traits)) {
      declared.add(trait.name);
      if (this.packageName(trait.namespace)) for (const part of trait.namespace.uri.split(".")) declared.add(part);
      if (trait.kind !== "class") continue;
      for (const { traits } of [trait.definition.instance, trait.definition.statics]) {
        for (const member of traits) declared.add(member.name);
      }
    }
    const odd = [...declared].filter((name) => !isIdentifier(name));
    if (odd.length === 0) return;
    // A stand-in means its original wherever it is written, so it must also differ from the keys of data.
    const names = new UniqueNames([...declared, ...blocks.flatMap(({ strings }) => strings)]);
    for (const name of odd) {
      const standIn = names.take(name);
      this.#renamed.set(name, standIn);
      this.originalNames.set(standIn, name);
    }
  }
}
