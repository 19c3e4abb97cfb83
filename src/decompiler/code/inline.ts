import { ANY, BOOLEAN, FUNCTION, isNullable, isPrimitive } from "../types.ts";
import { applyIdioms } from "./idioms.ts";
import {
  type Block,
  type Expression,
  type Of,
  some,
  typeOf,
  type Variable,
  withoutCoercion,
  writtenBy,
} from "./tree.ts";

/** Well below what the porter allows, which counts the statements around an expression too. */
export const MAX_DEPTH = 64;

/** A read of a variable: operand `at` of `parent`. */
interface Site {
  parent: { kind?: Expression["kind"]; operands: Expression[] };
  at: number;
  variable: Variable;
}

export function countUses(expression: Expression, change: 1 | -1): void {
  if (expression.kind === "variable") expression.variable.reads += change;
  else if (expression.kind === "set") expression.variable.writes += change;
  for (const operand of expression.operands) countUses(operand, change);
}

/** Whether nothing can be told from when it is evaluated, except by storing to a register that it reads. */
export function isLeaf(node: Expression): boolean {
  if (node.kind === "variable") return node.variable.kind !== "slot";
  if (node.kind === "name") return node.type.instance !== undefined;
  return node.kind === "literal" || node.kind === "this" || node.kind === "super" || node.kind === "scope";
}

function hasEffect(value: Expression): boolean {
  return some(value, (node) => {
    if (isLeaf(node) || node.kind === "variable" || node.kind === "function") return false;
    if (node.kind === "array" || node.kind === "object") return false;
    if (node.kind === "binary" && node.operator === "as") return !node.operands[1].type.instance;
    if (node.kind === "coerce" && isNullable(node.type)) return !isPrimitive(node.type);
    const isArithmetic = node.kind === "coerce" || node.kind === "binary" || node.kind === "unary";
    return !isArithmetic || !node.operands.every((operand) => isPrimitive(typeOf(operand)));
  });
}

/** Goes backwards, as one unused value can leave those before it unused. */
export function dropUnusedValues(block: Block): void {
  const kept: Expression[] = [];
  for (let at = block.statements.length - 1; at >= 0; at--) {
    const statement = block.statements[at];
    if (statement.kind !== "set" || statement.variable.reads > 0 || statement.variable.kind === "slot") {
      kept.push(statement);
      continue;
    }
    const [value] = statement.operands;
    if (statement.variable.isDisposable || !hasEffect(value)) countUses(statement, -1);
    else if (statement.variable.name !== undefined || statement.variable.isPinned || value.kind === "coerce")
      kept.push(statement);
    else {
      statement.variable.writes--;
      kept.push(value);
    }
  }
  block.statements = kept.reverse();
}

/** Lists the reads that happen before anything else does. Returns whether nothing else does. */
function findSites(parent: Site["parent"], sites: Site[]): boolean {
  const { kind, operands } = parent;
  const count = kind === "conditional" || kind === "logical" || kind === "filter" ? 1 : operands.length;
  for (let at = 0; at < count; at++) {
    const node = operands[at];
    if (node.kind === "variable") {
      if (kind !== "update") sites.push({ parent, at, variable: node.variable });
      if (node.variable.kind === "slot" || kind === "update") return false;
    } else if (!isLeaf(node)) {
      const isPassed = node.kind === "coerce" || ((node.kind === "member" || node.kind === "name") && node.isPlace);
      if (!findSites(node, sites) || !(isPassed || (node.kind === "vectorType" && node.type.instance))) return false;
    }
  }
  return count === operands.length;
}

function isInlinable(statement: Expression | undefined): statement is Of<"set"> {
  if (statement?.kind !== "set") return false;
  const { kind, reads, writes, name, isPinned, depth } = statement.variable;
  if (reads !== 1 || writes !== 1 || isPinned || depth >= MAX_DEPTH) return false;
  const [value] = statement.operands;
  // A register that is given a checked value was a variable in the source, and its type says the same more plainly.
  return (
    kind === "temporary" ||
    (kind === "local" && name === undefined && !(value.kind === "coerce" && isNullable(value.type)))
  );
}

