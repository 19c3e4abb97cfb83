import { BOOLEAN } from "../types.ts";
import { findFilter } from "./filters.ts";
import { reachableBlocks } from "./graph.ts";
import { append, countUses, dropUnusedValues, embedStore, extend, MAX_DEPTH } from "./inline.ts";
import { findSwitches } from "./switches.ts";
import { type Block, type Expression, isRead, negate, type Of, operation, set, withoutCoercion } from "./tree.ts";

/** Rebuilds expressions, within blocks and then across them: `a && b`, `a || b` and `a ? b : c`. */
export function buildExpressions(entry: Block): void {
  const blocks = reachableBlocks(entry);
  entry.entrances++;
  for (const clause of new Set(blocks.flatMap(({ catches }) => catches))) clause.entry.entrances++;
  for (const block of blocks) for (const next of block.next) next.entrances++;
  for (const block of blocks.toReversed()) dropUnusedValues(block);
  for (const block of blocks) extend(block, block.statements.splice(0));
  if (blocks.length > 2) {
    findSwitches(blocks);
    for (let changed = true; changed; ) {
      changed = false;
      for (const block of reachableBlocks(entry).reverse()) while (reduce(block, false)) changed = true;
      changed ||= findSwitches(reachableBlocks(entry));
    }
    for (let changed = true; changed; ) {
      changed = false;
      for (const block of reachableBlocks(entry).reverse()) while (reduce(block, true)) changed = true;
    }
  }
  for (const block of reachableBlocks(entry)) absorb(block);
}

export function redirect(block: Block, next: Block[]): void {
  for (const target of next) target.entrances++;
  const released = [...block.next];
  block.next = next;
  for (const target of released) if (--target.entrances === 0) released.push(...target.next.splice(0));
}

/** Takes in the blocks that only this one leads to, and goes past those that do nothing. */
export function absorb(block: Block): void {
  while (block.exit === "jump" && block.next.length > 0) {
    const [next] = block.next;
    if (next.entrances !== 1 || next === block || next.catches !== block.catches) break;
    const { exit, operands, cases, tests } = next;
    Object.assign(block, { exit, operands, cases, tests, next: next.next.splice(0) });
    next.entrances = 0;
    extend(block, next.statements);
  }
  if (block.next.some(isEmpty)) redirect(block, block.next.map(pastEmpty));
}

const isEmpty = (block: Block): boolean => block.exit === "jump" && block.statements.length === 0;

function pastEmpty(start: Block): Block {
  const seen = new Set<Block>();
  let block = start;
  for (; isEmpty(block) && !seen.has(block); block = block.next[0]) seen.add(block);
  return block;
}

/** The tests of a `switch` look like `a || b`, so they must be found before tests are joined. */
function reduce(block: Block, joinsAllTests: boolean): boolean {
  if (block.entrances === 0) return false;
  if (block.exit !== "branch") return joinsAllTests && findFilter(block);
  const [test] = block.operands;
  if (test.kind === "literal") {
    Object.assign(block, { exit: "jump", operands: [] });
    redirect(block, [block.next[test.value ? 0 : 1]]);
    return true;
  }
  absorb(block);
  for (const next of [...block.next]) absorb(next);
  // It was the rest of a loop, whose start has taken it in.
  if (block.entrances === 0) return false;
  return (
    conditional(block) ||
    logical(block, 0) ||
    logical(block, 1) ||
    [0, 1].some((way) => joinTests(block, way, joinsAllTests))
  );
}

const isOwnedBy = (arm: Block, block: Block): boolean =>
  arm.entrances === 1 && arm !== block && arm.catches === block.catches;

/** The store that is all that an arm does, if it is of a value on its way over the stack. */
function carriedBy(arm: Block, block: Block): Of<"set"> | undefined {
  const { statements } = arm;
  const store = statements.at(-1);
  if (store?.kind === "set" && store.variable.depth >= MAX_DEPTH) return undefined;
  if (arm.exit !== "jump" || !isOwnedBy(arm, block) || store?.kind !== "set" || store.variable.kind !== "temporary") {
    return undefined;
  }
  if (statements.length === 2 && embedStore(statements[0], store)) statements.shift();
  return statements.length === 1 ? store : undefined;
}

function finish(block: Block, { variable }: Of<"set">, value: Expression, join: Block): true {
  variable.writes--;
  variable.depth++;
  block.exit = "jump";
  block.operands = [];
  redirect(block, [join]);
  append(block.statements, set(variable, value));
  return true;
}

function conditional(block: Block): boolean {
  const [yes, no] = block.next;
  const [a, b] = [carriedBy(yes, block), carriedBy(no, block)];
  if (!a || a.variable !== b?.variable || yes.next[0] !== no.next[0]) return false;
  const [test] = block.operands;
  const operands =
    yes.address < no.address ? [test, a.operands[0], b.operands[0]] : [negate(test), b.operands[0], a.operands[0]];
  return finish(block, a, { kind: "conditional", operands, type: a.variable.type }, yes.next[0]);
}

/** `result = a; if (a) result = b` */
function logical(block: Block, way: number): boolean {
  const [arm, join] = [block.next[way], block.next[1 - way]];
  const first = block.statements.at(-1);
  const second = carriedBy(arm, block);
  if (!second || arm.next[0] !== join || first?.kind !== "set" || first.variable !== second.variable) return false;
  const [left] = first.operands;
  const [test] = block.operands;
  let operands: Expression[];
  let isAnd = way === 0;
  if (left.kind === "variable" && left.variable.kind !== "slot" && isRead(test, left.variable)) {
    countUses(test, -1);
    operands = [left, second.operands[0]];
  } else if (left.kind === "literal" && typeof left.value === "boolean" && test.type === BOOLEAN) {
    isAnd = !left.value;
    operands = [isAnd === (way === 0) ? test : negate(test), second.operands[0]];
  } else return false;
  block.statements.pop();
  return finish(block, second, operation("logical", isAnd ? "&&" : "||", operands, second.variable.type), join);
}

const MAX_TESTS = 200;

/** Two tests that share a way out. */
function joinTests(block: Block, way: number, joinsAll: boolean): boolean {
  const [second, shared] = [block.next[way], block.next[1 - way]];
  if (second.exit !== "branch" || !isOwnedBy(second, block) || !second.next.includes(shared)) return false;
  const [first] = block.operands;
  if (block.tests + second.tests > MAX_TESTS) return false;
  if (!joinsAll && first.kind === "binary" && first.operator === "===") return false;
  if (second.statements.length === 1 && embedStore(second.statements[0], second)) second.statements = [];
  if (second.statements.length > 0) return false;
  const [test] = second.operands;
  const isSameWay = second.next[1 - way] === shared;
  const operands = [withoutCoercion(first, BOOLEAN), isSameWay ? test : negate(test)];
  block.tests += second.tests;
  block.operands = [operation("logical", way === 0 ? "&&" : "||", operands, BOOLEAN)];
  redirect(block, isSameWay ? [...second.next] : second.next.toReversed());
  return true;
}
