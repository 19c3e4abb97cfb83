import { bindingOf } from "../check/names.ts";
import { isArithmetic, testedType } from "../check/operators.ts";
import { alwaysHasType, isInstanceOf, isNumeric, isUntyped, type Type } from "../model/types.ts";
import type { Binary, Expression, Unary } from "../syntax/ast.ts";
import { PRECEDENCE } from "../syntax/build.ts";
import { leftSpine, withoutParentheses } from "../syntax/tree.ts";
import type { Context } from "./Context.ts";
import { asNumber, asText, isAnything, untyped } from "./conversions.ts";
import { rewriteExpression } from "./expressions.ts";
import { seemsDecided } from "./narrowing.ts";
import { rewriteDelete } from "./places.ts";
import { ASSIGNMENT, applyWrapping, fit, PRIMARY, SEQUENCE, UNARY, unwrap, type Wrapping } from "./precedence.ts";
import { warnOfListTest } from "./warnings.ts";

export function rewriteUnary(context: Context, node: Unary): number {
  const { operator, operand } = node;
  if (operator === "delete") return rewriteDelete(context, node, withoutParentheses(operand));
  const precedence = rewriteExpression(context, operand, SEQUENCE);
  const wrapping = /^[-~]$/.test(operator) ? asNumber(operand.type) : undefined;
  fit(context, operand, applyWrapping(context, operand, precedence, wrapping), UNARY);
  return UNARY;
}

export function rewriteBinary(context: Context, outermost: Binary): number {
  const spine = leftSpine(outermost);
  let precedence = rewriteExpression(context, spine[0].left, SEQUENCE);
  for (const node of spine) precedence = rewriteOperation(context, node, precedence);
  return precedence;
}

/** Rewrites all but the left operand, which is done already and has the precedence `left`. */
function rewriteOperation(context: Context, node: Binary, left: number): number {
  const { operator } = node;
  if (operator === "is") warnOfListTest(context, node);
  if (operator === "is" || operator === "instanceof") return rewriteIs(context, node, left);
  if (operator === "as") return rewriteAs(context, node, left);
  if (operator === "in" && !isPlainObject(context, node.right.type)) return rewriteAsCall(context, node, left, "isIn");
  if (/^[=!]=/.test(operator) && node.left.type.kind === "Boolean" && node.right.kind === "Keyword") {
    if (node.right.word !== "null") return rewriteBooleanTest(context, node, left, node.right.word === "true");
  }

  const own = PRECEDENCE[operator];
  if (operator === "<" || operator === "&&" || operator === "||") context.followsLessThan = operator === "<";
  const mayCloseTypeArguments = operator === ">" && context.followsLessThan;
  const right = rewriteExpression(context, node.right, SEQUENCE);
  const leftWrapping =
    comparedConstant(context, operator, node.left) ??
    operandWrapping(context, operator, node.left.type, node.right.type) ??
    comparable(context, node);
  const rightWrapping =
    comparedConstant(context, operator, node.right) ??
    operandWrapping(context, operator, node.right.type, node.left.type);
  fit(context, node.right, applyWrapping(context, node.right, right, rightWrapping), own + 1);
  const guard = mayCloseTypeArguments ? notAsType(context, node) : undefined;
  fit(context, node.left, applyWrapping(context, node.left, left, leftWrapping ?? guard), own);
  if ((operator === "==" || operator === "!=") && comparesStrictly(node.left.type, node.right.type)) {
    context.editor.replace(node.operatorStart, node.operatorStart + operator.length, `${operator}=`);
  }
  // A typed place can hold undefined here, where Flash would have made it null.
  if (/^[=!]==$/.test(operator) && node.right.type.kind === "null" && node.left.type.kind !== "any") {
    context.editor.replace(node.operatorStart, node.operatorStart + operator.length, operator.slice(0, 2));
  }
  return own;
}

