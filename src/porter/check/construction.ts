import { Problems } from "../diagnostics.ts";
import { doubt } from "../model/advice.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import type { Binding, Variable } from "../model/symbols.ts";
import { isNumberLike } from "../model/types.ts";
import type { Expression } from "../syntax/ast.ts";
import { someExpression } from "../syntax/tree.ts";
import type { Checked, Findings } from "./Findings.ts";
import type { Routine } from "./Routine.ts";
import { type Field, fieldCode, initialisers, instanceFields, Reach, setUpCode, throughThis } from "./reach.ts";
import {
  areKnownFirst,
  canMoveSuperUp,
  fieldsUsedEarly,
  firstEarlyThis,
  isConstant,
  isFixed,
  movedArguments,
  superArguments,
} from "./super-calls.ts";

/**
 * ActionScript runs a class's field initialisers before its base's constructor and allows `this` before `super()`;
 * JavaScript does neither. Most classes cannot tell. For those that can:
 * - `super first`: the call moves to the top of the constructor, where that changes nothing;
 * - `staged`: the constructor becomes a method, which runs once all fields are set up (src/as3/construction.ts).
 */
export type Construction = "super first" | "staged";

export interface Constructions {
  byClass: Map<ClassInfo, Construction>;
  /** The staged classes that work out the arguments of `super()` first of all, as a class of Flash's waits for them. */
  passesOn: Set<ClassInfo>;
  /** The fields that a constructor keeps in locals until it has called `super()`. */
  keptInLocals: Map<ClassInfo, Field[]>;
  /** The fields that an earlier initialiser uses, each with the first such, and whether its value is there by then. */
  neededEarly: Map<Field, { user: Field; hasValue: boolean }>;
  /** The topmost classes of symbols whose children must wait until all fields are set up. */
  buildsChildren: Set<ClassInfo>;
  problems: Map<Module, Problems>;
}

/** Finds how each class must be made. This alone needs the code of other files than a class's own. */
export function checkConstruction(checked: Checked): Constructions {
  const found: Constructions = {
    byClass: new Map(),
    passesOn: new Set(),
    keptInLocals: new Map(),
    neededEarly: new Map(),
    buildsChildren: new Set(),
    problems: new Map(),
  };
  const sharedByBase = new Map<ClassInfo, Set<Binding>>();
  for (const findings of checked.values()) {
    for (const info of findings.module.classes.values()) {
      checkFieldOrder(checked, info, found.neededEarly);
      const ancestors = info.lineage.slice(1).filter(({ module }) => module);
      const levels = [info, ...ancestors];
      const hasFields = levels.map((level) => instanceFields(level).length > 0);
      const hasChildren = levels.some((level) => isSymbolWithChildren(checked, level));
      if (hasChildren && hasFields.includes(true)) found.buildsChildren.add(levels[ancestors.length]);
      const isOrderSeen =
        (hasChildren && hasFields.slice(0, -1).includes(true)) ||
        (ancestors.length > 0 && canSeeFieldOrder(checked, info, ancestors, sharedByBase));
      checkClass(checked, info, ancestors, isOrderSeen, found);
    }
  }
  return found;
}

const findingsOf = (checked: Checked, info: ClassInfo): Findings => checked.get(info.module as Module) as Findings;

function isSymbolWithChildren(checked: Checked, info: ClassInfo): boolean {
  const { embeds, module } = findingsOf(checked, info);
  const embed = info.node && embeds.get(info.node);
  return !!embed && "file" in embed && embed.hasChildren && info.isA(module.program.library.classNamed("Sprite"));
}

function constructorOf(checked: Checked, info: ClassInfo): Routine | undefined {
  const node = info.contents.constructorNode;
  return node && findingsOf(checked, info).routines.get(node);
}

function checkClass(
  checked: Checked,
  info: ClassInfo,
  ancestors: ClassInfo[],
  isOrderSeen: boolean,
  { byClass: plan, passesOn, keptInLocals, problems: byModule }: Constructions,
): void {
  const findings = findingsOf(checked, info);
  const code = constructorOf(checked, info);
  const early = code && (info.base || info.heritage.lackingBase) ? firstEarlyThis(code) : undefined;
  if (early === undefined && !isOrderSeen) return;

  const problems = byModule.get(findings.module) ?? new Problems();
  byModule.set(findings.module, problems);
  const passing = ancestors.length > 0 ? findPassing(checked, [info, ...ancestors]) : undefined;
  const kept = code && !isOrderSeen ? fieldsUsedEarly(findings, info, code) : undefined;
  if (passing) {
    for (const level of [info, ...ancestors]) plan.set(level, "staged");
    for (const level of passing) passesOn.add(level);
  } else if (!isOrderSeen && code && (!info.base || canMoveSuperUp(findings, info, code))) {
    if (!plan.has(info)) plan.set(info, "super first");
  } else if (kept) {
    keptInLocals.set(info, kept);
  } else if (early !== undefined && !isOrderSeen && code?.superCalls.length === 1 && areKnownFirst(findings, code)) {
    plan.set(info, "super first");
    const message = "This now runs after super(), which may overwrite it in Flash. Call super() first.";
    problems.add({ start: early }, doubt(findings.module, message));
  } else if (early !== undefined) {
    const message =
      "This uses the instance before super(), whose arguments are not known until later. Call super() first.";
    problems.add({ start: early }, message);
  } else if (info.node) {
    const message = `A base constructor of ${info.name} may use its fields, which here are set up only afterwards, because the arguments of a super() are not known until later. Call super() first.`;
    problems.add(info.node.name, doubt(findings.module, message));
  }
}

