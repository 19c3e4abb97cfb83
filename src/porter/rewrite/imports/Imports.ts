import type { ClassInfo } from "../../model/ClassInfo.ts";
import type { Module } from "../../model/Module.ts";
import type { Variable } from "../../model/symbols.ts";
import { className, classNames, exportedName, freeName } from "../../plan/names.ts";

export interface Export {
  /** A source file or a package. */
  from: Module | string;
  name: string;
  /** Its ActionScript package, by which it finds the `import` line that brought it in. */
  packageName?: string;
}

export interface Imported extends Export {
  localName: string;
  isValue: boolean;
}

/** What one file needs from others. */
export class Imports {
  readonly used: Imported[] = [];
  /** Modules that are imported for their effect. */
  readonly effects: Set<Module | string> = new Set();
  readonly #module: Module;
  readonly #names: Set<string>;
  readonly #bySource: Map<Module | string, Map<string, Imported>> = new Map();

  constructor(module: Module, variableNames: Iterable<string>) {
    this.#module = module;
    this.#names = new Set([...variableNames, ...classNames(module)]);
  }

  /** The source files that load before this one does. */
  get modules(): Module[] {
    return [...this.#bySource.keys(), ...this.effects].filter((from) => typeof from !== "string");
  }

  isInUse(name: string): boolean {
    return this.#names.has(name);
  }

  /** Takes a name like `wanted` for a declaration of our own at the top of the file. */
  reserve(wanted: string): string {
    const name = freeName(wanted, (candidate) => this.isInUse(candidate));
    this.#names.add(name);
    return name;
  }

  /** Gives the name that an export goes by in this file. */
  use(source: Export, as: "value" | "type"): string {
    const known = this.#bySource.get(source.from) ?? new Map<string, Imported>();
    this.#bySource.set(source.from, known);
    let imported = known.get(source.name);
    if (!imported) {
      const isFlashClash = source.packageName?.startsWith("flash.") && this.isInUse(source.name);
      const localName = freeName(isFlashClash ? `Flash${source.name}` : source.name, (name) => this.isInUse(name));
      imported = { ...source, localName, isValue: false };
      known.set(source.name, imported);
      this.used.push(imported);
      this.#names.add(localName);
    }
    imported.isValue ||= as === "value";
    return imported.localName;
  }

  useClass(info: ClassInfo, as: "value" | "type"): string {
    const { packageName, module, entry } = info;
    const name = className(info);
    const from = module ?? entry?.from;
    if (!from || from === this.#module) return name;
    // Naming a class as a type is how ActionScript programmers make sure that getDefinitionByName finds it.
    return this.use({ from, name, packageName }, module ? "value" : as);
  }

  useVariable(variable: Variable): string {
    const { home: from, packageName } = variable;
    return from ? this.use({ from, name: exportedName(variable), packageName }, "value") : variable.name;
  }
}
