import { absorb, redirect } from "./conditions.ts";
import { extend } from "./inline.ts";
import { type Block, dependsOnWith, type Expression, isRead, read, some, type Variable, writtenBy } from "./tree.ts";

/** Compilers make a `switch` into a row of `===` tests, after which mxmlc jumps by the number of the one that held. */
export function findSwitches(blocks: readonly Block[]): boolean {
  let changed = false;
  for (const block of blocks) absorb(block);
  for (const block of blocks) if (block.entrances > 0 && skipTable(block)) changed = true;
  for (const block of blocks) absorb(block);
  for (const block of blocks) if (block.entrances > 0 && gatherTests(block)) changed = true;
  return changed;
}

function skipTable(block: Block): boolean {
  const [table] = block.next;
  const store = block.statements.at(-1);
  if (block.exit !== "jump" || table?.exit !== "switch" || table.statements.length > 0) return false;
  if (store?.kind !== "set" || store.variable.reads !== 1 || !isRead(table.operands[0], store.variable)) return false;
  const [number] = store.operands;
  const isNumbered = (test: Expression, at: number): boolean => test.kind === "literal" && test.value === at;
  if (store.variable.kind !== "temporary" || number.kind !== "literal" || !table.cases.every(isNumbered)) return false;
  block.statements.pop();
  redirect(block, [table.next[number.value as number] ?? table.next[table.cases.length]]);
  return true;
}

/** What a block's test compares the variable with. */
function comparedWith({ exit, operands: [test] }: Block, variable: Variable): Expression | undefined {
  if (exit !== "branch" || test.kind !== "binary" || test.operator !== "===") return undefined;
  const [a, b] = test.operands;
  const other = isRead(a, variable) ? b : isRead(b, variable) ? a : undefined;
  return other && !dependsOnWith(other) && !some(other, (node) => writtenBy(node) !== undefined) ? other : undefined;
}

function gatherTests(head: Block): boolean {
  for (const subject of head.exit === "branch" ? head.operands[0].operands : []) {
    if (subject.kind !== "variable" || subject.variable.kind === "slot") continue;
    const { variable } = subject;
    const cases: Expression[] = [];
    const next: Block[] = [];
    let block = head;
    for (let test = comparedWith(head, variable); test; test = comparedWith(block, variable)) {
      cases.push(test);
      next.push(block.next[0]);
      block = block.next[1];
      if (block === head || block.entrances !== 1 || block.statements.length > 0 || block.catches !== head.catches)
        break;
    }
    const isOnlyUse = variable.reads === cases.length && variable.name === undefined && variable.kind !== "parameter";
    if (cases.length < (isOnlyUse ? 2 : 3)) continue;
    variable.reads -= cases.length - 1;
    Object.assign(head, { exit: "switch", operands: [read(variable)], cases });
    redirect(head, [...next, block]);
    extend(head, []);
    return true;
  }
  return false;
}
