import type { SourceMap } from "magic-string";
import type { Checked, Findings } from "../check/Findings.ts";
import type { Module } from "../model/Module.ts";
import type { ParsedFile } from "../model/parse-file.ts";
import { findCycles } from "../plan/cycles.ts";
import type { Plan } from "../plan/Plan.ts";
import type { SourceFile } from "../project/types.ts";
import { Context } from "../rewrite/Context.ts";
import { classWithSettings } from "../rewrite/definitions/movie-settings.ts";
import { finishModule, rewriteModule } from "../rewrite/module.ts";
import { dependsOn, differences, type Facts, isSameList } from "./changes.ts";

/** The same object from one port to the next, for as long as its file and its code are. */
export interface PortedModule {
  source: SourceFile;
  outputPath: string;
  code: string;
  /** Leads back to the source. It is worked out on demand, until the next port. */
  map(): SourceMap;
}

interface Output {
  readonly findings: Findings;
  readonly parsed: ParsedFile;
  readonly imports: Module[];
  /** The bases' files that import this one, directly or not. */
  readonly lateBases: Module[];
  readonly ported: PortedModule;
}

/** Rewrites a program's files: after the first time, only those with new findings or a new share in the plan. */
export class Outputs {
  #outputs: Map<Module, Output> = new Map();
  #decisions: Facts = new Map();
  #plan!: Plan;
  #effects: Map<Module, (Module | string)[]> = new Map();

  /** `effects` are imported by the entry. */
  update(checked: Checked, plan: Plan, entry: Module, effects: (Module | string)[]): PortedModule[] {
    this.#plan = plan;
    this.#effects = new Map([[entry, effects.filter((effect) => effect !== entry)]]);
    const decisions: Facts = plan.decisions();
    decisions.set(entry, effects);
    const settings = classWithSettings(entry.program);
    if (settings) decisions.set(settings, [...(decisions.get(settings) ?? []), "SWF"]);
    const isAffected = dependsOn(differences(this.#decisions, decisions));
    this.#decisions = decisions;

    // A file's edits take more memory than all else that is known of it, so each is finished at once. Its imports are
    // nearly the files that it looked up, and it is written again where that gave the wrong idea of its cycle.
    const likelyLate = lateBasesBy(checked.keys(), (module) => module.lookups.modules);
    const earlier = this.#outputs;
    const outputs = new Map<Module, Output>();
    this.#outputs = outputs;
    for (const [module, findings] of checked) {
      const known = earlier.get(module);
      const holds = known?.findings === findings && !isAffected(module, findings);
      outputs.set(module, holds ? known : this.#write(findings, likelyLate(module), known));
    }
    const late = lateBasesBy(checked.keys(), (module) => (outputs.get(module) as Output).imports);
    for (const [module, { findings, lateBases }] of outputs) {
      if (!isSameList(late(module), lateBases))
        outputs.set(module, this.#write(findings, late(module), earlier.get(module)));
    }
    return [...outputs.values()].map(({ ported }) => ported);
  }

  #write(findings: Findings, lateBases: Module[], known: Output | undefined): Output {
    const { module } = findings;
    const { imports, editor } = this.#rewrite(findings, lateBases);
    const code = editor.toString();
    const isSame = known?.ported.code === code && known.parsed === module.parsed;
    const ported = isSame ? known.ported : this.#ported(module, code);
    return { findings, parsed: module.parsed, imports: imports.modules, lateBases, ported };
  }

  #rewrite(findings: Findings, lateBases: Module[]): Context {
    const context = new Context(findings, this.#plan);
    for (const effect of this.#effects.get(findings.module) ?? []) context.imports.effects.add(effect);
    rewriteModule(context);
    finishModule(context, new Set(lateBases));
    return context;
  }

  #ported(module: Module, code: string): PortedModule {
    const map = (): SourceMap => {
      const { findings, lateBases } = this.#outputs.get(module) as Output;
      return this.#rewrite(findings, lateBases).editor.map();
    };
    return { source: module.source, outputPath: module.source.outputPath, code, map };
  }
}

/** Gives the files of a module's bases that lead back to it. */
function lateBasesBy(
  modules: Iterable<Module>,
  edges: (module: Module) => Iterable<Module>,
): (module: Module) => Module[] {
  const groups = new Map(findCycles(modules, edges).flatMap((group) => group.map((module) => [module, group])));
  return (module) =>
    [...module.classes.values()]
      .flatMap(({ base }) => base?.module ?? [])
      .filter((base) => groups.get(base) === groups.get(module));
}
