import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import type { Program } from "../model/Program.ts";
import { isMember, type Member, type Use } from "../model/symbols.ts";
import { isPrimitive } from "../model/types.ts";
import { findCycles } from "./cycles.ts";
import { embedTag } from "./embeds.ts";

/** The library's functions that give another result, or have an effect, depending on when they are called. */
const TIMED = new Set(["trace", "getTimer", "random", "Date", "getDefinitionByName", "getQualifiedClassName"]);
/** Flash's packages whose classes are plain data. */
const TIMELESS = /^(flash\.(geom|utils|events|display3D)|com\.adobe\.utils|)$/;

export interface StaticsPlan {
  /** Classes that have code waiting for their first use. */
  deferredClasses: Set<ClassInfo>;
  deferredFields: Set<Member>;
}

/**
 * Flash runs a class's static initialisers when the class is first used; a module runs them when it loads. An
 * initialiser is put off unless it gives the same result at any time.
 */
export function planStatics(program: Program): StaticsPlan {
  const plan: StaticsPlan = { deferredClasses: new Set(), deferredFields: new Set() };
  for (const group of findCycles(program.modules.values(), ({ dependencies }) => dependencies)) {
    const cycle = new Set(group);
    for (const module of group) for (const info of module.classes.values()) planClass(info, cycle, plan);
  }
  return plan;
}

function planClass(info: ClassInfo, cycle: Set<Module>, plan: StaticsPlan): void {
  let hasWaitingCode = false;
  const ready = new Set<Member>();
  const isTimeless = ({ target }: Use): boolean => {
    const owner = isMember(target) ? target.owner : target.kind === "class" ? target : undefined;
    if (!owner?.module) {
      const isConstant = owner?.entry?.kind === "constants" || (isMember(target) && target.isStatic && !target.accepts);
      return (
        !TIMED.has(target.name) &&
        (owner ? isConstant || TIMELESS.test(owner.packageName) : !("routine" in target && target.routine))
      );
    }
    if (target.kind === "class") return false;
    const member = target as Member;
    const isConstant = member.field?.statement.keyword.name === "const" && isPrimitive(member.type);
    // An embedded file is still on its way when its module loads.
    if (member.field && embedTag(member.field.statement)) return false;
    if (owner === info) return ready.has(member) && (isConstant || !hasWaitingCode);
    return isConstant && !cycle.has(owner.module) && !plan.deferredClasses.has(owner);
  };

  for (const statement of info.node?.block.body ?? []) {
    if (isStaticCode(statement.kind)) hasWaitingCode = true;
    if (statement.kind !== "Variables") continue;
    for (const { declares } of statement.declarators) {
      const member = declares as Member;
      if (!member.isStatic) continue;
      if (withoutQualifiers(member.routines[0].uses).every(isTimeless)) {
        ready.add(member);
      } else {
        plan.deferredFields.add(member);
        hasWaitingCode = true;
      }
    }
  }
  if (hasWaitingCode) plan.deferredClasses.add(info);
}

/** In `Other.SIZE`, the class is named only to reach its member. */
function withoutQualifiers(uses: Use[]): Use[] {
  return uses.filter(({ target, at }, i) => target.kind !== "class" || uses[i + 1]?.at !== at);
}

/** Whether a statement that stands directly in a class is code to run, rather than a declaration. */
export function isStaticCode(kind: string): boolean {
  return !/^(Variables|FunctionDeclaration|Metadata|Import|UseNamespace|Namespace|Empty)$/.test(kind);
}
