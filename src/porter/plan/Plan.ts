import type { Constructions } from "../check/construction.ts";
import type { Checked } from "../check/Findings.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import { moduleOf, type Variable } from "../model/symbols.ts";
import type { Declarator } from "../syntax/ast.ts";
import { MemberNames } from "./names.ts";
import { planStatics, type Statics } from "./statics.ts";

/** What a file's output takes from other files, besides their declarations. */
export class Plan {
  readonly constructions: Constructions;
  readonly memberNames: MemberNames;
  readonly #statics: Map<Module, Statics>;

  constructor(checked: Checked, constructions: Constructions) {
    this.constructions = constructions;
    this.memberNames = new MemberNames([...checked.keys()].flatMap(({ classes }) => [...classes.values()]));
    this.#statics = new Map([...checked].map(([module, findings]) => [module, planStatics(findings)]));
  }

  staticsOf(module: Module): Statics {
    return this.#statics.get(module) as Statics;
  }

  /** Whether naming a class has code to run, its own or a base's. */
  isDeferred(info: ClassInfo): boolean {
    return info.lineage.some(({ module }) => module && this.staticsOf(module).isDeferred);
  }

  /** Whether a package's variable is exported as `{ value }`: other files cannot assign to an import, or wait for one. */
  isBoxed(variable: Variable): boolean {
    const module = moduleOf(variable);
    if (!module || variable.role !== "local") return false;
    return !variable.isConstant || this.staticsOf(module).values.has(variable.node as Declarator);
  }
}
