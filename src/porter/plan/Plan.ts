import type { Constructions } from "../check/construction.ts";
import type { Checked, Findings } from "../check/Findings.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import { type Binding, moduleOf, type Variable } from "../model/symbols.ts";
import type { Declarator } from "../syntax/ast.ts";
import { MemberNames } from "./names.ts";
import { planStatics, type Statics } from "./statics.ts";

const plannedStatics = new WeakMap<Findings, Statics>();

/** What a file's output takes from other files, besides their declarations. */
export class Plan {
  readonly constructions: Constructions;
  readonly memberNames: MemberNames;
  readonly #checked: Checked;

  constructor(checked: Checked, constructions: Constructions) {
    this.constructions = constructions;
    this.memberNames = new MemberNames([...checked.keys()].flatMap(({ classes }) => [...classes.values()]));
    this.#checked = checked;
  }

  staticsOf(module: Module): Statics {
    const findings = this.#checked.get(module) as Findings;
    if (!plannedStatics.has(findings)) plannedStatics.set(findings, planStatics(findings));
    return plannedStatics.get(findings) as Statics;
  }

  /** All that this says of each definition, so that two plans can be compared. */
  decisions(): Map<Binding, unknown[]> {
    const { byClass, passesOn, keptInLocals, neededEarly, buildsChildren } = this.constructions;
    const decisions = new Map<Binding, unknown[]>(
      [...this.memberNames.renamed].map(([member, name]) => [member, [name]]),
    );
    for (const [field, { user, hasValue }] of neededEarly)
      decisions.set(field, [this.memberNames.of(field), user, hasValue]);
    for (const { classes, exports } of this.#checked.keys()) {
      for (const info of classes.values()) {
        const made = [
          byClass.get(info),
          passesOn.has(info),
          buildsChildren.has(info),
          ...(keptInLocals.get(info) ?? []),
        ];
        decisions.set(info, [this.isDeferred(info), ...made]);
      }
      for (const one of exports.values()) if (one.kind === "variable") decisions.set(one, [this.isBoxed(one)]);
    }
    return decisions;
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
