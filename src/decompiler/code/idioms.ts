import { ANY, isNumeric, NUMBER, type Type } from "../types.ts";
import { countUses, isLeaf } from "./inline.ts";
import { type Expression, isRead, type Of, read, set, some, typeOf, withoutCoercion, writtenBy } from "./tree.ts";

const COMPOUNDABLE: ReadonlySet<string> = new Set("+ - * / % << >> >>> & | ^".split(" "));

/**
 * Finds what a compiler made of `a.b += c`, `a++`, `a = b = c` and `new <T>[]`. It may take earlier statements off the
 * list, and returns the one that stands for them and `statement`.
 */
export function applyIdioms(earlier: Expression[], statement: Expression): Expression | undefined {
  const value = statement.kind === "set" ? statement.operands[0] : statement;
  if (methodCall(value) || namedFunction(value)) return statement;
  if (statement.kind !== "set" && statement.kind !== "assign") return undefined;
  if (statement.kind === "assign" && statement.operator) return undefined;
  return (
    postfixUpdate(earlier, statement) ??
    compound(statement) ??
    vectorLiteral(earlier, statement) ??
    chain(earlier, statement)
  );
}

/** `a[b].call(a)` is `a[b]()`. */
function methodCall(call: Expression): boolean {
  if (call.kind !== "helper" || call.helper !== "callOn") return false;
  const [callee, receiver] = call.operands;
  if (callee.kind !== "member" || !isLeaf(receiver) || !isSamePlace(callee.operands[0], receiver)) return false;
  countUses(receiver, -1);
  call.operands.splice(1, 1);
  callee.isPlace = true;
  Object.assign(call, { kind: "call" });
  return true;
}

/** Later compilers make `function f() {}`, as an expression, in a function of its own that has `f` for a variable. */
function namedFunction(call: Expression): boolean {
  const [wrapper, receiver] = call.operands;
  const isCall = call.kind === "helper" && call.helper === "callOn" && call.operands.length === 2 && isLeaf(receiver);
  const [only] = isCall && wrapper.kind === "function" && wrapper.code?.body.length === 1 ? wrapper.code.body : [];
  const store = only?.kind === "return" ? only.value : undefined;
  const inner = store?.operands[0];
  if (store?.kind !== "set" || store.variable.writes !== 1 || inner?.kind !== "function" || !inner.code) return false;
  if (
    wrapper.kind !== "function" ||
    store.variable.method !== wrapper.method ||
    wrapper.method.body?.traits.length !== 1
  )
    return false;
  countUses(receiver, -1);
  store.variable.method = inner.method;
  inner.code.self = store.variable;
  Object.assign(call, inner, { withs: wrapper.withs });
  return true;
}

type Store = Of<"set" | "assign">;

const placeOf = (store: Store): Expression => (store.kind === "set" ? read(store.variable) : store.operands[0]);
const storedBy = (store: Store): Expression => store.operands[store.operands.length - 1];

/** Whether both name the same variable or property, by operands that can as well be evaluated once. */
function isSamePlace(a: Expression, b: Expression): boolean {
  if (a.kind === "variable") return isRead(b, a.variable);
  if (a.kind === "literal") return b.kind === "literal" && Object.is(a.value, b.value);
  if (a.kind === "this" || a.kind === "super") return a.kind === b.kind;
  if ((a.kind !== "member" && a.kind !== "name") || b.kind !== a.kind || a.name !== b.name) return false;
  if (a.kind === "member" && b.kind === "member" && a.isDescendant !== b.isDescendant) return false;
  return a.operands.every((operand, at) => isLeaf(operand) && isSamePlace(operand, b.operands[at]));
}

/** If `value` is `something ± 1`, as stored in a place of that type. */
export function stepOf(value: Expression, type: Type): { operator: string; operand: Expression } | undefined {
  const sum = withoutCoercion(value, type);
  if (sum.kind !== "binary" || (sum.operator !== "+" && sum.operator !== "-")) return undefined;
  const [operand, amount] = sum.operands;
  if (amount.kind !== "literal" || amount.value !== 1 || !isNumeric(typeOf(operand))) return undefined;
  return { operator: sum.operator.repeat(2), operand };
}

