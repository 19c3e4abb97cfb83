import { BUILT_INS, STAND_INS } from "./builtins.ts";
import { ClassInfo, type Contents } from "./ClassInfo.ts";
import { FLASH_TYPES } from "./generated/flash-types.ts";
import type { LibraryEntry } from "./library-table.ts";
import { type Member, newMember, newVariable, type Signature, type Variable } from "./symbols.ts";
import { ANY, ARRAY, FUNCTION, INDEX, LOOSE, NUMBER, type Type, VOID } from "./types.ts";

const ENTRIES: ReadonlyMap<string, LibraryEntry> = new Map(Object.entries({ ...FLASH_TYPES, ...BUILT_INS }));
const SIMPLE_TYPES: Readonly<Record<string, Type>> = { "*": ANY, "?": LOOSE, "*[]": ARRAY, index: INDEX, void: VOID };
const GLOBAL_VALUES: ReadonlyMap<string, Type> = new Map([
  ["NaN", NUMBER],
  ["Infinity", NUMBER],
  ["undefined", ANY],
]);

/** ActionScript's built-ins and the flash.* classes that Molehill has. */
export class Library {
  readonly #definitions: Map<string, ClassInfo | Variable> = new Map();
  readonly #vectors: Map<Type, ClassInfo> = new Map();

  /** Any flash.* package finds any of our classes: their names are unique, and the demo compiled once. */
  find(packageName: string, name: string): ClassInfo | Variable | undefined {
    const isFlash = /^(flash\.|mx\.core$)/.test(packageName);
    const standIn = isFlash && !ENTRIES.has(name) ? STAND_INS.get(name) : undefined;
    if (standIn) return this.#get(standIn);
    const home = GLOBAL_VALUES.has(name) ? "" : ENTRIES.get(name)?.packageName;
    return home === packageName || (isFlash && home?.startsWith("flash.")) ? this.#get(name) : undefined;
  }

  /** The package of a class of ours, for advice on a missing import. */
  packageOf(name: string): string | undefined {
    return ENTRIES.get(name)?.packageName;
  }

  classNamed(name: string): ClassInfo {
    return this.#get(name) as ClassInfo;
  }

  /** The class that declares the members of a value of the type. */
  classOf(type: Type): ClassInfo | undefined {
    if ("of" in type) return type.of;
    if (type.kind !== "Vector") return ENTRIES.has(type.kind) ? this.classNamed(type.kind) : undefined;
    const known = this.#vectors.get(type.element) ?? this.#newClass("Vector", BUILT_INS.Vector, type);
    this.#vectors.set(type.element, known);
    return known;
  }

  #get(name: string): ClassInfo | Variable | undefined {
    const known = this.#definitions.get(name) ?? this.#create(name);
    if (known) this.#definitions.set(name, known);
    return known;
  }

  #create(name: string): ClassInfo | Variable | undefined {
    const entry = ENTRIES.get(name);
    const value = GLOBAL_VALUES.get(name);
    if (!entry) return value && newVariable("library", { name }, value);
    if (entry.kind !== "function") return this.#newClass(name, entry, ARRAY);
    const signature = this.#readSignature(entry.signature as string, ARRAY);
    return { ...newVariable("library", { name }, FUNCTION), signature, from: entry.from };
  }

  /** `self` is what `Self` stands for in the members of Array and Vector. */
  #newClass(name: string, entry: LibraryEntry, self: Type): ClassInfo {
    const readMembers = (owner: ClassInfo, isStatic: boolean): Map<string, Member> =>
      new Map(
        Object.entries((isStatic ? entry.statics : entry.members) ?? {}).map(([name, text]) => [
          name,
          this.#readMember(newMember("method", name, owner, isStatic, FUNCTION), text, self),
        ]),
      );
    return new ClassInfo({
      name,
      packageName: entry.packageName,
      entry,
      readHeritage: () => ({
        base: entry.base ? this.classNamed(entry.base) : undefined,
        interfaces: (entry.interfaces ?? []).flatMap((name) => this.classNamed(name) ?? []),
      }),
      readContents: (info): Contents => ({
        members: readMembers(info, false),
        statics: readMembers(info, true),
        signature: entry.signature ? this.#readSignature(entry.signature, self) : undefined,
      }),
    });
  }

  #readMember(member: Member, text: string, self: Type): Member {
    if (text.startsWith("(")) return { ...member, signature: this.#readSignature(text, self) };
    const [keyword, first, , second] = text.split(" ");
    const type = this.#readType(first, self);
    const isStored = keyword === "var" || keyword === "set";
    return {
      ...member,
      kind: keyword === "var" || keyword === "const" ? "field" : "accessor",
      type,
      accepts: second ? this.#readType(second, self) : isStored ? type : undefined,
      canRead: keyword !== "set",
    };
  }

  #readSignature(text: string, self: Type): Signature {
    const [list, returns] = text.slice(1).split(")");
    const items = list.split(",").filter(Boolean);
    const rest = items.at(-1)?.startsWith("...") ? items.pop()?.slice(3) : undefined;
    return {
      parameters: items.map((item) => this.#readType(item.replace("=", ""), self)),
      required: items.filter((item) => !item.endsWith("=")).length,
      rest: rest ? this.#readType(rest, self) : undefined,
      returns: this.#readType(returns, self),
    };
  }

  #readType(text: string, self: Type): Type {
    if (text in SIMPLE_TYPES) return SIMPLE_TYPES[text];
    if (text === "Self") return self;
    if (text === "T") return self.kind === "Vector" ? self.element : ANY;
    if (text.endsWith("[]")) return { kind: "Vector", element: this.#readType(text.slice(0, -2), self) };
    return this.classNamed(text)?.instanceType ?? LOOSE;
  }
}
