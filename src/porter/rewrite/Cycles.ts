import type { Module } from "../model/Module.ts";
import { findCycles } from "../plan/cycles.ts";
import { freeName } from "../plan/names.ts";
import type { Context } from "./Context.ts";
import { relativeSpecifier } from "./import-lines.ts";

/** The module through which the files of one cycle import each other. */
export interface Hub {
  outputPath: string;
  /** The name under which each file's definitions are exported. */
  names: Map<Module, Map<string, string>>;
}

/**
 * When a base class imports its own subclass, directly or not, there may be no order in which the modules can load:
 * the subclass would run first and find its base undefined. So within such a cycle a module imports only its base
 * class directly, and everything else through a hub. The hub is always entered first, so an import of it never
 * starts another module, and each base is done before its subclasses.
 */
export class Cycles {
  readonly hubs: Hub[] = [];
  readonly #hubOf: Map<Module, Hub> = new Map();

  constructor(contexts: Map<Module, Context>) {
    const imported = (module: Module): Module[] =>
      (contexts.get(module)?.imports.used ?? []).flatMap(({ from, isValue }) =>
        isValue && typeof from !== "string" ? from : [],
      );
    for (const group of findCycles(contexts.keys(), imported)) {
      const members = new Set(group);
      const hasBaseInside = (module: Module): boolean =>
        [...module.classes.values()].some(
          ({ base }) => base?.module && base.module !== module && members.has(base.module),
        );
      if (group.some(hasBaseInside)) this.#addHub(group);
    }
  }

  /** Where `importer`, or the page, gets a value that `module` exports. */
  route(module: Module, name: string, importer?: Module): { outputPath: string; name: string } {
    const hub = this.#hubOf.get(module);
    const isBase = importer && [...importer.classes.values()].some(({ base }) => base?.module === module);
    if (!hub || (isBase && this.#hubOf.get(importer) === hub)) return { outputPath: module.source.outputPath, name };
    return { outputPath: hub.outputPath, name: hub.names.get(module)?.get(name) ?? name };
  }

  #addHub(group: Module[]): void {
    const taken = new Set<string>();
    const exportsOf = (module: Module): Map<string, string> => {
      const values = [...module.exports.values()].filter((value) => value.kind !== "class" || !value.isInterface);
      return new Map(
        values.map((value) => {
          const name = value.kind === "class" ? value.name : value.outputName;
          const alias = freeName(name, (candidate) => taken.has(candidate));
          taken.add(alias);
          return [name, alias];
        }),
      );
    };
    const outputPath = group[0].source.outputPath.replace(/\.ts$/, ".cycle.ts");
    const hub = { outputPath, names: new Map(group.map((module) => [module, exportsOf(module)])) };
    this.hubs.push(hub);
    for (const module of group) this.#hubOf.set(module, hub);
  }
}

export function hubCode({ outputPath, names }: Hub): string {
  const lines = [...names].map(([module, exported]) => {
    const list = [...exported].map(([name, alias]) => (name === alias ? name : `${name} as ${alias}`)).join(", ");
    return `export { ${list} } from ${JSON.stringify(relativeSpecifier(outputPath, module.source.outputPath))};\n`;
  });
  return `// These classes refer to each other in a circle. Import them from here, so that each base class loads first.\n${lines.join("")}`;
}
