import { doubt } from "../model/advice.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Module } from "../model/Module.ts";
import { type Binding, isMember, type Variable } from "../model/symbols.ts";
import { alwaysHasType, isNumberLike } from "../model/types.ts";
import type { Call, Expression } from "../syntax/ast.ts";
import { someExpression } from "../syntax/tree.ts";
import type { Checked, Findings } from "./Findings.ts";
import type { Routine } from "./Routine.ts";
import { type Field, initialisers, instanceFields, Reach, setUpCode, throughThis } from "./reach.ts";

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
}

/** Finds how each class must be made. This alone needs the code of other files than a class's own. */
export function checkConstruction(checked: Checked): Constructions {
  const found: Constructions = {
    byClass: new Map(),
    passesOn: new Set(),
    keptInLocals: new Map(),
    neededEarly: new Map(),
    buildsChildren: new Set(),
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
  { byClass: plan, passesOn, keptInLocals }: Constructions,
): void {
  const findings = findingsOf(checked, info);
  const code = constructorOf(checked, info);
  const early = code && (info.base || info.heritage.lackingBase) ? firstEarlyThis(code) : undefined;
  if (early === undefined && !isOrderSeen) return;

  const passing = ancestors.length > 0 ? findPassing(checked, [info, ...ancestors]) : undefined;
  const kept = code && !isOrderSeen ? fieldsUsedEarly(findings, info, code) : undefined;
  if (passing) {
    for (const level of [info, ...ancestors]) plan.set(level, "staged");
    for (const level of passing) passesOn.add(level);
  } else if (!isOrderSeen && code && (!info.base || canMoveSuperUp(findings, info, code))) {
    if (!plan.has(info)) plan.set(info, "super first");
  } else if (kept) {
    keptInLocals.set(info, kept);
  } else if (early !== undefined) {
    const message =
      "This uses the instance before super(), whose arguments are not known until later. Call super() first.";
    findings.problems.add({ start: early }, message);
  } else if (info.node) {
    const message = `A base constructor of ${info.name} may use its fields, which here are set up only afterwards, because the arguments of a super() are not known until later. Call super() first.`;
    findings.problems.add(info.node.name, doubt(findings.module, message));
  }
}

const superArguments = (findings: Findings, call: Call): readonly Expression[] =>
  findings.of(call).passesDefault ? [] : call.args;

/** The levels of a lineage that the arguments for its class of Flash's pass through; nothing if one needs its body run. */
function findPassing(checked: Checked, levels: ClassInfo[]): ClassInfo[] | undefined {
  const passing: ClassInfo[] = [];
  for (const level of levels.toReversed()) {
    const findings = findingsOf(checked, level);
    const code = constructorOf(checked, level);
    const args = code?.superCalls.flatMap((call) => superArguments(findings, call)) ?? [];
    if (!code || (args.every((value) => isFixed(findings, value)) && passing.length === 0) || args.length === 0) break;
    if (code.superCalls.length > 1 || !areKnownFirst(findings, code)) return undefined;
    passing.push(level);
    const isParameter = (node: Expression): boolean => findings.usages.has(findings.bindingOf(node) as Variable);
    if (!movedArguments(findings, code).some((value) => someExpression(value, isParameter))) break;
  }
  return passing;
}

/** JavaScript wants one `super()`, as a statement of its own in the constructor's body, before the instance is used. */
function firstEarlyThis({ superCalls, thisAt, node }: Routine): number | undefined {
  const [call] = superCalls;
  if (!call) return undefined;
  const isAlone = node?.body?.body.some((inner) => inner.kind === "ExpressionStatement" && inner.expression === call);
  return thisAt.find((at) => at < call.end) ?? (isAlone && superCalls.length === 1 ? undefined : call.start);
}

/** Whether an argument's value is the same wherever in the constructor it is worked out. */
function isFixed(findings: Findings, argument: Expression, allowsParameters: boolean = false): boolean {
  return !someExpression(argument, (node) => {
    if (node.kind !== "Name" && node.kind !== "Member") {
      return /^(Call|New|This|Assignment|Update|Index|Query|FunctionExpression)$/.test(node.kind);
    }
    const binding = findings.bindingOf(node);
    if (binding?.kind === "variable" && binding.role !== "library") {
      const usage = findings.usages.get(binding);
      const isKept = usage?.declarations.length === 0 && !usage.references.some(({ writes }) => writes);
      return !(allowsParameters && binding.role === "parameter" && isKept);
    }
    return (
      findings.expressions.has(node) && (!binding || (isMember(binding) && !(binding.isStatic && isConstant(binding))))
    );
  });
}

function isConstant(binding: Binding): boolean {
  return isMember(binding) && (binding.field ? binding.isConstant === true : !binding.accepts);
}

/** What to pass once `super()` has moved up. In `_size = size; super(_size)` that is `size`. */
export function movedArguments(findings: Findings, code: Routine): Expression[] {
  return superArguments(findings, code.superCalls[0]).map((argument) => movedArgument(findings, code, argument));
}

function movedArgument(findings: Findings, { node, superCalls: [call] }: Routine, argument: Expression): Expression {
  const { bindingOf, of } = findings;
  const field = bindingOf(argument);
  const isOwn = (place: Expression): boolean =>
    place.kind === "Name" || (place.kind === "Member" && place.object.kind === "This");
  let value = argument;
  for (const statement of node?.body?.body.filter(({ end }) => end <= call.start) ?? []) {
    const store = statement.kind === "ExpressionStatement" ? statement.expression : undefined;
    if (store?.kind !== "Assignment" || store.operator !== "=" || !isFixed(findings, store.value, true))
      return argument;
    if (field?.kind === "field" && bindingOf(store.target) === field && isOwn(store.target) && isOwn(argument)) {
      value = store.value;
    }
  }
  const { type, conversion } = of(argument);
  return conversion && alwaysHasType(type, conversion.to) ? value : argument;
}

/** Whether all that precedes `super()` is `field = parameter`, which its arguments cannot see unless they use `this`. */
function onlyStoresFirst(findings: Findings, { node, superCalls: [call], thisAt }: Routine): boolean {
  const isStore = (store: Expression): boolean =>
    store.kind === "Assignment" &&
    findings.bindingOf(store.target)?.kind === "field" &&
    isFixed(findings, store.value, true) &&
    thisAt.some((at) => at >= store.target.start && at < store.target.end);
  return (
    !thisAt.some((at) => at >= call.callee.end && at < call.end) &&
    (node?.body?.body ?? []).every(
      (statement) =>
        statement.start >= call.start || (statement.kind === "ExpressionStatement" && isStore(statement.expression)),
    )
  );
}

/** Whether the arguments of `super()` can be worked out before the rest of the constructor. */
function areKnownFirst(findings: Findings, code: Routine): boolean {
  const areFixed = movedArguments(findings, code).every((argument) => isFixed(findings, argument, true));
  return areFixed || onlyStoresFirst(findings, code);
}

function canMoveSuperUp(findings: Findings, info: ClassInfo, code: Routine): boolean {
  const call = code.superCalls[0] as Call;
  const touchesBase = code.uses.some(
    ({ target, onThis, at }) => at < call.start && onThis && !(target.kind === "field" && target.owner === info),
  );
  // A Flash class that is given no arguments has nothing to overwrite what was set before.
  const isBaseIdle = code.superCalls.every((each) => superArguments(findings, each).length === 0) && !info.base?.module;
  return areKnownFirst(findings, code) && (isBaseIdle || (!touchesBase && code.superCalls.length === 1));
}

/** The fields that a constructor uses before `super()`, if it needs the instance for nothing else and locals would do. */
function fieldsUsedEarly(findings: Findings, info: ClassInfo, code: Routine): Field[] | undefined {
  const [call, second] = code.superCalls;
  const steps =
    code.node?.body?.body.flatMap((one) => (one.kind === "ExpressionStatement" ? one.expression : [])) ?? [];
  if (second || !steps.includes(call)) return undefined;
  const hasClosure = [...findings.routines.values()].some(
    ({ parent, node }) => parent === code && node && node.start < call.end,
  );
  const fields = new Set<Field>();
  for (const at of code.thisAt.filter((at) => at < call.end).sort((a, b) => a - b)) {
    const field = code.uses.find((use) => use.at === at && use.onThis)?.target as Field | undefined;
    const isStore = steps.some(
      (step) =>
        step.kind === "Assignment" &&
        step.operator === "=" &&
        step.start === at &&
        findings.bindingOf(step.target) === field,
    );
    if (hasClosure || !field?.field || field.owner !== info) return undefined;
    if (field.field.declarator.value && !fields.has(field) && !isStore) return undefined;
    fields.add(field);
  }
  return [...fields];
}

function canSeeFieldOrder(
  checked: Checked,
  info: ClassInfo,
  ancestors: ClassInfo[],
  sharedByBase: Map<ClassInfo, Set<Binding>>,
): boolean {
  const fields = instanceFields(info);
  if (fields.length === 0) return false;
  const baseCode = ancestors.flatMap((level) => setUpCode(checked, level));
  const isFieldOf = (target: Binding, owners: ClassInfo[]): boolean =>
    target.kind === "field" && !target.isStatic && owners.includes(target.owner);
  if (new Reach(checked, info, throughThis).finds(baseCode, (target) => isFieldOf(target, [info]))) return true;

  const ownCode = initialisers(checked, fields);
  const isInheritedState = (target: Binding): boolean => isFieldOf(target, ancestors) && !isConstant(target);
  if (new Reach(checked, info, throughThis).finds(ownCode, isInheritedState)) return true;

  const [base] = ancestors;
  const shared =
    sharedByBase.get(base) ?? new Set([...new Reach(checked, base, () => true).from(baseCode)].filter(isShared));
  sharedByBase.set(base, shared);
  return shared.size > 0 && new Reach(checked, info, () => true).finds(ownCode, (target) => shared.has(target));
}

/** What shows the order in which two pieces of code use it: a static variable, such as a counter, or the trace. */
function isShared(target: Binding): boolean {
  if (target.kind === "variable") return target.name === "trace";
  return target.kind === "field" && target.isStatic && !isConstant(target);
}

/** In ActionScript every field has its default or its constant before any initialiser runs. */
function checkFieldOrder(checked: Checked, info: ClassInfo, neededEarly: Constructions["neededEarly"]): void {
  const findings = findingsOf(checked, info);
  const reach = new Reach(checked, info, throughThis);
  for (const user of instanceFields(info)) {
    const { declarator } = user.field;
    if (declarator.value?.kind === "FunctionExpression") continue;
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
