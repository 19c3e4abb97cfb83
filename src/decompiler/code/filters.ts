import { ANY } from "../types.ts";
import { absorb, redirect } from "./conditions.ts";
import { countUses, extend } from "./inline.ts";
import { type Block, type Expression, isRead, negate, set, some, walk } from "./tree.ts";

const isHelper = (node: Expression | undefined, name: string): boolean =>
  node?.kind === "helper" && node.helper === name;

/**
 * `list.(test)` is compiled to a loop that tries the test in a `with` for each item, and copies those that pass to a new
 * list. `start` is the block before that loop.
 */
export function findFilter(start: Block): boolean {
  const { statements } = start;
  const source = statements.findLast((statement) => isHelper(statement.operands[0], "checkFilter"));
  const [head] = start.next;
  if (source?.kind !== "set" || start.exit !== "jump" || head.exit !== "branch" || head.entrances > 3) return false;
  const advance = head.operands[0].operands[0];
  const [trial, after] = head.next;
  if (advance?.kind !== "set" || !isRead(advance.operands[0].operands[0], source.variable)) return false;
  absorb(trial);
  const scope = trial.statements.findLast(
    (statement) => statement.kind === "set" && statement.variable.kind === "slot",
  );
  const isCopy = ({ kind, operands: [value] }: Expression): boolean =>
    kind === "set" &&
    !some(value, (node) => node.kind !== "variable" && node.kind !== "set" && !isHelper(node, "valueAt"));
  if (scope?.kind !== "set" || scope.variable.name !== undefined || trial.exit !== "branch") return false;
  if (head.statements.length > 0 || !trial.statements.every(isCopy)) return false;

  const way = trial.next.findIndex((block) => block.statements[0]?.kind === "assign");
  const result = trial.next[way]?.statements[0].operands[0].operands[0];
  const rest = statements.filter((statement) => statement.kind !== "set" || statement.variable !== advance.variable);
  const last = rest.splice(-2);
  const creation = last.find((statement) => statement !== source);
  if (result?.kind !== "variable" || creation?.kind !== "set" || creation.variable !== result.variable) return false;
  if (!last.includes(source) || trial.next[way].statements.length > 2) return false;

  const test = way === 0 ? trial.operands[0] : negate(trial.operands[0]);
  walk(test, (node) => {
    if ("withs" in node) node.withs = node.withs.filter((variable) => variable !== scope.variable);
  });
  const [list] = source.operands[0].operands;
  countUses(result, -1);
  start.statements = [];
  redirect(start, [after]);
  head.entrances = 0;
  redirect(head, []);
  extend(start, [...rest, set(result.variable, { kind: "filter", operands: [list, test], type: ANY })]);
  return true;
}
