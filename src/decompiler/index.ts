import { readMovieCode } from "../swf/abc/movie-code.ts";
import type { AbcClass, Metadata, Traits } from "../swf/abc/types.ts";
import { Catalog, MAIN_TIMELINE } from "../swf/art/Catalog.ts";
import type { Swf } from "../swf/container.ts";
import { Reader } from "../swf/Reader.ts";
import { SwfError } from "../swf/SwfError.ts";
import { isSwc, readSwfOrSwc } from "../swf/swc.ts";
import { Library } from "./Library.ts";
import { FilePrinter } from "./print/FilePrinter.ts";
import { TypeSystem } from "./TypeSystem.ts";
import { type KnownTable, OBJECT } from "./types.ts";

export { SwfError };

export interface QualifiedName {
  /** Identifiers with dots between them, or `""`. */
  packageName: string;
  /** An identifier. */
  name: string;
}

/** What was once a source file, named after its first public definition. */
export interface CompiledFile extends QualifiedName {
  /** A warning is a sentence with no capital and no stop. */
  decompile(): { text: string; warnings: string[] };
}

const SET_BACKGROUND_COLOR = 9;
const TWIPS = 20;
const FLEX_ROOT = "mx.managers.SystemManager";

/**
 * Opens a `.swf` or `.swc`, or throws a SwfError. `source` is the path that its `[Embed]` tags will have, and `known`
 * gives the types of Flash's members, without which more variables are `*`.
 */
export function openCompiled(bytes: Uint8Array, source: string, known: KnownTable = {}): Compiled {
  return new Compiled(readSwfOrSwc(bytes), isSwc(bytes), source, known);
}

const dottedName = ({ name, namespace: { uri } }: Pick<AbcClass, "name" | "namespace">): string =>
  uri ? `${uri}.${name}` : name;

/** The ActionScript in a compiled file, decompiled a file at a time. */
export class Compiled {
  readonly files: CompiledFile[] = [];
  readonly documentClass: QualifiedName | undefined;
  readonly width: number;
  readonly height: number;
  readonly frameRate: number;
  readonly backgroundColor: number;
  readonly #source: string;
  readonly #hasArt: boolean;
  readonly #library: Library;
  readonly #types: TypeSystem;
  readonly #symbols: ReadonlyMap<string, string>;
  readonly #packages: Map<string, Map<string, CompiledFile>> = new Map();
  readonly #classes: Map<string, AbcClass> = new Map();
  readonly #root: AbcClass | undefined;

  constructor(swf: Swf, isLibrary: boolean, source: string, known: KnownTable) {
    this.#source = source;
    this.#library = new Library(readMovieCode(swf));
    this.#types = new TypeSystem(this.#library, known);
    const catalog = new Catalog(swf);
    this.#hasArt = catalog.definitions.size > 0;
    // A library's own timeline is left behind when it is linked.
    this.#symbols = new Map([...catalog.classes].filter(([, id]) => !isLibrary || id !== MAIN_TIMELINE));
    this.width = (swf.bounds.xMax - swf.bounds.xMin) / TWIPS;
    this.height = (swf.bounds.yMax - swf.bounds.yMin) / TWIPS;
    this.frameRate = swf.frameRate;
    const background = swf.tags.find(({ code }) => code === SET_BACKGROUND_COLOR);
    this.backgroundColor = background ? new Reader(background.body, "the background colour").bits(24) : 0xffffff;

    // Only a playerglobal.swc defines Object, and its classes have no code.
    if (!this.#library.find(OBJECT.name)) for (const script of this.#library.scripts) this.#add(script);

    const rootName = [...this.#symbols].find(([name, id]) => id === MAIN_TIMELINE && this.#classes.has(name))?.[0];
    this.#root = this.#classes.get(rootName as string);
    this.documentClass = this.#root && this.#nameOf(this.#root);
    const bases = this.#root ? this.#types.ancestors(this.#types.ofClass(this.#root)) : [];
    if (bases.some(({ name }) => `${name.namespaces?.[0]?.uri}.${name.name}` === FLEX_ROOT)) {
      throw new SwfError("it is a Flex application, and Molehill does not have the Flex framework");
    }
  }

  get packages(): string[] {
    return [...this.#packages.keys()];
  }

  /** The name in the bytecode of each identifier that stands in for one which cannot be written. */
  get originalNames(): ReadonlyMap<string, string> {
    return this.#library.originalNames;
  }

  listPackage(packageName: string): string[] {
    return [...(this.#packages.get(packageName)?.keys() ?? [])];
  }

  /** Several names may give the same file. */
  find(packageName: string, name: string): CompiledFile | undefined {
    return this.#packages.get(packageName)?.get(name);
  }

  /** What the class is called that has this name in the bytecode, such as one that a symbol is linked to. */
  findClass(dotted: string): QualifiedName | undefined {
    const definition = this.#classes.get(dotted);
    return definition && this.#nameOf(definition);
  }

  #nameOf({ name, namespace }: Pick<AbcClass, "name" | "namespace">): QualifiedName {
    return { packageName: this.#library.packageName(namespace), name: this.#library.identifier(name) };
  }

  #add(script: Traits): void {
    let file: CompiledFile | undefined;
    for (const trait of script.traits) {
      const { packageName, name } = this.#nameOf(trait);
      if (trait.namespace.kind === "private" || this.find(packageName, name)) continue;
      if (!file) {
        file = { packageName, name, decompile: () => this.#decompile(script) };
        this.files.push(file);
      }
      this.#packages.set(packageName, (this.#packages.get(packageName) ?? new Map()).set(name, file));
      if (trait.kind === "class") this.#classes.set(dottedName(trait), trait.definition);
    }
  }

  #decompile(script: Traits): ReturnType<CompiledFile["decompile"]> {
    const context = { library: this.#library, types: this.#types, script };
    const printer = new FilePrinter(context, (definition) => this.#tagsOf(definition));
    return { text: printer.print(), warnings: [...printer.warnings] };
  }

  #settings(): Record<string, string | number> {
    const { width, height, frameRate } = this;
    return { width, height, frameRate, backgroundColor: `#${this.backgroundColor.toString(16).padStart(6, "0")}` };
  }

  /** Flash plays art that has no document class as a MovieClip. The symbol with no name is the main timeline. */
  addPlainRoot(): QualifiedName | undefined {
    if (!this.#hasArt) return undefined;
    const place = { packageName: "", name: "MainTimeline" };
    while (this.files.includes(this.find("", place.name) as CompiledFile)) place.name += "_";
    const settings = Object.entries(this.#settings()).map(([key, value]) => `${key}="${value}"`);
    const text = `package {
  import flash.display.MovieClip;

  [SWF(${settings.join(", ")})]
  [Embed(source="this file", symbol="")]
  public dynamic class ${place.name} extends MovieClip {}
}
`;
    const file = { ...place, decompile: () => ({ text, warnings: [] }) };
    this.#packages.set("", (this.#packages.get("") ?? new Map()).set(place.name, file));
    return place;
  }

  #tagsOf(definition: AbcClass): Metadata[] {
    const tag = (name: string, fields: Record<string, string | number>): Metadata => ({
      name,
      entries: Object.entries(fields).map(([key, value]) => ({ key, value: String(value) })),
    });
    const tags: Metadata[] = [];
    const symbol = dottedName(definition);
    if (definition === this.#root) {
      tags.push(tag("SWF", this.#settings()));
    }
    if (this.#symbols.has(symbol)) tags.push(tag("Embed", { source: this.#source, symbol }));
    return tags;
  }
}
