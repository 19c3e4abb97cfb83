import { splitName } from "../project/outline.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import type { Module } from "./Module.ts";
import type { Program } from "./Program.ts";
import { newVariable, type Variable } from "./symbols.ts";
import { ANY } from "./types.ts";

export interface Lookup {
  readonly packageName: string;
  readonly name: string;
  /** The compiled file whose code asks. */
  readonly within: string | undefined;
  /** The file by that name, unless there is none or the library has the definition. */
  readonly module: Module | undefined;
}

/** Finds definitions for one file, or for the program's start, and remembers what for. */
export class Lookups {
  readonly made: Set<Lookup> = new Set();
  /** The files that they led to. */
  readonly modules: Set<Module> = new Set();
  readonly #program: Program;
  readonly #within: string | undefined;

  constructor(program: Program, within?: string) {
    this.#within = within;
    this.#program = program;
  }

  find(packageName: string, name: string, within: string | undefined = this.#within): ClassInfo | Variable | undefined {
    const lookup = this.#program.lookUp(packageName, name, within);
    const { module } = lookup;
    this.made.add(lookup);
    if (!module) return this.#program.library.find(packageName, name);
    this.modules.add(module);
    // What a broken file defines is unknown. Taking it as untyped keeps its one error from causing more.
    return module.isBroken ? newVariable("library", name, ANY) : module.exports.get(name);
  }

  /** The same for `a.b.C`. */
  findPath(path: string, within?: string): ClassInfo | Variable | undefined {
    return this.find(...splitName(path), within);
  }
}
