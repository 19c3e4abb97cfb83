import { createHash } from "node:crypto";
import { Embeddings } from "../art/Embeddings.ts";
import type { Project, SourceFile } from "../project/types.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import { declareModule } from "./declare-module.ts";
import { Library } from "./Library.ts";
import { Module } from "./Module.ts";
import { newVariable, type Variable } from "./symbols.ts";
import { ANY } from "./types.ts";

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
  readonly project: Project;
  readonly library: Library = new Library();
  readonly embeddings: Embeddings;
  /** In the order of reading. */
  readonly modules: Map<SourceFile, Module> = new Map();
  readonly #found: Map<string, ClassInfo | Variable | undefined> = new Map();

  constructor(project: Project) {
    this.project = project;
    this.embeddings = new Embeddings(project);
  }

  get classes(): ClassInfo[] {
    return [...this.modules.values()].flatMap((module) => [...module.classes.values()]);
  }

  load(source: SourceFile): Module {
    const known = this.modules.get(source);
    if (known) return known;
    const module = new Module(this, source);
    this.modules.set(source, module);
    declareModule(module);
    return module;
  }

  find(packageName: string, name: string): ClassInfo | Variable | undefined {
    const key = `${packageName}::${name}`;
    if (!this.#found.has(key)) this.#found.set(key, this.#search(packageName, name));
    return this.#found.get(key);
  }

  /** The same for `a.b.C`. */
  findPath(path: string): ClassInfo | Variable | undefined {
    const dot = path.lastIndexOf(".");
    return this.find(path.slice(0, Math.max(dot, 0)), path.slice(dot + 1));
  }

  #search(packageName: string, name: string): ClassInfo | Variable | undefined {
    const ours = this.library.find(packageName, name);
    const mayBeRepaired = name === "PerspectiveMatrix3D";
    if (ours && !mayBeRepaired) return ours;
    const source = this.project.findDefinition(packageName, name);
    if (!source || (ours && STOCK_PERSPECTIVE_MATRICES.includes(fingerprint(source)))) return ours;
    const module = this.load(source);
    // What a broken file defines is unknown. Taking it as untyped keeps its one error from causing more.
    return module.isBroken ? newVariable("library", name, ANY) : module.exports.get(name);
  }
}
