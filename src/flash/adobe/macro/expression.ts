import { ExpansionError, isName, isNumber } from "./statements.ts";

type Operation = (a: number, b: number) => number | boolean;

const MAX_NESTING = 100;

/** C's binary operators, the loosest first. */
const LEVELS: readonly Readonly<Record<string, Operation>>[] = [
  { "||": (a, b) => Boolean(a || b) },
  { "&&": (a, b) => Boolean(a && b) },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, ">": (a, b) => a > b, "<=": (a, b) => a <= b, ">=": (a, b) => a >= b },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => a / b },
];

/** Works out the expression of a `#define`, `#if` or `#elif`. */
export function evaluateExpression(tokens: readonly string[], lookUp: (name: string) => number): number {
  let at = 0;
  const unexpected = (wanted: string): Error =>
    new ExpansionError(`Expected ${wanted}, but found ${tokens[at] ?? "the end of the line"}.`);

  function operand(depth: number): number {
    if (depth > MAX_NESTING) throw new ExpansionError(`An expression can nest at most ${MAX_NESTING} deep.`);
    const token = tokens[at];
    if (!(isNumber(token) || isName(token) || ["-", "!", "("].includes(token))) throw unexpected("a number or a name");
    at++;
    if (token === "-") return -operand(depth + 1);
    if (token === "!") return Number(!operand(depth + 1));
    if (token !== "(") return isNumber(token) ? Number(token) : lookUp(token);
    const value = binary(0, depth + 1);
    if (tokens[at] !== ")") throw unexpected(")");
    at++;
    return value;
  }

  function binary(level: number, depth: number): number {
    if (level === LEVELS.length) return operand(depth);
    let value = binary(level + 1, depth);
    while (Object.hasOwn(LEVELS[level], tokens[at])) {
      const operation = LEVELS[level][tokens[at++]];
      value = Number(operation(value, binary(level + 1, depth)));
    }
    return value;
  }

  const value = binary(0, 0);
  if (at < tokens.length) throw unexpected("an operator");
  return value;
}
