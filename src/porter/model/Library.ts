import { readMember, readSignature, type SignatureNotes } from "../../as3/notation.ts";
import { BUILT_INS, STAND_INS } from "./builtins.ts";
import { ClassInfo, type Contents } from "./ClassInfo.ts";
import { FLASH_NAMES } from "./flash-names.ts";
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

/** The packages that came with Flash Player, AIR, the Flex SDK and Flash Professional. */
const ADOBES = /^(flash|air|adobe\.utils|avmplus|avm2|mx|spark|flashx|fl)(\.|$)/;

/** ActionScript's built-ins and the flash.* classes that Molehill has. */
export class Library {
  readonly #definitions: Map<string, ClassInfo | Variable> = new Map();
  readonly #vectors: WeakMap<Type, ClassInfo> = new WeakMap();

  /** Any flash.* package finds any of our classes: their names are unique, and the demo compiled once. */
  find(packageName: string, name: string): ClassInfo | Variable | undefined {
    const isFlash = /^(flash\.|mx\.core$|avmplus$)/.test(packageName);
    const standIn = isFlash && !ENTRIES.has(name) ? STAND_INS.get(name) : undefined;
    if (standIn) return this.#get(standIn);
    const home = GLOBAL_VALUES.has(name) ? "" : ENTRIES.get(name)?.packageName;
    return home === packageName || (isFlash && home?.startsWith("flash.")) ? this.#get(name) : undefined;
  }

  /** Whether a package's classes would come from Adobe, and not from a library that the project names. */
  isAdobes(packageName: string): boolean {
    return ADOBES.test(packageName) || packageName === "com.adobe.utils";
  }

  /** What stands for `a.b.C`, if that is Adobe's: Flash is known to have had it, or an import names it. */
  findLacking(path: string, isImported: boolean): Variable | undefined {
    const [, packageName, name] = /^(.*)\.([^.]*)$/.exec(path) ?? [];
    if (!name || !ADOBES.test(packageName)) return undefined;
    const isKnown = isImported || ` ${FLASH_NAMES[packageName]} `.includes(` ${name} `);
    return isKnown ? newVariable("lacking", name, ANY, { packageName }) : undefined;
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
    if (!entry) return value && newVariable("library", name, value);
    const { kind, packageName, from: home, uri } = entry;
    if (kind === "namespace") {
      return newVariable("library", name, this.classNamed("Namespace").instanceType, { home, packageName, uri });
    }
    if (kind === "uint")
      return newVariable("library", name, this.classNamed("uint").instanceType, { home, packageName });
    if (kind !== "function") return this.#newClass(name, entry, ARRAY);
    const signature = this.#resolveSignature(readSignature(entry.signature as string), ARRAY);
    return newVariable("library", name, FUNCTION, { home, packageName, signature });
  }

  /** `self` is what `Self` stands for in the members of Array and Vector. */
  #newClass(name: string, entry: LibraryEntry, self: Type): ClassInfo {
    const readMembers = (owner: ClassInfo, isStatic: boolean): Map<string, Member[]> =>
      new Map(
        Object.entries((isStatic ? entry.statics : entry.members) ?? {}).map(([name, text]) => [
          name,
          [
            {
              ...newMember("method", name, owner, isStatic, FUNCTION),
              ...this.#resolveMember(text, self),
              namespace: entry.uri ?? "public",
            },
          ],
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
        declaredBy: new Map(),
        signature: entry.signature ? this.#resolveSignature(readSignature(entry.signature), self) : undefined,
      }),
    });
  }

  #resolveMember(text: string, self: Type): Partial<Member> {
    const { kind, reads, writes, signature } = readMember(text);
    if (signature) return { signature: this.#resolveSignature(signature, self) };
    return {
      kind: kind === "accessor" ? kind : "field",
      type: this.#readType((reads ?? writes) as string, self),
      accepts: writes ? this.#readType(writes, self) : undefined,
      canRead: reads !== undefined,
      isConstant: kind === "const",
    };
  }

  #resolveSignature({ parameters, required, rest, returns }: SignatureNotes, self: Type): Signature {
    return {
      parameters: parameters.map((parameter) => this.#readType(parameter, self)),
      required,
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