/** Whether `value` can be evaluated at a site rather than before them all. */
function canMove(value: Expression, sites: readonly Site[], index: number): boolean {
  const { parent, at } = sites[index];
  // `a.b()` would give the function a `this`, and only a Function has `call` to avoid that.
  if (parent.kind === "call" && at === 0 && value.kind === "member" && value.type !== FUNCTION) return false;
  if (isLeaf(value)) return true;
  return !some(value, (node) => {
    const written = writtenBy(node);
    if (!written) return false;
    const isWritten = ({ variable }: Site): boolean =>
      variable === written || (written.register >= 0 && variable.register === written.register);
    return sites.slice(0, index).some(isWritten);
  });
}

function isQualifier(parent: Site["parent"], at: number): boolean {
  const node = parent as Expression;
  return (
    (node.kind === "name" || node.kind === "member") && !node.name.namespaces && at === Number(node.kind === "member")
  );
}

/** Only a simple name can stand before `::`. */
function asQualifier(checked: Expression): Expression | undefined {
  const value = checked.kind === "coerce" ? checked.operands[0] : checked;
  const { operands, type } = value;
  if (value.kind === "member" && operands.length === 1 && operands[0].kind === "this" && type !== ANY) {
    return asQualifier({ kind: "name", operands: [], type, name: value.name, isPlace: false, withs: [] });
  }
  const isCustom = value.kind === "name" && !value.name.isOpen && value.name.namespaces?.[0]?.kind === "named";
  return value.kind === "variable" || (value.kind === "name" && operands.length === 0 && !isCustom) ? value : undefined;
}

/** Moves the values of the last statements to where `user` reads them, and returns how deep they nest. */
function inlineInto(statements: Expression[], user: Site["parent"]): number {
  let depth = 0;
  for (let moved = true; moved && isInlinable(statements.at(-1)); ) {
    moved = false;
    const sites: Site[] = [];
    findSites(user, sites);
    for (let index = sites.length - 1; index >= 0; index--) {
      const last = statements.at(-1);
      if (!isInlinable(last)) break;
      const { parent, at, variable } = sites[index];
      if (variable !== last.variable || !canMove(last.operands[0], sites, index)) continue;
      const value = isQualifier(parent, at) ? asQualifier(last.operands[0]) : last.operands[0];
      if (!value) continue;
      statements.pop();
      parent.operands[at] = value;
      // The left side of an operator needs no brackets, so a long sum is not deep.
      depth = Math.max(depth, variable.depth + (parent.kind === "binary" && at === 0 ? 1 / 8 : 1));
      moved = true;
    }
  }
  return depth;
}

export function append(statements: Expression[], statement: Expression): void {
  for (let next: Expression | undefined = statement; next; ) {
    const depth = inlineInto(statements, next);
    if (next.kind === "set") next.variable.depth = Math.max(next.variable.depth, depth);
    const rewritten = applyIdioms(statements, next);
    if (!rewritten) statements.push(next);
    next = rewritten;
  }
}

/** Adds statements to a block, and then builds the expression that it ends with. */
export function extend(block: Block, statements: readonly Expression[]): void {
  for (const statement of statements) append(block.statements, statement);
  inlineInto(block.statements, block);
  while (block.exit === "branch") {
    const test = withoutCoercion(block.operands[0], BOOLEAN);
    const isNegated = test.kind === "unary" && test.operator === "!";
    if (!isNegated && test === block.operands[0]) break;
    block.operands[0] = isNegated ? test.operands[0] : test;
    if (isNegated) block.next.reverse();
    inlineInto(block.statements, block);
  }
}

/** Puts `x = value` in the place of the first read of `x`, if it was written there. */
export function embedStore(store: Expression, user: Site["parent"]): boolean {
  if (store.kind !== "set" || !store.isInner) return false;
  const sites: Site[] = [];
  findSites(user, sites);
  const index = sites.findIndex(({ variable }) => variable === store.variable);
  if (index < 0 || !canMove(store, sites, index)) return false;
  sites[index].parent.operands[sites[index].at] = store;
  store.variable.reads--;
  return true;
}
