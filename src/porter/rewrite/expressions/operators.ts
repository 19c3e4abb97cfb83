import { isArithmetic } from "../../check/operators.ts";
import {
  ANY,
  alwaysHasType,
  isInstanceOf,
  isNumeric,
  isPrimitive,
  isUntyped,
  isXml,
  type Type,
} from "../../model/types.ts";
import type { Binary, Expression, Unary } from "../../syntax/ast.ts";
import { PRECEDENCE } from "../../syntax/build.ts";
import { leftSpine } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { asNumber, isAnything, mayBeUnsetFlag, untyped } from "../types/conversions.ts";
import { areComparable, namesFixedBy, seemsDecided } from "../types/narrowing.ts";
import { testWrapping } from "./conditions.ts";
import { rewriteExpression } from "./expressions.ts";
import { rewriteDelete } from "./places.ts";
import {
  ASSIGNMENT,
  applyWrapping,
  callOf,
  fit,
  PRIMARY,
  SEQUENCE,
  UNARY,
  unwrap,
  type Wrapping,
} from "./precedence.ts";
import { sumHelper, summandWrapping } from "./sums.ts";

export function rewriteUnary(context: Context, node: Unary): number {
  const { operator, operand } = node;
  if (operator === "delete") return rewriteDelete(context, node);
  const type = context.typeOf(operand);
  const precedence = rewriteExpression(context, operand, SEQUENCE);
  if (operator === "typeof" && (isUntyped(type) || isXml(type) || type.kind === "static")) {
    return applyWrapping(context, node, unwrap(context, node, operand, precedence), callOf(context.helper("typeOf")));
  }
  const wrapping =
    operator === "!" ? testWrapping(context, operand) : /^[-~]$/.test(operator) ? asNumber(type) : undefined;
  fit(context, operand, applyWrapping(context, operand, precedence, wrapping), UNARY);
  return UNARY;
}

export function rewriteBinary(context: Context, outermost: Binary): number {
  const spine = leftSpine(outermost);
  const { length } = context.fixedNames;
  let precedence = rewriteExpression(context, spine[0].left, SEQUENCE);
  for (const [i, node] of spine.entries()) {
    if (node.operator !== spine[i - 1]?.operator) context.fixedNames.length = length;
    precedence = rewriteOperation(context, node, precedence);
  }
  context.fixedNames.length = length;
  return precedence;
}

/** Rewrites all but the left operand, which is done already and has the precedence `left`. */
function rewriteOperation(context: Context, node: Binary, left: number): number {
  const { operator } = node;
  const [a, b] = [context.typeOf(node.left), context.typeOf(node.right)];
  if (operator === "is" || operator === "instanceof") return rewriteIs(context, node, left);
  if (operator === "as") return rewriteAs(context, node, left);
  if (operator === "in") return rewriteAsCall(context, node, left, context.helper("isIn"));
  const adder = operator === "+" && sumHelper(context, node, node.left, node.right);
  if (adder) return rewriteAsCall(context, node, left, adder);
  if ((operator === "==" || operator === "!=") && mayCompareContents(context, node)) {
    rewriteAsCall(context, node, left, `${operator === "!=" ? "!" : ""}${context.helper("equals")}`);
    return UNARY;
  }
  if (/^[=!]=/.test(operator) && a.kind === "Boolean" && node.right.kind === "Keyword") {
    if (node.right.word !== "null") return rewriteBooleanTest(context, node, left, node.right.word === "true");
  }

  const own = PRECEDENCE[operator];
  if (operator === "<" || operator === "&&" || operator === "||") context.followsLessThan = operator === "<";
  const mayCloseTypeArguments = operator === ">" && context.followsLessThan;
  // `rewriteBinary` keeps what the earlier tests of a chain have fixed.
  const nearest = node.left.kind === "Binary" && node.left.operator === operator ? node.left.right : node.left;
  const fixed = operator === "&&" || operator === "||" ? namesFixedBy(context, nearest, operator === "&&") : [];
  context.fixedNames.push(...fixed);
  const right = rewriteExpression(context, node.right, SEQUENCE);
  const leftWrapping =
    (operator === "&&" || operator === "||" ? testWrapping(context, node.left, true) : undefined) ??
    comparedOperand(context, operator, node.left) ??
    operandWrapping(context, operator, a, b) ??
    comparable(context, node);
  const rightWrapping = comparedOperand(context, operator, node.right) ?? operandWrapping(context, operator, b, a);
  fit(context, node.right, applyWrapping(context, node.right, right, rightWrapping), own + 1);
  const guard = mayCloseTypeArguments ? notAsType(context, node) : undefined;
  fit(context, node.left, applyWrapping(context, node.left, left, leftWrapping ?? guard), own);
  if ((operator === "==" || operator === "!=") && comparesStrictly(a, b)) {
    context.editor.replace(node.operatorStart, node.operatorStart + operator.length, `${operator}=`);
  }
  // A typed place can hold undefined here, where Flash would have made it null.
  if (/^[=!]==$/.test(operator) && b.kind === "null" && a.kind !== "any") {
    context.editor.replace(node.operatorStart, node.operatorStart + operator.length, operator.slice(0, 2));
  }
  return own;
}

