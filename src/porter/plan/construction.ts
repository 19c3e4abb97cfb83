import { bindingOf } from "../check/names.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import type { Program } from "../model/Program.ts";
import { type Binding, isMember, type Routine } from "../model/symbols.ts";
import { alwaysHasType } from "../model/types.ts";
import type { Call, Expression } from "../syntax/ast.ts";
import { someExpression } from "../syntax/tree.ts";
import { instanceFields, Reach, setUpCode, throughThis } from "./reach.ts";

/**
 * ActionScript runs a class's field initialisers before its base's constructor and allows `this` before `super()`;
 * JavaScript does neither. Most classes cannot tell. For those that can:
 * - `super first`: the call moves to the top of the constructor, where that changes nothing;
 * - `staged`: the constructor becomes a method, which runs once all fields are set up (src/as3/construction.ts).
 */
export type Construction = "super first" | "staged";

export function planConstruction(program: Program): Map<ClassInfo, Construction> {
  const plan = new Map<ClassInfo, Construction>();
  const sharedByBase = new Map<ClassInfo, Set<Binding>>();
  for (const info of program.classes) {
    const code = info.contents.constructorNode?.routine;
    const ancestors = info.lineage.slice(1).filter(({ module }) => module);
    const early = code && info.base ? firstEarlyThis(code) : undefined;
    const isOrderSeen = ancestors.length > 0 && canSeeFieldOrder(info, ancestors, sharedByBase);
    if (early === undefined && !isOrderSeen) continue;

    const root = ancestors.at(-1) ?? info;
    const rootCall = root.contents.constructorNode?.routine.superCall;
    if (ancestors.length > 0 && (!rootCall || rootCall.args.every((argument) => isFixed(argument)))) {
      for (const level of [info, ...ancestors]) plan.set(level, "staged");
    } else if (!isOrderSeen && code && canMoveSuperUp(info, code)) {
      if (!plan.has(info)) plan.set(info, "super first");
    } else if (early !== undefined) {
      const message =
        "This uses the instance before super(), whose arguments are not known until later. Call super() first.";
      info.module?.report({ start: early }, message);
    } else if (info.node) {
      const message = `A base constructor of ${info.name} can see whether its fields are set up yet, which cannot be kept because ${root.name} passes arguments to super(). Set the fields in the method that needs them.`;
      info.module?.report(info.node.name, message);
    }
  }
  return plan;
}

function firstEarlyThis({ superCall, thisAt }: Routine): number | undefined {
  return superCall && thisAt.find((at) => at < superCall.end);
}

/** Whether an argument's value is the same wherever in the constructor it is worked out. */
function isFixed(argument: Expression, allowsParameters: boolean = false): boolean {
  return !someExpression(argument, (node) => {
    if (node.kind !== "Name" && node.kind !== "Member") {
      return ["Call", "New", "This", "Assignment", "Update", "Index", "FunctionExpression"].includes(node.kind);
    }
    const { binding } = node;
    if (binding?.kind === "variable") {
      const isKept = binding.declarations.length === 0 && !binding.references.some(({ writes }) => writes);
      return !(allowsParameters && binding.role === "parameter" && isKept);
    }
    return binding?.kind !== "class" && !(binding?.isStatic && isConstant(binding));
  });
}

function isConstant(binding: Binding): boolean {
  return isMember(binding) && (binding.field ? binding.field.statement.keyword.name === "const" : !binding.accepts);
}

/** What to pass once `super()` has moved up. In `_size = size; super(_size)` that is `size`. */
export function movedArgument({ node, superCall }: Routine, argument: Expression): Expression {
  const field = bindingOf(argument);
  const before = node?.body?.body.filter(({ end }) => superCall && end <= superCall.start) ?? [];
  let value = argument;
  for (const statement of before) {
    const store = statement.kind === "ExpressionStatement" ? statement.expression : undefined;
    if (store?.kind !== "Assignment" || store.operator !== "=" || !isFixed(store.value, true)) return argument;
    const isOwn = (place: Expression): boolean =>
      place.kind === "Name" || (place.kind === "Member" && place.object.kind === "This");
    if (field?.kind === "field" && bindingOf(store.target) === field && isOwn(store.target) && isOwn(argument))
      value = store.value;
  }
  return argument.conversion && alwaysHasType(argument.type, argument.conversion.to) ? value : argument;
}

function canMoveSuperUp(info: ClassInfo, code: Routine): boolean {
  const call = code.superCall as Call;
  const before = code.uses.filter(({ at }) => at < call.start);
  const touchesBase = before.some(
    ({ target, onThis }) => onThis && !(target.kind === "field" && target.owner === info),
  );
  // A Flash class that is given no arguments has nothing to overwrite what was set before.
  const isBaseIdle = call.args.length === 0 && !info.base?.module;
  const isOnOneLine = call.args
    .map((argument) => movedArgument(code, argument))
    .every(({ start, end }) => !code.module.text.slice(start, end).includes("\n"));
  return (
    isOnOneLine &&
    call.args.every((argument) => isFixed(movedArgument(code, argument), true)) &&
    (isBaseIdle || !touchesBase)
  );
}

function canSeeFieldOrder(
  info: ClassInfo,
  ancestors: ClassInfo[],
  sharedByBase: Map<ClassInfo, Set<Binding>>,
): boolean {
  const fields = instanceFields(info);
  if (fields.length === 0) return false;
  const baseCode = ancestors.flatMap(setUpCode);
  const isFieldOf = (target: Binding, owners: ClassInfo[]): boolean =>
    target.kind === "field" && !target.isStatic && owners.includes(target.owner);
  if (new Reach(info, throughThis).finds(baseCode, (target) => isFieldOf(target, [info]))) return true;

  const initialisers = fields.flatMap(({ routines }) => routines);
  const isInheritedState = (target: Binding): boolean => isFieldOf(target, ancestors) && !isConstant(target);
  if (new Reach(info, throughThis).finds(initialisers, isInheritedState)) return true;

  const [base] = ancestors;
  const shared = sharedByBase.get(base) ?? new Set([...new Reach(base, () => true).from(baseCode)].filter(isShared));
  sharedByBase.set(base, shared);
  return shared.size > 0 && new Reach(info, () => true).finds(initialisers, (target) => shared.has(target));
}

/** What shows the order in which two pieces of code use it: a static variable, such as a counter, or the trace. */
function isShared(target: Binding): boolean {
  if (target.kind === "variable") return target.name === "trace";
  return target.kind === "field" && target.isStatic && !isConstant(target);
}
