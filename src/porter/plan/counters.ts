import { bindingOf } from "../check/names.ts";
import type { Program, Store } from "../model/Program.ts";
import type { Binding, Routine } from "../model/symbols.ts";
import { isInteger, isPrimitive, isSmall } from "../model/types.ts";
import type { Call, Expression } from "../syntax/ast.ts";
import { withoutParentheses } from "../syntax/tree.ts";
import { codeOf } from "./reach.ts";

export interface CountersPlan {
  /** Variables and fields that may hold a value so near a limit that `++` or `+= 4` has to wrap. */
  nearLimit: Set<Holder>;
}

/** A variable or a field, standing for its elements too, or a function's result. */
type Holder = Binding | Routine;

/** Flash's methods whose results use all 32 bits. */
const FULL_WIDTH = /^(readInt|readUnsignedInt|getPixel32|getVector)$/;

/**
 * No demo counts to 2³¹, so a small step wraps only where the value may be there already: in a hash, a random
 * generator or a colour, in whatever those are passed on to, and in a uint that may have gone below 0.
 */
export function planCounters({ facts }: Program): CountersPlan {
  const nearLimit = new Set<Holder>();
  const receivers = new Map<Holder, Holder[]>();
  const setterCalls = facts.stores.flatMap(({ target, value }) =>
    value && "kind" in target && target.kind === "accessor" ? { callee: target, args: [value] } : [],
  );
  const passedOn = [...facts.calls, ...setterCalls].flatMap(({ callee, args }) =>
    calledCode(callee).flatMap(({ node }) =>
      (node?.parameters ?? []).flatMap(({ declares }, i) => (args[i] ? { target: declares, value: args[i] } : [])),
    ),
  );
  const stores: Store[] = [...facts.stores, ...passedOn];
  for (const store of stores) {
    const { sources, isWide } = originOf(store);
    if (isWide) nearLimit.add(store.target);
    for (const source of sources) {
      const known = receivers.get(source) ?? [];
      known.push(store.target);
      receivers.set(source, known);
    }
  }
  // A Set's loop also visits what is added on the way.
  for (const holder of nearLimit) for (const receiver of receivers.get(holder) ?? []) nearLimit.add(receiver);
  for (const store of stores) if (mayGoBelowZero(store)) nearLimit.add(store.target);
  return { nearLimit };
}

function calledCode(callee: Binding): Routine[] {
  if (callee.kind !== "class") return codeOf(callee);
  const { constructorNode } = callee.contents;
  return constructorNode ? [constructorNode.routine] : [];
}

function mayGoBelowZero({ target, operator, value }: Store): boolean {
  if (!("type" in target) || target.type.kind !== "uint") return false;
  if (operator === "-" || !value) return true;
  const node = withoutParentheses(value);
  if (node.constant !== undefined) return node.constant < 0;
  if (node.kind === "Call") return /indexOf$/i.test(bindingOf(node.callee)?.name ?? "");
  return (node.kind === "Binary" || node.kind === "Unary") && node.operator === "-";
}

/** Where a stored value comes from, and whether the store itself can fill all 32 bits. */
function originOf({ target, operator = "", value }: Store): { sources: Holder[]; isWide: boolean } {
  const sources: Holder[] = [];
  let isWide = operator === "^";
  let isScaled = false;
  const pending = value && !narrows(operator) ? [value] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.constant !== undefined) {
      isWide ||= Math.abs(node.constant) >= 2 ** 30;
    } else if (!isSmall(node.type)) {
      const binding = node.kind === "Parenthesized" ? undefined : bindingOf(node);
      if (binding && binding.kind !== "class") sources.push(binding, ...codeOf(binding));
      isWide ||= FULL_WIDTH.test(binding?.name ?? "") || setsTopBits(node);
      isScaled ||= node.kind === "Binary" && scales(node.operator);
      for (const part of carriedParts(node)) pending.push(part);
    }
  }
  const growsItself = scales(operator) || (isScaled && sources.includes(target));
  return { sources, isWide: isWide || (growsItself && "type" in target && isInteger(target.type)) };
}

const scales = (operator: string): boolean => operator === "*" || operator === "<<";
const narrows = (operator: string): boolean => /^([/%]|>>|[=!<>]=*)$/.test(operator);

function setsTopBits(node: Expression): boolean {
  if (node.kind === "Unary") return node.operator === "~";
  if (node.kind !== "Binary") return false;
  return node.operator === "^" || (node.operator === "<<" && (node.right.constant ?? 0) >= 24);
}

/** The parts of an expression whose size shows in its value. */
function carriedParts(node: Expression): Expression[] {
  switch (node.kind) {
    case "Binary":
      return narrows(node.operator) ? [] : [node.left, node.right];
    case "Call":
      return isPrimitive(node.type) || node.type.kind === "Vector" ? [node.callee, ...builtInArguments(node)] : [];
    case "Index":
      return [node.object];
    case "Unary":
    case "Update":
      return [node.operand];
    case "Assignment":
      return [node.target];
    case "Conditional":
      return [node.whenTrue, node.whenFalse];
    case "Parenthesized":
      return [node.expression];
    case "ArrayLiteral":
      return node.elements;
    case "VectorLiteral":
      return node.array.elements;
    default:
      return [];
  }
}

/** Casts and `Math` pass their arguments on. The program's own functions are followed through their parameters. */
function builtInArguments({ callee, args }: Call): Expression[] {
  const binding = bindingOf(callee);
  return binding && binding.kind !== "class" && codeOf(binding).length > 0 ? [] : args;
}