/** `==` compares XML, Namespaces and QNames by what they hold, and an empty XMLList equals undefined. */
function mayCompareContents({ typeOf }: Context, { left, right }: Binary): boolean {
  const holds = (type: Type): boolean => isXml(type) || isInstanceOf(type, "Namespace") || isInstanceOf(type, "QName");
  const [a, b] = [typeOf(left), typeOf(right)];
  if (a.kind === "null" || b.kind === "null") return false;
  if (holds(a) || holds(b)) return true;
  // An Array or a Date equals the text that Flash, not JavaScript, makes of it.
  const isObjectAndText = (one: Type, other: Type): boolean =>
    other.kind === "String" && !isPrimitive(one) && !isUntyped(one);
  return (isUntyped(a) && isUntyped(b)) || isObjectAndText(a, b) || isObjectAndText(b, a);
}

/** To TypeScript, `a < b, c > (d)` and `a < b > (d)` are calls of `a`, unless `c` or `b` cannot be read as a type. */
function notAsType(context: Context, { operatorStart, right }: Binary): Wrapping | undefined {
  const { editor } = context;
  const mayBeArguments = /^[(`]/.test(editor.current(right)) || editor.isBroken(operatorStart, right.start);
  return mayBeArguments ? untyped(context) : undefined;
}

/** What one operand of arithmetic needs, given the type of the other. */
export function operandWrapping(context: Context, operator: string, type: Type, other: Type): Wrapping | undefined {
  if (!isArithmetic(operator)) return undefined;
  return operator === "+" ? summandWrapping(context, type, other) : asNumber(type);
}

const isComparison = (operator: string): boolean => /^([=!]==?|[<>]=?)$/.test(operator);

/** TypeScript refuses `x == NaN` and `x < null`. They are mistakes, but ones that demos have and run with. */
function comparedOperand(context: Context, operator: string, operand: Expression): Wrapping | undefined {
  const word = operand.kind === "Keyword" ? operand.word : context.bindingOf(operand)?.name;
  const isRefused = word === "NaN" || (/^[<>]/.test(operator) && (word === "null" || word === "undefined"));
  if (!isComparison(operator)) return undefined;
  return mayBeUnsetFlag(context, operand) ? callOf("Boolean") : isRefused ? untyped(context) : undefined;
}

function comparable(context: Context, node: Binary): Wrapping | undefined {
  const { operator, left, right } = node;
  const [a, b] = [context.typeOf(left), context.typeOf(right)];
  if (!isComparison(operator)) return undefined;
  const isEquality = /^[=!]/.test(operator);
  const isDecided = isEquality && !isAnything(a) && !isAnything(b) && b.kind !== "null" && seemsDecided(context, node);
  return areComparable(a, b, isEquality) && !isDecided ? undefined : untyped(context);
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

function rewriteAsCall(context: Context, node: Binary, left: number, callee: string): number {
  fit(context, node.left, left, ASSIGNMENT);
  rewriteExpression(context, node.right);
  context.editor.replace(node.left.end, node.right.start, ", ");
  context.editor.wrap(node, `${callee}(`, ")");
  return PRIMARY;
}

function rewriteIs(context: Context, node: Binary, left: number): number {
  const tested = context.findings.typeNamedBy(node.right) ?? ANY;
  // Taken for a subclass, `this` would lose sight of the protected members that the subclass overrides.
  if (node.left.kind === "This" || !narrowsSafely(context.typeOf(node.left), tested))
    return rewriteAsCall(context, node, left, context.helper("isType"));
  fit(context, node.left, left, PRECEDENCE.instanceof);
  rewriteExpression(context, node.right, UNARY);
  context.editor.replace(node.operatorStart, node.operatorStart + node.operator.length, "instanceof");
  return PRECEDENCE.instanceof;
}

/**
 * After `instanceof`, TypeScript knows more about the value than ActionScript did. That is harmless only for a
 * subclass that differs from the value's type: otherwise the value is "never" in the other branch.
 */
function narrowsSafely(type: Type, tested: Type): boolean {
  if (type.kind !== "instance" || tested.kind !== "instance" || tested.of.isInterface) return false;
  const addsMember = [...tested.of.contents.members.keys()].some(
    (name) => !type.of.findMember(name, false, () => true),
  );
  return addsMember && tested.of.isA(type.of) && !isInstanceOf(type, "Error");
}

function rewriteAs(context: Context, node: Binary, left: number): number {
  const tested = context.findings.typeNamedBy(node.right);
  const isAlways = tested && (tested.kind === "any" || alwaysHasType(context.typeOf(node.left), tested));
  return isAlways
    ? unwrap(context, node, node.left, left)
    : rewriteAsCall(context, node, left, context.helper("asType"));
}
