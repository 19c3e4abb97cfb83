import { isMember } from "../../model/symbols.ts";
import { alwaysHasType, isNumeric, type Type } from "../../model/types.ts";
import type { Binary, Expression } from "../../syntax/ast.ts";
import { dottedName, someExpression } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { isAnything } from "./conversions.ts";

// Inside `if (state === 1)` TypeScript takes `state` to be 1 whatever has been called since, and rejects `state === 2`.

/** The name that an equality test compares with a value that TypeScript knows. */
function testedName({ bindingOf }: Context, { operator, left, right }: Binary): string | undefined {
  const binding = bindingOf(right);
  const isKnown =
    right.kind === "Number" ||
    right.kind === "String" ||
    (isMember(binding) && binding.isStatic && !binding.owner.module);
  return isKnown && /^[=!]=/.test(operator) ? dottedName(left) : undefined;
}

/** The names that TypeScript knows the value of where a test has passed. */
export function namesFixedBy(context: Context, test: Expression): string[] {
  const names: string[] = [];
  someExpression(test, (node) => {
    const name = node.kind === "Binary" && node.operator.startsWith("==") && testedName(context, node);
    if (name) names.push(name);
    return false;
  });
  return names;
}

export function whileFixed({ fixedNames }: Context, names: string[], rewrite: () => void): void {
  const { length } = fixedNames;
  for (const name of new Set(names)) fixedNames.push(name);
  rewrite();
  fixedNames.length = length;
}

/** Whether TypeScript's type for it is a list of values, as `1 | 2` is for `a ? 1 : 2`. */
export function isLiteral(node: Expression): boolean {
  if (node.kind === "Conditional") return isLiteral(node.whenTrue) && isLiteral(node.whenFalse);
  if (node.kind === "Parenthesized") return isLiteral(node.expression);
  if (node.kind === "Assignment") return node.operator === "=" && isLiteral(node.value);
  if (node.kind === "Binary") return /^(&&|\|\|)$/.test(node.operator) && isLiteral(node.right);
  return !someExpression(node, ({ kind }) => !/^(String|Number|Keyword|Unary|Parenthesized)$/.test(kind));
}

/** Whether TypeScript believes that it knows the result of a comparison, and would call it a mistake. */
export function seemsDecided(context: Context, node: Binary): boolean {
  const { fixedNames, typeOf } = context;
  const { left, right } = node;
  // The type of `this` may be any subclass, so to TypeScript it has nothing in common with a particular one.
  const isThisAndSubclass = (one: Expression, other: Expression): boolean => {
    const [a, b] = [typeOf(one), typeOf(other)];
    return one.kind === "This" && a.kind === "instance" && b.kind === "instance" && !a.of.isA(b.of);
  };
  if ((isLiteral(left) && isLiteral(right)) || isThisAndSubclass(left, right) || isThisAndSubclass(right, left))
    return true;
  return fixedNames.length > 0 && fixedNames.includes(testedName(context, node) ?? "");
}

/** TypeScript refuses to compare values whose types have nothing in common. */
export function areComparable(a: Type, b: Type, forEquality: boolean): boolean {
  if (isAnything(a) || isAnything(b) || (forEquality && (a.kind === "null" || b.kind === "null"))) return true;
  return (isNumeric(a) && isNumeric(b)) || alwaysHasType(a, b) || alwaysHasType(b, a);
}