/** `t = a; a = t + 1` */
function postfixUpdate(earlier: Expression[], store: Store): Expression | undefined {
  const last = earlier.at(-1);
  const step = stepOf(storedBy(store), typeOf(store));
  if (!step || last?.kind !== "set" || last.variable.writes !== 1 || last.variable.kind === "slot") return undefined;
  const place = placeOf(store);
  const old = withoutCoercion(last.operands[0], NUMBER);
  const isReadAgain =
    store.kind === "set" && last.variable.kind === "temporary" && isRead(step.operand, store.variable);
  if (!(isReadAgain || isRead(step.operand, last.variable)) || !isSamePlace(place, old)) return undefined;
  earlier.pop();
  countUses(step.operand, -1);
  for (const operand of old.operands) countUses(operand, -1);
  const { operator } = step;
  return set(last.variable, { kind: "update", operands: [place], type: last.variable.type, operator, isPrefix: false });
}

/** `a.b = a.b + c`. With variables it makes no difference to what can be inlined, and is left to the printer. */
function compound(store: Store): Expression | undefined {
  if (store.kind !== "assign") return undefined;
  const [place, stored] = store.operands;
  // Reading a name that nothing declares is an error, but `+=` would declare it.
  if (place.kind === "name" && place.type === ANY && place.withs.length === 0) return undefined;
  const step = stepOf(stored, store.type);
  const value = withoutCoercion(stored, store.type);
  if (value.kind !== "binary" || !COMPOUNDABLE.has(value.operator)) return undefined;
  const old = step ? withoutCoercion(step.operand, NUMBER) : value.operands[0];
  if (!isSamePlace(place, old)) return undefined;
  countUses(old, -1);
  if (step) return { kind: "update", operands: [place], type: store.type, operator: step.operator, isPrefix: true };
  return { ...store, operands: [place, value.operands[1]], operator: value.operator };
}

/** `t = c; b = t`, where `t` is read once more. */
function chain(earlier: Expression[], store: Store): Expression | undefined {
  const last = earlier.at(-1);
  if (last?.kind !== "set" || !isRead(storedBy(store), last.variable)) return undefined;
  const { kind, reads, writes, type, isPinned } = last.variable;
  if (kind !== "temporary" || reads !== 2 || writes !== 1 || isPinned) return undefined;
  if (store.kind === "set" ? store.variable.kind === "temporary" : store.type !== type || type === ANY)
    return undefined;
  if (!placeOf(store).operands.every((operand) => isLeaf(operand) && !isRead(operand, last.variable))) return undefined;
  // The value might store to a register that the place reads.
  if (store.kind === "assign" && some(last.operands[0], (node) => writtenBy(node) !== undefined)) return undefined;
  earlier.pop();
  last.variable.reads--;
  store.operands[store.operands.length - 1] = last.operands[0];
  return set(last.variable, compound(store) ?? store);
}

/** `t = new Vector.<T>(2); t[0] = a; t[1] = b` */
function vectorLiteral(earlier: Expression[], store: Store): Expression | undefined {
  const [vector, lastIndex] = store.kind === "assign" ? store.operands[0].operands : [];
  if (vector?.kind !== "variable" || vector.variable.kind !== "temporary" || lastIndex?.kind !== "literal") {
    return undefined;
  }
  const count = Number(lastIndex.value) + 1;
  const creation = earlier[earlier.length - count];
  if (creation?.kind !== "set" || creation.variable !== vector.variable || vector.variable.writes !== 1)
    return undefined;
  const { kind, operands, type } = creation.operands[0];
  const [vectorClass, length] = operands;
  if (kind !== "new" || !type.element || operands.length !== 2 || length.kind !== "literal") return undefined;
  if (length.value !== count || vector.variable.reads !== count + 1) return undefined;

  const elements: Expression[] = [];
  for (const fill of [...earlier.slice(earlier.length - count + 1), store]) {
    const [target, index] = fill.kind === "assign" && !fill.operator ? fill.operands[0].operands : [];
    if (!isRead(target, vector.variable) || index?.kind !== "literal" || index.value !== elements.length)
      return undefined;
    elements.push(fill.operands[1]);
  }
  earlier.length -= count;
  vector.variable.reads = 1;
  countUses(vectorClass, -1);
  return set(vector.variable, { kind: "vector", operands: elements, type });
}
