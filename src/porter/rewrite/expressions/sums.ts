// `+`, which adds or joins.
import { isMember } from "../../model/symbols.ts";
import { isNumberLike, isNumeric, isPrimitive, isUntyped, isXml, type Type } from "../../model/types.ts";
import type { Expression } from "../../syntax/ast.ts";
import { leftSpine } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { asNumber, isAnything, untyped } from "../types/conversions.ts";
import { callOf, type Wrapping } from "./precedence.ts";

function mayBeNullString({ bindingOf, typeOf }: Context, node: Expression): boolean {
  const binding = bindingOf(node);
  if (typeOf(node).kind !== "String" || !(binding || node.kind === "Index")) return false;
  return !isMember(binding) || (!!binding.owner.module && !binding.isConstant);
}

/** Whether a value is only ever read as a number, so that the words of any text in it do not matter. */
const isForNumber = ({ of, typeOf }: Context, sum: Expression): boolean =>
  of(sum).access === "number" || (sum.kind === "Assignment" && isNumeric(typeOf(sum.target)));

/** The helper that takes the operator's place, where only the values can tell what it does. */
export function sumHelper(context: Context, sum: Expression, left: Expression, right: Expression): string | undefined {
  const [a, b] = [context.typeOf(left), context.typeOf(right)];
  const mayAdd = (text: Expression, other: Type): boolean => mayBeNullString(context, text) && isUntyped(other);
  if (mayAdd(left, b) || mayAdd(right, a)) return context.helper("addText");
  const isPlain = (type: Type): boolean => isPrimitive(type) || type.kind === "null" || type.kind === "void";
  if (a.kind === "String" || b.kind === "String" || (isPlain(a) && isPlain(b))) return undefined;
  return (isPlain(a) || isPlain(b)) && isForNumber(context, sum) ? undefined : context.helper("add");
}

/** What one operand needs, given the type of the other. */
export function summandWrapping(context: Context, type: Type, other: Type): Wrapping | undefined {
  if (type.kind === "Boolean" && isNumberLike(other)) return asNumber(type);
  if (type.kind !== "String" && other.kind !== "String") {
    return isNumeric(type) || isAnything(type) ? undefined : untyped(context);
  }
  // JavaScript would ask for `valueOf` first, and has other words for what has no `toString`.
  const declares = (name: string): boolean => type.kind === "instance" && !!type.of.findMember(name, false);
  const isOwnText = isXml(type) || (declares("toString") && !declares("valueOf"));
  const isAlike = isPrimitive(type) || type.kind === "null" || type.kind === "void" || isOwnText;
  return isAlike ? undefined : callOf(context.helper("stringOf"));
}

/**
 * Whether `text += value` may be arithmetic. In Flash, as in JavaScript, a null String plus 1 is the number 1; but
 * Flash then stores it as "1".
 */
export function mayAppendByAdding(context: Context, target: Expression, value: Expression): boolean {
  return mayBeNullString(context, target) && isNumberLike(context.typeOf(value));
}

/** The same for `text + number`, whose type says that it is a String. */
export function mayJoinByAdding(context: Context, node: Expression): boolean {
  const { typeOf } = context;
  if (node.kind !== "Binary" || typeOf(node).kind !== "String") return false;
  const spine = leftSpine(node);
  const operands = [spine[0].left, ...spine.map(({ right }) => right)];
  return (
    spine.every((operation) => operation.operator === "+" || isNumeric(typeOf(operation))) &&
    operands.some((operand) => isNumberLike(typeOf(operand))) &&
    operands.every((operand) => isNumberLike(typeOf(operand)) || mayBeNullString(context, operand))
  );
}
