import { reachableBlocks } from "./graph.ts";
import { isLeaf } from "./inline.ts";
import { Block, type Catch, read, set, Variable } from "./tree.ts";

/**
 * Bytecode guards ranges of addresses, which jumps may enter anywhere. A `try` has one way in, so a range becomes one or
 * more of them, each a new block that leads to its body and to a clause for each kind of error.
 */
export function addTries(entry: Block, all: readonly Catch[]): void {
  let blocks = reachableBlocks(entry);
  const groups = groupByRange(all);
  for (let group = groups.pop(); group; group = groups.pop()) blocks = guard(blocks, group, groups.flat());
}

function groupByRange(all: readonly Catch[]): Catch[][] {
  const groups: Catch[][] = [];
  for (const clause of all) {
    const last = groups.at(-1);
    if (last?.[0].from === clause.from && last[0].to === clause.to) last.push(clause);
    else groups.push([clause]);
  }
  return groups;
}

function canThrow({ statements, exit, operands, cases }: Block): boolean {
  const values = statements.flatMap((statement) => (statement.kind === "set" ? statement.operands : statement));
  const isSafe = [...values, ...operands, ...cases].every((value) => isLeaf(value) || value.kind === "variable");
  return exit === "throw" || !isSafe;
}

/** `inner` are the clauses that have no `try` yet. */
function guard(blocks: readonly Block[], group: readonly Catch[], inner: readonly Catch[]): Block[] {
  const sources = new Map(blocks.map((block) => [block, [] as Block[]]));
  for (const block of blocks) {
    const handlers = block.catches.filter((clause) => inner.includes(clause)).map(({ entry }) => entry);
    for (const next of [...block.next, ...handlers]) sources.get(next)?.push(block);
  }
  const entries = new Set(inner.map(({ entry }) => entry));

  // Each guarded block follows the head that all ways to it come through.
  const guarded = new Set(
    blocks.filter((block) => (entries.has(block) ? block.next[0] : block).catches.includes(group[0])),
  );
  const first = [...guarded].find((block) => !entries.has(block));
  const heads = new Map<Block, Block>();
  const settled = new Set<Block>();
  for (let changed = true; changed; ) {
    changed = false;
    for (const block of guarded) {
      if (settled.has(block)) continue;
      const from = sources.get(block) as Block[];
      const isOpen = (source: Block): boolean => guarded.has(source) && !heads.has(source) && !settled.has(source);
      const found = new Set(from.filter((source) => !isOpen(source)).map((source) => heads.get(source)));
      const [only] = found;
      let head = found.size === 1 && only?.within === block.within ? only : undefined;
      if (!head) {
        settled.add(block);
        // Left out, a block that cannot throw needs no second `try`, as where `finally` resumes a `return`.
        if (canThrow(block) || block === first) head = block;
      }
      changed ||= head !== heads.get(block) || settled.has(block);
      if (head) heads.set(block, head);
      else heads.delete(block);
    }
  }

  const result: Block[] = [];
  const tries = new Map<Block, Block>();
  for (const block of blocks) {
    if (heads.get(block) === block) {
      const start = startTry(block, group);
      tries.set(block, start);
      for (const source of sources.get(block) as Block[]) {
        if (heads.get(source) !== block) source.next = source.next.map((next) => (next === block ? start : next));
      }
      result.push(start, ...start.next.slice(1));
    }
    result.push(block);
  }
  for (const [block, head] of heads) block.within = tries.get(head);
  return result;
}

function startTry(body: Block, group: readonly Catch[]): Block {
  const start = new Block(body.address, []);
  start.exit = "try";
  start.within = body.within;
  start.next = [body];
  for (const { entry, error, type } of group) {
    const clause = new Block(entry.address, []);
    clause.within = body.within;
    clause.caught = new Variable("slot", error.method, type);
    clause.caught.reads++;
    error.writes++;
    clause.statements = [set(error, read(clause.caught))];
    clause.next = [entry];
    start.next.push(clause);
  }
  return start;
}
