import { posix } from "node:path";
import { MOVIES_MODULE, Movies } from "./art/movies.ts";
import { writeEmbedded } from "./art/output.ts";
import { checkConstruction } from "./check/construction.ts";
import { checkModule } from "./check/definitions.ts";
import type { Findings } from "./check/Findings.ts";
import { type PortDiagnostic, Problems } from "./diagnostics.ts";
import { applyEdits, breaksMuch, findEdits } from "./incremental/edits.ts";
import { Outputs, type PortedModule } from "./incremental/Outputs.ts";
import { unknownName } from "./model/advice.ts";
import type { ClassInfo } from "./model/ClassInfo.ts";
import { Lookups } from "./model/Lookups.ts";
import type { Module } from "./model/Module.ts";
import { Program } from "./model/Program.ts";
import { moduleOf, type Variable } from "./model/symbols.ts";
import { className, exportedName } from "./plan/names.ts";
import { Plan } from "./plan/Plan.ts";
import { type Asset, InputError, type Project } from "./project/types.ts";
import { relativeSpecifier } from "./rewrite/imports/import-lines.ts";

export type { PortedModule };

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
  /** Of the decompiler, worded for the user. */
  warnings: string[];
}

/** What one port leaves for the next. */
interface Work {
  readonly program: Program;
  checked: Map<Module, Findings>;
  readonly outputs: Outputs;
}

/** Ports a project again and again as it is edited. Each result is that of a first port, for a small part of the work. */
export class Porter {
  #work: Work | undefined;

  /** `project` must be newly opened. */
  port(project: Project): PortedProgram {
    try {
      const ported = this.#portAgain(project);
      if (ported) return ported;
    } catch (error) {
      // The file that cannot be read may no longer be needed.
      if (!(error instanceof InputError)) throw error;
    }
    const work = { program: new Program(project), checked: new Map(), outputs: new Outputs() };
    const ported = portWith(work);
    if (!work.program.dependsOnOrder && (ported.modules.length > 0 || !this.#work)) this.#work = work;
    return ported;
  }

  #portAgain(project: Project): PortedProgram | undefined {
    const work = this.#work;
    if (work?.program.project.strict !== project.strict) return undefined;
    const edits = findEdits(work.program, project);
    // The work is then left as it is, for the repair.
    if (breaksMuch(edits)) return undefined;
    this.#work = undefined;
    applyEdits(work.program, work.checked, edits);
    const ported = portWith(work);
    if (work.program.dependsOnOrder) return undefined;
    this.#work = work;
    return ported;
  }
}

/**
 * Ports the entry file and all that it refers to: parses each (syntax/), finds what it declares (model/) and what its
 * code means (check/), decides the shape of the output (plan/), and edits the text (rewrite/).
 */
function portWith(work: Work): PortedProgram {
  const { program } = work;
  const { project } = program;
  const entry = program.load(project.entry);
  const start = new Lookups(program);
  const ofEntry = new Problems();
  const linked = project.linked.flatMap((path) => {
    const found = start.findPath(path);
    if (!found && !entry.source.compiledFrom) ofEntry.add(TOP, unknownName(entry, path, TOP));
    return (found && moduleOf(found)) ?? [];
  });
  const movies = new Movies(program, start);
  const checked = checkAll(entry, start, movies, work.checked);
  work.checked = checked;
  const embedded = writeEmbedded(program, movies, ofEntry);
  const constructions = checkConstruction(checked);

  const definition = findRoot(entry, ofEntry);
  const exportName = definition?.kind === "class" ? className(definition) : definition ? exportedName(definition) : "";
  const root = { outputPath: project.entry.outputPath, exportName };
  const isPlayable = definition?.kind === "class" && definition.isA(program.library.classNamed("DisplayObject"));
  const needsArguments = definition?.kind === "class" && (definition.signature?.required ?? 0) > 0;
  const diagnostics = [...checked].flatMap(([module, { problems }]) => {
    const more = [problems, constructions.problems.get(module), module === entry ? ofEntry : undefined];
    return module.problems.toDiagnostics(module.origins, more);
  });
  const warnings = [...checked.keys()].flatMap(({ source }) => source.warnings ?? []);
  const outcome = { root, isPlayable, needsArguments, diagnostics, warnings };
  if (diagnostics.some(({ severity }) => severity === "error")) return { ...outcome, modules: [], assets: [] };

  const effects = movies.isEmpty ? linked : [...linked, relativeSpecifier(root.outputPath, MOVIES_MODULE)];
  const modules = work.outputs.update(checked, new Plan(checked, constructions), entry, effects);
  return { ...outcome, modules: [...modules, ...embedded.modules], assets: embedded.assets };
}

const TOP = { start: 0, end: 0 };

/** The order follows from the files alone, and not from which of them were `known`. */
function checkAll(entry: Module, start: Lookups, movies: Movies, known: Work["checked"]): Work["checked"] {
  const { program } = entry;
  const checked: Work["checked"] = new Map();
  const reached = new Set([entry]);
  const reach = ({ modules }: Lookups): void => {
    const more = [...modules].filter((module) => !reached.has(module));
    for (const module of more.sort((a, b) => (a.source.outputPath < b.source.outputPath ? -1 : 1))) reached.add(module);
  };
  const check = (module: Module): Findings => {
    const findings = known.get(module);
    // Asking again also takes the embedded files into this port.
    if (findings?.embedAnswers.holdFor(program.embeddings)) return findings;
    if (findings) program.renew(new Map([[module, module.source]]));
    return checkModule(module);
  };
  do {
    reach(start);
    for (const module of reached) {
      if (!checked.has(module)) checked.set(module, check(module));
      reach(module.lookups);
    }
  } while (movies.addFound([...reached].map(({ source }) => source)));
  program.keepOnly(reached);
  return checked;
}

function findRoot(entry: Module, problems: Problems): ClassInfo | Variable | undefined {
  const name = posix.basename(entry.source.outputPath, ".ts");
  if (!entry.exports.has(name) && !entry.isBroken) {
    problems.add(entry.packages[0] ?? TOP, `This file must define ${name} in a package block, as its name says.`);
  }
  return entry.exports.get(name);
}
