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
import { dependsOn, differences, type Facts } from "./changes.ts";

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
  #effects: Facts = new Map();

  /** `effects` are imported by the entry. */
  update(checked: Checked, plan: Plan, entry: Module, effects: (Module | string)[]): PortedModule[] {
    this.#plan = plan;
    this.#effects = new Map([[entry, effects.filter((effect) => effect !== entry)]]);
    const decisions: Facts = new Map([...plan.decisions(), ...this.#effects]);
    const settings = classWithSettings(entry.program);
    if (settings) decisions.set(settings, [...(decisions.get(settings) ?? []), "SWF"]);
    const isAffected = dependsOn(differences(this.#decisions, decisions));
    this.#decisions = decisions;

    const earlier = this.#outputs;
    const begun = new Map<Module, Context>();
    const imports = new Map<Module, Module[]>();
    for (const [module, findings] of checked) {
      const known = earlier.get(module);
      if (known?.findings !== findings || isAffected(module, findings)) begun.set(module, this.#begin(findings));
      imports.set(module, begun.get(module)?.imports.modules ?? (known as Output).imports);
    }

    this.#outputs = new Map();
    for (const group of findCycles(checked.keys(), (module) => imports.get(module) as Module[])) {
      const cycle = new Set(group);
      for (const module of group) {
        const known = earlier.get(module);
        const findings = checked.get(module) as Findings;
        const bases = [...module.classes.values()].flatMap(({ base }) => base?.module ?? []);
        const lateBases = bases.filter((base) => cycle.has(base));
        const isSameCycle =
          known?.lateBases.length === lateBases.length && known.lateBases.every((base) => cycle.has(base));
        if (known && isSameCycle && !begun.has(module)) {
          this.#outputs.set(module, known);
          continue;
        }
        const code = finish(begun.get(module) ?? this.#begin(findings), lateBases).editor.toString();
        begun.delete(module);
        const isSame = known?.ported.code === code && known.parsed === module.parsed;
        const ported = isSame ? known.ported : this.#ported(module, code);
        const { parsed } = module;
        this.#outputs.set(module, { findings, parsed, imports: imports.get(module) as Module[], lateBases, ported });
      }
    }
    return [...checked.keys()].map((module) => (this.#outputs.get(module) as Output).ported);
  }

  #begin(findings: Findings): Context {
    const context = new Context(findings, this.#plan);
    for (const effect of this.#effects.get(findings.module) ?? [])
      context.imports.effects.add(effect as Module | string);
    rewriteModule(context);
    return context;
  }

  /** A file's edits take more memory than all else that is known of it, so they are made again for a map. */
  #ported(module: Module, code: string): PortedModule {
    const map = (): SourceMap => {
      const { findings, lateBases } = this.#outputs.get(module) as Output;
      return finish(this.#begin(findings), lateBases).editor.map();
    };
    return { source: module.source, outputPath: module.source.outputPath, code, map };
  }
}

function finish(context: Context, lateBases: Module[]): Context {
  finishModule(context, new Set(lateBases));
  return context;
}
