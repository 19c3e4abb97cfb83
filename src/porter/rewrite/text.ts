import { bindingOf } from "../check/names.ts";
import { isMember } from "../model/symbols.ts";
import { isNumberLike, isNumeric } from "../model/types.ts";
import type { Expression } from "../syntax/ast.ts";
import { leftSpine } from "../syntax/tree.ts";

function mayBeNullString(node: Expression): boolean {
  const binding = bindingOf(node);
  if (node.type.kind !== "String" || !(binding || node.kind === "Index")) return false;
  return !isMember(binding) || (!!binding.owner.module && binding.field?.statement.keyword.name !== "const");
}

/**
 * Whether `text += value` may be arithmetic. In Flash, as in JavaScript, a null String plus 1 is the number 1; but
 * Flash then stores it as "1".
 */
export function mayAppendByAdding(target: Expression, value: Expression): boolean {
  return mayBeNullString(target) && (isNumberLike(value.type) || value.type.kind === "any");
}

/** The same for `text + number`, whose type says that it is a String. */
export function mayJoinByAdding(node: Expression): boolean {
  if (node.kind !== "Binary" || node.type.kind !== "String") return false;
  const spine = leftSpine(node);
  const operands = [spine[0].left, ...spine.map(({ right }) => right)];
  return (
    spine.every(({ operator, type }) => operator === "+" || isNumeric(type)) &&
    operands.some(({ type }) => isNumberLike(type)) &&
    operands.every((operand) => isNumberLike(operand.type) || mayBeNullString(operand))
  );
}
