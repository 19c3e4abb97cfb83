import { receiverOf, storedType } from "../../check/expressions.ts";
import { type Operand, resultType } from "../../check/operators.ts";
import { INDEX, isInteger, isNumeric, NUMBER, type Type } from "../../model/types.ts";
import type { Assignment, BinaryOperator, Expression, Place, Update } from "../../syntax/ast.ts";
import { PRECEDENCE } from "../../syntax/build.ts";
import { withoutParentheses } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { asNumber, conversionFor } from "../types/conversions.ts";
import { rewriteExpression } from "./expressions.ts";
import { formOf } from "./forms.ts";
import { operandWrapping } from "./operators.ts";
import { rewritePlace, separateGetter } from "./places.ts";
import { ASSIGNMENT, applyWrapping, callOf, fit, PRIMARY, SEQUENCE, UNARY, type Wrapping } from "./precedence.ts";
import { mayAppendByAdding, sumHelper } from "./sums.ts";

export function rewriteAssignment(context: Context, node: Assignment): number {
  const { editor } = context;
  const { value } = node;
  const target = withoutParentheses(node.target) as Place;
  const operator = node.operator.slice(0, -1);
  if (operator !== "" && operator !== "||" && operator !== "&&")
    return rewriteCompound(context, node, target, operator);

  const { binding, lookup, isGuarded } = context.of(target);
  const isEmptied =
    !operator && !lookup && !isGuarded && context.of(value).constant === 0 && binding?.name === "length";
  const isCall = !isEmptied && formOf(context, target, "write") !== undefined;
  const { form, read } = rewritePlace(
    context,
    target,
    "write",
    isCall && operator !== "",
    isEmptied ? null : undefined,
  );
  rewriteExpression(context, value);
  if (!form) return ASSIGNMENT;
  editor.replace(node.start, target.start, "");
  if (operator) editor.replace(target.end, value.start, `${read} ${operator} (`);
  else editor.replace(target.end, value.start, editor.isBroken(target.end, value.start) ? " " : "");
  editor.after(node, (operator ? ")" : "") + form.close);
  return PRIMARY;
}

/** What the result of `target operator value` needs before it is stored. */
function resultWrapping(
  context: Context,
  node: Expression,
  target: Place,
  operator: string,
  value: Operand,
): Wrapping | undefined {
  const { findings } = context;
  const to = storedType(findings, target);
  if (isInteger(to) && context.boundedSteps.has(node) && Number.isInteger(value.constant)) return undefined;
  return conversionFor(context, resultType(operator, context.of(target), value), {
    to,
    by: receiverOf(findings, target),
  });
}

/** The text before and after the right operand in `convert(read operator …)`, or in `convert(helper(read, …))`. */
function expansion(read: string, operator: string, wrapping: Wrapping | undefined, helper?: string): [string, string] {
  const isBracketed = helper !== undefined || (wrapping !== undefined && wrapping.inner > ASSIGNMENT);
  const start = `${wrapping?.before ?? ""}${helper ?? ""}${isBracketed ? "(" : ""}${read}`;
  return [helper ? `${start}, ` : `${start} ${operator} `, `${isBracketed ? ")" : ""}${wrapping?.after ?? ""}`];
}

function rewriteCompound(context: Context, node: Assignment, target: Place, operator: string): number {
  const { editor, typeOf } = context;
  const { value } = node;
  const helper = operator === "+" ? sumHelper(context, node, target, value) : undefined;
  const wrapping =
    operator === "+" && mayAppendByAdding(context, target, value)
      ? callOf("String")
      : resultWrapping(context, node, target, operator, context.of(value));
  const own = helper ? undefined : operandWrapping(context, operator, typeOf(target), typeOf(value));
  const isExpanded = !!(
    formOf(context, target, "write") ??
    wrapping ??
    helper ??
    own ??
    separateGetter(context, target)
  );
  const { form, read } = rewritePlace(context, target, "write", isExpanded);
  const valueWrapping = helper ? undefined : operandWrapping(context, operator, typeOf(value), typeOf(target));
  const precedence = applyWrapping(context, value, rewriteExpression(context, value, SEQUENCE), valueWrapping);
  fit(context, value, precedence, isExpanded && !helper ? PRECEDENCE[operator as BinaryOperator] + 1 : ASSIGNMENT);
  if (!isExpanded) return ASSIGNMENT;

  const operand = !own ? read : own.before ? own.before + read + own.after : `(${read}${own.after})`;
  const [before, after] = expansion(operand, operator, wrapping, helper);
  editor.replace(node.start, target.start, "");
  editor.replace(target.end, value.start, (form ? "" : " = ") + before);
  editor.after(node, after + (form?.close ?? ""));
  return form ? PRIMARY : ASSIGNMENT;
}

export function rewriteUpdate(context: Context, node: Update, isUsed: boolean): number {
  const { editor } = context;
  const target = withoutParentheses(node.operand) as Place;
  const type = context.typeOf(target);
  const operator = node.operator[0];
  const one: Operand = { type: INDEX, constant: 1 };
  // The step makes a number of whatever it is given.
  const wrapping = resultWrapping(context, node, target, isNumeric(type) ? operator : "-", one);
  const isNative =
    !formOf(context, target, "write") && !wrapping && !asNumber(type) && !separateGetter(context, target);
  const { form, read } = rewritePlace(context, target, "write", !isNative);
  if (isNative) return UNARY;

  const needsOld = isUsed && !node.prefix;
  // Stepping back would not give a fraction exactly.
  const old = needsOld && !isInteger(type) ? context.newTemporary() : undefined;
  const number = isNumeric(type) ? read : `Number(${read})`;
  const [before, after] = expansion(old ? `(${old} = ${number})` : number, operator, wrapping);
  editor.replace(node.start, target.start, "");
  editor.close(target.end, node.end, `${form ? "" : " = "}${before}1${after}${form?.close ?? ""}`);
  const precedence = form ? PRIMARY : ASSIGNMENT;
  if (!old) return needsOld ? undoStep(context, node, type, precedence) : precedence;
  editor.wrap(node, "(", `, ${old})`);
  return PRIMARY;
}

/** The value of an integer's `n--` is the one from before. */
function undoStep(context: Context, node: Update, type: Type, precedence: number): number {
  fit(context, node, precedence, UNARY);
  context.editor.after(node, node.operator === "++" ? " - 1" : " + 1");
  const wrapping = conversionFor(context, NUMBER, { to: type, by: "program" });
  return applyWrapping(context, node, PRECEDENCE["+"], wrapping);
}