/** The levels of a lineage that the arguments for its class of Flash's pass through; nothing if one needs its body run. */
function findPassing(checked: Checked, levels: ClassInfo[]): ClassInfo[] | undefined {
  const passing: ClassInfo[] = [];
  for (const level of levels.toReversed()) {
    const findings = findingsOf(checked, level);
    const code = constructorOf(checked, level);
    const args = code?.superCalls.flatMap((call) => superArguments(findings, call)) ?? [];
    const isAlwaysSame = passing.length === 0 && code?.superCalls.length === 1;
    const isPlain = isAlwaysSame ? args.every((value) => isFixed(findings, value)) : args.length === 0;
    if (!code || isPlain) break;
    if (code.superCalls.length > 1 || !areKnownFirst(findings, code)) return undefined;
    passing.push(level);
    const isParameter = (node: Expression): boolean => findings.usages.has(findings.bindingOf(node) as Variable);
    if (!movedArguments(findings, code).some((value) => someExpression(value, isParameter))) break;
  }
  return passing;
}

function canSeeFieldOrder(
  checked: Checked,
  info: ClassInfo,
  ancestors: ClassInfo[],
  sharedByBase: Map<ClassInfo, Set<Binding>>,
): boolean {
  if (instanceFields(info).length === 0) return false;
  const baseCode = ancestors.flatMap((level) => setUpCode(checked, level));
  const isFieldOf = (target: Binding, owners: ClassInfo[]): boolean =>
    target.kind === "field" && !target.isStatic && owners.includes(target.owner);
  if (new Reach(checked, info, throughThis).finds(baseCode, (target) => isFieldOf(target, [info]))) return true;

  const ownCode = fieldCode(checked, info);
  const isInheritedState = (target: Binding): boolean => isFieldOf(target, ancestors) && !isConstant(target);
  if (new Reach(checked, info, throughThis).finds(ownCode, isInheritedState)) return true;

  const [base] = ancestors;
  const isSharedWithBase = (target: Binding): boolean => {
    if (!isShared(target)) return false;
    const shared = sharedByBase.get(base) ?? new Set(new Reach(checked, base, () => true).from(baseCode));
    sharedByBase.set(base, shared);
    return shared.has(target);
  };
  return new Reach(checked, info, () => true).finds(ownCode, isSharedWithBase);
}

/** What shows the order in which two pieces of code use it: a static variable, such as a counter, or the trace. */
function isShared(target: Binding): boolean {
  if (target.kind === "variable") return target.name === "trace";
  return target.kind === "field" && target.isStatic && !isConstant(target);
}

/** In ActionScript every field has its default or its constant before any initialiser runs. */
function checkFieldOrder(checked: Checked, info: ClassInfo, neededEarly: Constructions["neededEarly"]): void {
  if (fieldCode(checked, info).length === 0) return;
  const findings = findingsOf(checked, info);
  const reach = new Reach(checked, info, throughThis);
  for (const user of instanceFields(info)) {
    const { declarator } = user.field;
    if (!declarator.value || declarator.value.kind === "FunctionExpression") continue;
    for (const target of reach.from(initialisers(checked, [user]))) {
      const used = target as Field;
      if (target.kind !== "field" || target.owner !== info || target.isStatic || neededEarly.has(used)) continue;
      const { start, end, value } = used.field.declarator;
      if (start <= declarator.start) continue;
      const isConstantValue = (node: Expression): boolean =>
        isFixed(findings, node) && !someExpression(node, ({ kind }) => /Literal$|RegExp/.test(kind));
      const hasValue = (!value || isConstantValue(value)) && !findings.module.text.slice(start, end).includes("\n");
      // A reference is undefined until it is set up, which serves as Flash's null.
      if (hasValue || isNumberLike(used.type)) neededEarly.set(used, { user, hasValue });
    }
  }
}
