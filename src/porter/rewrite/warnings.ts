// Places where the port may differ from Flash, and where doing as Flash did would burden all the code around them.
import { bindingOf } from "../check/names.ts";
import { testedType } from "../check/operators.ts";
import { alwaysHasType, isInteger, isNumeric, isUntyped, type Type } from "../model/types.ts";
import { codeOf } from "../plan/reach.ts";
import type { Assignment, Binary, Call, Expression } from "../syntax/ast.ts";
import { withoutParentheses } from "../syntax/tree.ts";
import type { Context } from "./Context.ts";

const CAST_IT = "Cast it, as in Vector.<int>(list[i]).";

export function warnOfListTest({ module, facts }: Context, { left, right, operatorStart }: Binary): void {
  const tested = testedType(right);
  const mayBeVector = left.type.kind === "Vector" || (isUntyped(left.type) && facts.hiddenElements.size > 0);
  if (tested.kind === "Vector" || (tested.kind === "Array" && mayBeVector)) {
    const message = "Arrays and all kinds of Vector are one type in the port, so this is true for any of them.";
    module.problems.add(operatorStart, message, "warning");
  }
}

export function warnOfAssignment(context: Context, node: Assignment): void {
  const { module, facts } = context;
  const { value, conversion, type } = node;
  const target = withoutParentheses(node.target);
  if (target.kind === "Index" && isNumeric(target.key.type)) warnOfElement(context, target.object, value);
  const setsLength = target.kind === "Member" && target.name.name === "length" && isUntyped(target.object.type);
  if (setsLength && node.operator !== "-=" && value.constant !== 0 && [...facts.hiddenElements].some(isNumeric)) {
    module.problems.add(target.start, `If this is a Vector, its new elements are not set to 0. ${CAST_IT}`, "warning");
  }
  const isPassedOn = conversion !== undefined && !isInteger(conversion.to) && node.operator === "=";
  if (isPassedOn && isInteger(type) && !isInteger(value.type)) {
    const message = `This passes on the value as the ${type.kind} holds it, where Flash may keep its fraction. Write two statements.`;
    module.problems.add(node.start, message, "warning");
  }
}

export function warnOfCall(context: Context, { callee, args }: Call): void {
  if (callee.kind === "Member" && /^(push|unshift)$/.test(callee.name.name)) {
    for (const argument of args) warnOfElement(context, callee.object, argument);
  }
  const binding = bindingOf(callee);
  const parameters = binding?.kind === "class" ? undefined : binding && codeOf(binding)[0]?.node?.parameters;
  for (const [i, { value, declares }] of (parameters ?? []).entries()) {
    const hasDefault = value !== null && value.type.kind !== "null" && bindingOf(value)?.name !== "undefined";
    if (hasDefault && isUntyped(declares.type) && args[i]?.type.kind === "any") {
      const message = `If this is undefined, ${declares.name} takes its default, which it did not in Flash. Give the value a type.`;
      context.module.problems.add(args[i].start, message, "warning");
    }
  }
}

/** A value that is put in an untyped list, which may be a Vector that would have converted it. */
function warnOfElement({ module, facts }: Context, list: Expression, value: Expression): void {
  const wouldConvert = (element: Type): boolean =>
    isNumeric(element) &&
    (value.type.kind === "String" || (value.type.kind === "Number" && !alwaysHasType(value.type, element)));
  if (isUntyped(list.type) && [...facts.hiddenElements].some(wouldConvert)) {
    module.problems.add(value.start, `If this goes into a Vector, it is not converted. ${CAST_IT}`, "warning");
  }
}
