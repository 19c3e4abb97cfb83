import { ExpansionError, shapeOf } from "./statements.ts";

const OPCODES: Readonly<Record<string, string>> = { "+": "add", "-": "sub", "*": "mul", "/": "div" };

function multiplyAdd(destination: string, a: string, b: string, addend: string): string[] {
  return [`mul ${destination}, ${a}, ${b}`, `add ${destination}, ${destination}, ${addend}`];
}

/** The AGAL lines for an assignment whose operands are all registers. */
export function lowerAssignment(tokens: readonly string[]): string[] {
  const [destination, assignment, a, operator, b, , c] = tokens;
  const shape = shapeOf(tokens);
  if (shape === "_=_") return [`mov ${destination}, ${a}`];
  if (shape === "_=-_") return [`neg ${destination}, ${tokens[3]}`];
  if (/^_=_[-+*/]_$/.test(shape)) return [`${OPCODES[operator]} ${destination}, ${a}, ${b}`];
  if (/^_[-+*/]=_$/.test(shape)) return [`${OPCODES[assignment[0]]} ${destination}, ${destination}, ${a}`];
  if (shape === "_=_*_+_") return multiplyAdd(destination, a, b, c);
  if (shape === "_=_+_*_") return multiplyAdd(destination, b, c, a);
  throw new ExpansionError("An assignment can have one operator, or be a*b + c: split this one up.");
}
