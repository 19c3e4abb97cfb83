import { posix } from "node:path";
import type { SourceMap } from "magic-string";
import { MOVIES_MODULE, Movies } from "./art/movies.ts";
import { writeEmbedded } from "./art/output.ts";
import { checkConstruction } from "./check/construction.ts";
import { checkModule } from "./check/definitions.ts";
import type { Checked, Findings } from "./check/Findings.ts";
import type { PortDiagnostic } from "./diagnostics.ts";
import { unknownName } from "./model/advice.ts";
import type { Module } from "./model/Module.ts";
import { Program } from "./model/Program.ts";
import { moduleOf } from "./model/symbols.ts";
import { findCycles } from "./plan/cycles.ts";
import { Plan } from "./plan/Plan.ts";
import type { Asset, Project, SourceFile } from "./project/types.ts";
import { Context } from "./rewrite/Context.ts";
import { relativeSpecifier } from "./rewrite/imports/import-lines.ts";
import { finishModule, rewriteModule } from "./rewrite/module.ts";

export interface PortedModule {
  source: SourceFile;
  outputPath: string;
  code: string;
  /** Leads back to the source. */
  map(): SourceMap;
}

export interface PortedProgram {
  /** Empty if any diagnostic is an error. */
  modules: PortedModule[];
  assets: Asset[];
  /** Where to import the entry file's definition from. */
  root: { outputPath: string; exportName: string };
  /** Whether that definition is a display object's class, as a document class must be. */
  isPlayable: boolean;
  /** Whether its constructor must be given arguments, which a document class never is. */
  needsArguments: boolean;
  diagnostics: PortDiagnostic[];
}

/**
 * Ports the entry file and all that it refers to: parses each (syntax/), finds what it declares (model/) and what its
 * code means (check/), decides the shape of the output (plan/), and edits the text (rewrite/).
 */
export function portProgram(project: Project): PortedProgram {
  const program = new Program(project);
  const entry = program.load(project.entry);
  const linked = project.linked.flatMap((path) => findLinked(entry, path) ?? []);
  const checked = new Map<Module, Findings>();
  const movies = new Movies(program);
  do {
    // Checking a module loads those that it names, and this loop comes to them too.
    for (const module of program.modules.values()) if (!checked.has(module)) checked.set(module, checkModule(module));
  } while (movies.addFound());
  const embedded = writeEmbedded(entry, movies);
  const constructions = checkConstruction(checked);

  const root = { outputPath: project.entry.outputPath, exportName: rootName(entry) };
  const definition = entry.exports.get(root.exportName);
  const isPlayable = definition?.kind === "class" && definition.isA(program.library.classNamed("DisplayObject"));
  const needsArguments = definition?.kind === "class" && (definition.signature?.required ?? 0) > 0;
  const diagnostics = [...checked].flatMap(([module, { problems }]) =>
    module.problems.toDiagnostics(module.origins, problems),
  );
  if (diagnostics.some(({ severity }) => severity === "error")) {
    return { modules: [], assets: [], root, isPlayable, needsArguments, diagnostics };
  }
  const effects = movies.isEmpty ? linked : [...linked, relativeSpecifier(root.outputPath, MOVIES_MODULE)];
  const modules = rewriteProgram(checked, new Plan(checked, constructions), entry, effects);
  return {
    modules: [...modules, ...embedded.modules],
    assets: embedded.assets,
    root,
    isPlayable,
    needsArguments,
    diagnostics,
  };
}

function findLinked(entry: Module, path: string): Module | undefined {
  const found = entry.program.findPath(path);
  if (!found && !entry.source.compiledFrom)
    entry.problems.add({ start: 0 }, unknownName(entry, path, { start: 0, end: 0 }));
  return found && moduleOf(found);
}

function rootName(entry: Module): string {
  const name = posix.basename(entry.source.outputPath, ".ts");
  if (!entry.exports.has(name) && !entry.isBroken) {
    const message = `This file must define ${name} in a package block, as its name says.`;
    entry.problems.add(entry.packages[0] ?? { start: 0 }, message);
  }
  return name;
}

function rewriteProgram(checked: Checked, plan: Plan, entry: Module, effects: (Module | string)[]): PortedModule[] {
  const contexts = new Map([...checked].map(([module, findings]) => [module, new Context(findings, plan)]));
  const contextOf = (module: Module): Context => contexts.get(module) as Context;
  for (const effect of effects) if (effect !== entry) contextOf(entry).imports.effects.add(effect);
  for (const context of contexts.values()) rewriteModule(context);
  for (const group of findCycles(contexts.keys(), (module) => contextOf(module).imports.modules)) {
    const cycle = new Set(group);
    for (const module of group) finishModule(contextOf(module), cycle);
  }
  return [...contexts.values()].map(({ editor, module: { source } }) => {
    const { outputPath } = source;
    return { source, outputPath, code: editor.toString(), map: () => editor.map() };
  });
}
