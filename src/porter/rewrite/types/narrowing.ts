import { isMember } from "../../model/symbols.ts";
import { alwaysHasType, isNumeric, type Type } from "../../model/types.ts";
import type { Binary, Expression, Statement } from "../../syntax/ast.ts";
import { endsAbruptly, someExpression, withoutParentheses } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { isAnything } from "./conversions.ts";

// Inside `if (state === 1)` TypeScript takes `state` to be 1 whatever has been called since, and rejects `state === 2`.

/** A name for what TypeScript can narrow, such as `a.b[0]`. With `this.` or without, a member has the same. */
export function referenceName(expression: Expression): string | undefined {
  const node = withoutParentheses(expression);
  if (node.kind === "Name") return node.name;
  if (node.kind !== "Member" && node.kind !== "Index") return undefined;
  const last = node.kind === "Member" ? node.name.name : keyName(node.key);
  if (node.object.kind === "This" || last === undefined) return last;
  const object = referenceName(node.object);
  return object && `${object}.${last}`;
}

const keyName = (key: Expression): string | undefined =>
  key.kind === "Number" ? `${key.value}` : key.kind === "Name" ? `[${key.name}]` : undefined;

/** The name that an equality test compares with a value that TypeScript knows. */
function testedName({ bindingOf }: Context, { operator, left, right }: Binary): string | undefined {
  const isKnown = (node: Expression): boolean => {
    const binding = bindingOf(node);
    return (
      node.kind === "Number" ||
      node.kind === "String" ||
      (node.kind === "Unary" && node.operand.kind === "Number") ||
      (isMember(binding) && binding.isStatic && !binding.owner.module)
    );
  };
  if (!/^[=!]=/.test(operator)) return undefined;
  return isKnown(right) ? referenceName(left) : isKnown(left) ? referenceName(right) : undefined;
}

/** The names that TypeScript knows the value of where a test has had an outcome. */
export function namesFixedBy(context: Context, test: Expression, outcome: boolean = true): string[] {
  const names: string[] = [];
  const pending: [Expression, boolean][] = [[test, outcome]];
  for (const [part, passed] of pending) {
    const node = withoutParentheses(part);
    if (node.kind === "Unary" && node.operator === "!") pending.push([node.operand, !passed]);
    if (node.kind !== "Binary") continue;
    if (/^(&&|\|\|)$/.test(node.operator)) pending.push([node.left, passed], [node.right, passed]);
    const name = node.operator.startsWith(passed ? "==" : "!=") && testedName(context, node);
    if (name) names.push(name);
  }
  return names;
}

/** The same for what follows a statement such as `if (state != 1) return;`, or a loop. */
export function namesFixedAfter(context: Context, node: Statement): string[] {
  if (node.kind === "While" || node.kind === "DoWhile" || node.kind === "For")
    return node.test ? namesFixedBy(context, node.test, false) : [];
  if (node.kind !== "If") return [];
  const [{ test, body }] = node.branches;
  return endsAbruptly(body) ? namesFixedBy(context, test, false) : [];
}

/** `rewrite` may fix more names, for the rest of its own work. */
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
