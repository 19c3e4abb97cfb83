import { posix } from "node:path";
import type { SourceMap } from "magic-string";
import { checkModule } from "./check/definitions.ts";
import type { PortDiagnostic } from "./diagnostics.ts";
import type { Module } from "./model/Module.ts";
import { Program } from "./model/Program.ts";
import { planConstruction } from "./plan/construction.ts";
import { planCounters } from "./plan/counters.ts";
import { planLocals } from "./plan/locals.ts";
import { planMemberNames, planVariableNames } from "./plan/names.ts";
import { planStatics } from "./plan/statics.ts";
import { planUntypedStores } from "./plan/untyped-stores.ts";
import type { Asset, Project, SourceFile } from "./project/types.ts";
import { Context, type Plan } from "./rewrite/Context.ts";
import { Cycles, hubCode } from "./rewrite/Cycles.ts";
import { Embeds } from "./rewrite/Embeds.ts";
import { rewriteImportLines } from "./rewrite/import-lines.ts";
import { rewriteModule } from "./rewrite/module.ts";

export interface PortedModule {
  /** None for a module that the porter adds: the hub of an import cycle. */
  source?: SourceFile;
  outputPath: string;
  code: string;
  /** Leads back to the source. */
  map(): SourceMap | undefined;
}

export interface PortedProgram {
  /** Empty if any diagnostic is an error. */
  modules: PortedModule[];
  assets: Asset[];
  /** Where to import the entry file's definition from. */
  root: { outputPath: string; exportName: string };
  /** Whether that definition is a display object's class, as a document class must be. */
  isPlayable: boolean;
  diagnostics: PortDiagnostic[];
}

/**
 * Ports the entry file and all that it refers to: parses each (syntax/), finds what names mean (model/) and what
 * types values have (check/), decides what needs the whole program in view (plan/), and edits the text (rewrite/).
 */
export function portProgram(project: Project): PortedProgram {
  const program = new Program(project);
  const entry = program.load(project.entry);
  // Checking a module loads those that it names, and this loop comes to them too.
  for (const module of program.modules.values()) module.attempt(() => checkModule(module));
  const modules = [...program.modules.values()];
  const exportName = rootName(entry);

  const plan = makePlan(program);
  const embeds = new Embeds();
  const contexts = new Map(
    modules.filter(({ isBroken }) => !isBroken).map((module) => [module, new Context(module, plan, embeds)]),
  );
  for (const context of contexts.values()) rewriteModule(context);
  const cycles = new Cycles(contexts);
  const { outputPath, name } = cycles.route(entry, exportName);
  const root = { outputPath, exportName: name };
  const definition = entry.exports.get(exportName);
  const isPlayable = definition?.kind === "class" && definition.isA(program.library.classNamed("DisplayObject"));

  const diagnostics = modules.flatMap(({ problems, source, text }) => problems.toDiagnostics(source, text));
  if (diagnostics.some(({ severity }) => severity === "error"))
    return { modules: [], assets: [], root, isPlayable, diagnostics };
  const added = cycles.hubs.map((hub) => addedModule(hub.outputPath, hubCode(hub)));
  const ported = [...contexts.values()].map((context) => finish(context, cycles));
  return { modules: [...ported, ...added], assets: [...embeds.assets], root, isPlayable, diagnostics };
}

function rootName(entry: Module): string {
  const name = posix.basename(entry.source.outputPath, ".ts");
  if (!entry.exports.has(name) && !entry.isBroken) {
    entry.report(entry.package ?? { start: 0 }, `This file must define ${name} in a package block, as its name says.`);
  }
  return name;
}

function makePlan(program: Program): Plan {
  for (const module of program.modules.values()) {
    planVariableNames(module);
    planLocals(module);
  }
  planMemberNames(program);
  return {
    ...planStatics(program),
    ...planCounters(program),
    ...planUntypedStores(program),
    construction: planConstruction(program),
  };
}

function finish(context: Context, cycles: Cycles): PortedModule {
  const { editor, module } = context;
  const { source } = module;
  rewriteImportLines(context, cycles);
  const { outputPath } = source;
  return { source, outputPath, code: editor.toString(), map: () => editor.map(source.path, outputPath) };
}

function addedModule(outputPath: string, code: string): PortedModule {
  return { outputPath, code, map: () => undefined };
}
