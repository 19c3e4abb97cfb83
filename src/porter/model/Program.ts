import { createHash } from "node:crypto";
import { Embeddings } from "../art/Embeddings.ts";
import type { Project, SourceFile } from "../project/types.ts";
import { declareModule } from "./declare-module.ts";
import { Library } from "./Library.ts";
import type { Lookup } from "./Lookups.ts";
import { Module } from "./Module.ts";
import type { Member } from "./symbols.ts";

/**
 * The SHA-256, without comments and spaces, of the copies of PerspectiveMatrix3D.as that ours stands for: Adobe's, and
 * the same with `orthoRH` mended. A demo with any other text relies on its own repairs, so that is ported with it.
 */
const STOCK_PERSPECTIVE_MATRICES = [
  "f74b50e2d7da16accbe411053291ee6844d9b7c915c7f2279c2a7b3dd08ee792",
  "4d34d34190ddec91bb6590bd48ca9152c6c7af88c97b35d3c57107030f7458f0",
];

function fingerprint({ text }: SourceFile): string {
  return createHash("sha256")
    .update(text.replace(/\/\/[^\r\n]*|\/\*[\s\S]*?(\*\/|$)|\s+/g, ""))
    .digest("hex");
}

/** The files that can be reached from the root class. Each is read when one of its definitions is first named. */
export class Program {
  project: Project;
  embeddings: Embeddings;
  readonly library: Library = new Library();
  /** By path. */
  modules: Map<string, Module> = new Map();
  /** The values of the constants that have been asked for. */
  readonly constants: Map<Member, number | undefined> = new Map();
  /** A circle of bases is reported at whichever class was read first, so only a first port is sure of its place. */
  dependsOnOrder: boolean = false;
  readonly #lookups: Map<string, Lookup> = new Map();

  constructor(project: Project) {
    this.project = project;
    this.embeddings = new Embeddings(project);
  }

  load(source: SourceFile): Module {
    const known = this.modules.get(source.path);
    if (known) return known;
    const module = new Module(this, source);
    this.modules.set(source.path, module);
    declareModule(module);
    return module;
  }

  lookUp(packageName: string, name: string, within?: string): Lookup {
    const key = `${packageName}::${name} ${within ?? ""}`;
    let lookup = this.#lookups.get(key);
    if (!lookup) {
      const source = this.sourceIn(this.project, packageName, name, within);
      lookup = { packageName, name, within, module: source && this.load(source) };
      this.#lookups.set(key, lookup);
    }
    return lookup;
  }

  /** The file that a name leads to, unless the library's definition comes first. */
  sourceIn(project: Project, packageName: string, name: string, within?: string): SourceFile | undefined {
    const ours = this.library.find(packageName, name);
    const mayBeRepaired = name === "PerspectiveMatrix3D";
    if (ours && !mayBeRepaired) return undefined;
    const source = project.findDefinition(packageName, name, within);
    return source && ours && STOCK_PERSPECTIVE_MATRICES.includes(fingerprint(source)) ? undefined : source;
  }

  /** For when the project may have other answers. */
  forgetLookups(): void {
    this.#lookups.clear();
  }

  keepOnly(modules: Iterable<Module>): void {
    this.modules = new Map([...modules].map((module) => [module.source.path, module]));
  }

  /** Goes on with a later state of the project, and with only these of the modules. */
  turnTo(project: Project, modules: Iterable<Module>): void {
    this.project = project;
    this.embeddings = new Embeddings(project);
    this.constants.clear();
    this.forgetLookups();
    this.keepOnly(modules);
  }

  /**
   * Has modules read their files again. Each stays the same object, as does every class, member and variable that it
   * still declares, so what is known of the other files stays true.
   */
  renew(sources: ReadonlyMap<Module, SourceFile>): void {
    for (const [module, source] of sources) {
      const former = { classes: module.classes, exports: module.exports };
      declareModule(Object.assign(module, new Module(this, source)), former);
    }
  }
}