/** To TypeScript, `a < b, c > (d)` and `a < b > (d)` are calls of `a`, unless `c` or `b` cannot be read as a type. */
function notAsType(context: Context, { operatorStart, right }: Binary): Wrapping | undefined {
  const { editor } = context;
  const mayBeArguments = /^[(`]/.test(editor.current(right)) || editor.isBroken(operatorStart, right.start);
  return mayBeArguments ? untyped(context) : undefined;
}

function isPlainObject({ facts }: Context, type: Type): boolean {
  return isAnything(type) && !facts.hidesIndexables;
}

/** What one operand of arithmetic needs, given the type of the other. */
export function operandWrapping(context: Context, operator: string, type: Type, other: Type): Wrapping | undefined {
  if (!isArithmetic(operator)) return undefined;
  if (operator !== "+" || (type.kind === "Boolean" && (isNumeric(other) || other.kind === "Boolean")))
    return asNumber(type);
  if (type.kind === "String" || other.kind === "String") return asText(context, type);
  return isNumeric(type) || isAnything(type) ? undefined : untyped(context);
}

const isComparison = (operator: string): boolean => /^[=!<>]=*$/.test(operator);

/** TypeScript refuses `x == NaN` and `x < null`. They are mistakes, but ones that demos have and run with. */
function comparedConstant(context: Context, operator: string, operand: Expression): Wrapping | undefined {
  const word = operand.kind === "Keyword" ? operand.word : bindingOf(operand)?.name;
  const isRefused = word === "NaN" || (/^[<>]/.test(operator) && (word === "null" || word === "undefined"));
  return isRefused && isComparison(operator) ? untyped(context) : undefined;
}

/** TypeScript refuses to compare values whose types have nothing in common. */
function comparable(context: Context, node: Binary): Wrapping | undefined {
  const { operator, left, right } = node;
  const [a, b] = [left.type, right.type];
  if (!isComparison(operator) || isAnything(a) || isAnything(b)) return undefined;
  const isEquality = /^[=!]/.test(operator);
  if (isEquality && (a.kind === "null" || b.kind === "null")) return undefined;

  const areRelated = (isNumeric(a) && isNumeric(b)) || alwaysHasType(a, b) || alwaysHasType(b, a);
  return areRelated && !(isEquality && seemsDecided(context, node)) ? undefined : untyped(context);
}

/** Where `==` converts neither side, `===` says so. */
function comparesStrictly(a: Type, b: Type): boolean {
  if (isUntyped(a) || isUntyped(b) || a.kind === "null" || b.kind === "null") return false;
  return a.kind === b.kind || (isNumeric(a) && isNumeric(b));
}

/** `flag == false` becomes `!flag`: TypeScript would reject the comparison wherever it believes it knows the flag. */
function rewriteBooleanTest(context: Context, node: Binary, left: number, value: boolean): number {
  const isNegated = node.operator.startsWith("!") === value;
  if (isNegated) {
    fit(context, node.left, left, UNARY);
    context.editor.before(node.left, "!");
  }
  return unwrap(context, node, node.left, isNegated ? UNARY : left);
}

function rewriteAsCall(context: Context, node: Binary, left: number, helper: string): number {
  fit(context, node.left, left, ASSIGNMENT);
  rewriteExpression(context, node.right);
  context.editor.replace(node.left.end, node.right.start, ", ");
  context.editor.wrap(node, `${context.helper(helper)}(`, ")");
  return PRIMARY;
}

function rewriteIs(context: Context, node: Binary, left: number): number {
  if (!narrowsSafely(node.left, testedType(node.right))) return rewriteAsCall(context, node, left, "isType");
  fit(context, node.left, left, PRECEDENCE.instanceof);
  rewriteExpression(context, node.right, UNARY);
  context.editor.replace(node.operatorStart, node.operatorStart + node.operator.length, "instanceof");
  return PRECEDENCE.instanceof;
}

/**
 * After `instanceof`, TypeScript knows more about the value than ActionScript did. That is harmless only for a
 * subclass that differs from the value's type: otherwise the value is "never" in the other branch.
 */
function narrowsSafely({ type }: Expression, tested: Type): boolean {
  if (type.kind !== "instance" || tested.kind !== "instance" || tested.of.isInterface) return false;
  const addsMember = [...tested.of.contents.members.keys()].some((name) => !type.of.findMember(name, false));
  return addsMember && tested.of.isA(type.of) && !isInstanceOf(type, "Error");
}

function rewriteAs(context: Context, node: Binary, left: number): number {
  if (!alwaysHasType(node.left.type, testedType(node.right))) return rewriteAsCall(context, node, left, "asType");
  return unwrap(context, node, node.left, left);
}
