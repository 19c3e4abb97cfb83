import { receiverOf, storedName, storedType } from "../check/expressions.ts";
import { bindingOf } from "../check/names.ts";
import { resultType } from "../check/operators.ts";
import { INDEX, isNumeric, type Type } from "../model/types.ts";
import type { Assignment, BinaryOperator, Expression, Update } from "../syntax/ast.ts";
import { PRECEDENCE } from "../syntax/build.ts";
import { withoutParentheses } from "../syntax/tree.ts";
import type { Context } from "./Context.ts";
import { asNumber, conversionFor } from "./conversions.ts";
import { rewriteExpression } from "./expressions.ts";
import { type Form, formOf, type Place } from "./forms.ts";
import { operandWrapping } from "./operators.ts";
import { isPlace, readText, rewritePlace } from "./places.ts";
import { ASSIGNMENT, applyWrapping, callOf, fit, PRIMARY, SEQUENCE, UNARY, type Wrapping } from "./precedence.ts";
import { mayAppendByAdding } from "./text.ts";
import { warnOfAssignment } from "./warnings.ts";

type Operand = Pick<Expression, "type" | "constant">;

/** A step that could not carry a counter past 2³¹ in any time that a demo runs. */
const SMALL_STEP = 1024;

export function rewriteAssignment(context: Context, node: Assignment): number {
  const target = withoutParentheses(node.target);
  if (!isPlace(target)) return ASSIGNMENT;
  const { editor } = context;
  const { value } = node;
  warnOfAssignment(context, node);
  const operator = node.operator.slice(0, -1);
  const isEmptied = operator === "" && value.constant === 0 && bindingOf(target)?.name === "length";
  const form = isEmptied ? undefined : formOf(context, target, "write");
  if (operator !== "" && operator !== "||" && operator !== "&&")
    return rewriteCompound(context, node, target, operator, form);

  if (form && operator) {
    const read = readText(context, target, rewritePlace(context, target, "write", form, true));
    rewriteExpression(context, value);
    editor.replace(target.end, value.start, `${read} ${operator} (`);
    editor.close(value.end, node.end, `)${form.close}`);
  } else {
    const isChecked = context.plan.checkedStores.has(node);
    const { object } = rewritePlace(context, target, "write", form, isChecked);
    applyWrapping(
      context,
      value,
      rewriteExpression(context, value),
      isChecked ? forField(context, target, object) : undefined,
    );
    if (form) editor.replace(target.end, value.start, editor.isBroken(target.end, value.start) ? " " : "");
    editor.after(node, form?.close ?? "");
  }
  if (form) editor.replace(node.start, target.start, "");
  return form ? PRIMARY : ASSIGNMENT;
}

/** Converts a value for a field whose type only the object knows. */
function forField(context: Context, target: Place, object: string): Wrapping {
  return callOf(context.helper("forField"), `, ${object}, ${JSON.stringify(storedName(target))}`);
}

/** What the result of `target operator value` needs before it is stored. */
function resultWrapping(
  context: Context,
  node: Expression,
  target: Place,
  operator: string,
  value: Operand,
): Wrapping | undefined {
  const to = storedType(target);
  const binding = bindingOf(target);
  const isNearLimit = !node.isBoundedStep && (!binding || context.plan.nearLimit.has(binding));
  const step =
    operator === "+" ? value.constant : operator === "-" && value.constant !== undefined ? -value.constant : NaN;
  const isCounting = Number.isInteger(step) && Math.abs(step as number) <= SMALL_STEP && !isNearLimit;
  if (isCounting && (to.kind === "int" || (to.kind === "uint" && (step as number) >= 0))) return undefined;
  return conversionFor(context, resultType(operator, target, value), { to, by: receiverOf(target) });
}

/** The text before and after the right operand in `convert(read operator …)`. */
function expansion(read: string, operator: string, wrapping: Wrapping | undefined): [string, string] {
  const [open, close] = wrapping && wrapping.inner > ASSIGNMENT ? ["(", ")"] : ["", ""];
  return [`${wrapping?.before ?? ""}${open}${read} ${operator} `, `${close}${wrapping?.after ?? ""}`];
}

function rewriteCompound(
  context: Context,
  node: Assignment,
  target: Place,
  operator: string,
  form: Form | undefined,
): number {
  const { editor } = context;
  const { value } = node;
  const wrapping =
    operator === "+" && mayAppendByAdding(target, value)
      ? callOf("String")
      : resultWrapping(context, node, target, operator, value);
  const targetWrapping = target.type.kind === "String" && operator === "+" ? undefined : asNumber(target.type);
  const isChecked = context.plan.checkedStores.has(node);
  const isExpanded = form !== undefined || wrapping !== undefined || isChecked;
  const parts = rewritePlace(context, target, "write", form, isExpanded);
  const valueWrapping = operandWrapping(context, operator, value.type, target.type);
  const precedence = applyWrapping(context, value, rewriteExpression(context, value, SEQUENCE), valueWrapping);
  fit(context, value, precedence, isExpanded ? PRECEDENCE[operator as BinaryOperator] + 1 : ASSIGNMENT);
  if (!isExpanded) return ASSIGNMENT;

  const read = readText(context, target, parts);
  const [before, after] = expansion(
    targetWrapping ? `Number(${read})` : read,
    operator,
    isChecked ? forField(context, target, parts.object) : wrapping,
  );
  editor.replace(node.start, target.start, "");
  editor.replace(target.end, value.start, (form ? "" : " = ") + before);
  editor.after(node, after + (form?.close ?? ""));
  return form ? PRIMARY : ASSIGNMENT;
}

export function rewriteUpdate(context: Context, node: Update, isUsed: boolean): number {
  const target = withoutParentheses(node.operand);
  if (!isPlace(target)) return UNARY;
  const { editor } = context;
  const operator = node.operator[0];
  const one: Operand = { type: INDEX, constant: 1 };
  const form = formOf(context, target, "write");
  const wrapping = resultWrapping(context, node, target, operator, one);
  const isNative = !form && (!wrapping || !isNumeric(target.type));
  const parts = rewritePlace(context, target, "write", form, !isNative);
  if (isNative) return UNARY;

  const read = readText(context, target, parts);
  const [before, after] = expansion(isNumeric(target.type) ? read : `Number(${read})`, operator, wrapping);
  editor.replace(node.start, target.start, "");
  editor.close(target.end, node.end, `${form ? "" : " = "}${before}1${after}${form?.close ?? ""}`);
  const precedence = form ? PRIMARY : ASSIGNMENT;
  return isUsed && !node.prefix ? undoStep(context, node, target.type, precedence) : precedence;
}

/** The value of `n--` is the one from before. */
function undoStep(context: Context, node: Update, type: Type, precedence: number): number {
  fit(context, node, precedence, UNARY);
  context.editor.after(node, node.operator === "++" ? " - 1" : " + 1");
  const wrapping = conversionFor(context, resultType("+", { type }, { type: INDEX }), { to: type, by: "program" });
  return applyWrapping(context, node, PRECEDENCE["+"], wrapping);
}
