// What a constructor does before `super()`, and whether that call could come first, as JavaScript wants.
import type { ClassInfo } from "../model/ClassInfo.ts";
import { type Binding, isMember } from "../model/symbols.ts";
import { alwaysHasType } from "../model/types.ts";
import type { Call, Expression, Statement } from "../syntax/ast.ts";
import { someExpression, withoutParentheses } from "../syntax/tree.ts";
import type { Findings } from "./Findings.ts";
import type { Routine } from "./Routine.ts";
import type { Field } from "./reach.ts";

/** The expressions that are statements of their own in a function's body. */
export function stepsOf({ node }: Routine): Expression[] {
  return node?.body?.body.flatMap((one) => (one.kind === "ExpressionStatement" ? one.expression : [])) ?? [];
}

export const superArguments = (findings: Findings, call: Call): readonly Expression[] =>
  findings.of(call).passesDefault ? [] : call.args;

/** JavaScript wants one `super()` on each way through the constructor, before the instance is used. */
export function firstEarlyThis(code: Routine): number | undefined {
  const { superCalls, thisAt, node } = code;
  const [first] = superCalls;
  if (!first || !node?.body) return undefined;
  const leads = leadsToCalls(code, node.body, 0);
  if (leads?.length !== superCalls.length) return thisAt.find((at) => at < first.end) ?? first.start;
  return thisAt.find((at) => leads.some(([start, end]) => at >= start && at < end));
}

/** For each way through some code, the text before the end of its `super()`; nothing if a way has none. */
function leadsToCalls(code: Routine, node: Statement | Expression, from: number): [number, number][] | undefined {
  const ways = (branches: (Statement | Expression | null)[]): [number, number][] | undefined => {
    const leads: [number, number][] = [];
    let start = from;
    for (const branch of branches) {
      const own = branch && leadsToCalls(code, branch, start);
      if (!own) return undefined;
      leads.push(...own);
      start = branch.end;
    }
    return leads;
  };
  switch (node.kind) {
    case "Call":
      return code.superCalls.includes(node) ? [[from, node.end]] : undefined;
    case "ExpressionStatement":
      return leadsToCalls(code, withoutParentheses(node.expression), from);
    case "Block": {
      const holder = node.body.find(({ start, end }) =>
        code.superCalls.some((at) => at.start >= start && at.end <= end),
      );
      return holder && leadsToCalls(code, holder, from);
    }
    case "If":
      return ways([...node.branches.map(({ body }) => body), node.otherwise]);
    case "Conditional":
      return ways([node.whenTrue, node.whenFalse]);
    default:
      return undefined;
  }
}

function hasOnePlainCall(code: Routine): boolean {
  return code.superCalls.length === 1 && stepsOf(code).includes(code.superCalls[0]);
}

/** Whether an argument's value is the same wherever in the constructor it is worked out. */
export function isFixed(findings: Findings, argument: Expression, allowsParameters: boolean = false): boolean {
  const { isUnset, isCalledLater } = findings.expressions.get(argument) ?? {};
  if (isUnset || isCalledLater) return true;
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

export function isConstant(binding: Binding): boolean {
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
export function areKnownFirst(findings: Findings, code: Routine): boolean {
  const areFixed = movedArguments(findings, code).every((argument) => isFixed(findings, argument, true));
  return areFixed || onlyStoresFirst(findings, code);
}

export function canMoveSuperUp(findings: Findings, info: ClassInfo, code: Routine): boolean {
  const call = code.superCalls[0] as Call;
  const touchesBase = code.uses.some(
    ({ target, onThis, at }) => at < call.start && onThis && !(target.kind === "field" && target.owner === info),
  );
  // A Flash class that is given no arguments has nothing to overwrite what was set before.
  const isBaseIdle = code.superCalls.every((each) => superArguments(findings, each).length === 0) && !info.base?.module;
  return areKnownFirst(findings, code) && (isBaseIdle || (!touchesBase && code.superCalls.length === 1));
}

/** The fields that a constructor uses before `super()`, if it needs the instance for nothing else and locals would do. */
export function fieldsUsedEarly(findings: Findings, info: ClassInfo, code: Routine): Field[] | undefined {
  if (!hasOnePlainCall(code)) return undefined;
  const [call] = code.superCalls;
  const stored = stepsOf(code).flatMap((step) =>
    step.kind === "Assignment" && step.operator === "=" ? step.target : [],
  );
  const hasClosure = [...findings.routines.values()].some(
    ({ parent, node }) => parent === code && node && node.start < call.end,
  );
  const fields = new Set<Field>();
  for (const at of code.thisAt.filter((at) => at < call.end).sort((a, b) => a - b)) {
    const field = code.uses.find((use) => use.at === at && use.onThis)?.target as Field | undefined;
    const isStore = stored.some((target) => target.start === at && findings.bindingOf(target) === field);
    if (hasClosure || !field?.field || field.owner !== info) return undefined;
    // A local starts at its type's default, which will not do for a field with a value of its own.
    if (field.field.declarator.value && !fields.has(field) && !isStore) return undefined;
    fields.add(field);
  }
  return [...fields];
}
