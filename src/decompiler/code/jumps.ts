import type { Label, Statement } from "./tree.ts";

/** The innermost loop or `switch`: its own label, and another that leads to the same place. */
interface Breakable {
  exit: Label;
  after: Label | undefined;
}

/** Drops the jumps to where the code goes anyway, which is `end`, and the labelled blocks that nothing then needs. */
export function dropNeedlessJumps(statements: Statement[], end: Label | undefined, around?: Breakable): Statement[] {
  const kept: Statement[] = [];
  for (const [at, statement] of statements.entries()) {
    const following = statements.at(at + 1);
    const after = !following ? end : following.kind === "jump" ? following.label.final : undefined;
    switch (statement.kind) {
      case "jump": {
        const label = statement.label.final;
        if (label === end || isCutOff(kept)) continue;
        const isBreak = label === around?.after && statement.label.kind !== "return";
        statement.label = isBreak ? around.exit : label;
        statement.label.uses++;
        break;
      }
      case "block":
        statement.exit.sameAs = after;
        statement.body = dropNeedlessJumps(statement.body, statement.exit.final, around);
        if (statement.exit.uses > 0) break;
        for (const inner of statement.body) kept.push(inner);
        continue;
      case "if":
        statement.body = dropNeedlessJumps(statement.body, after, around);
        statement.otherwise = dropNeedlessJumps(statement.otherwise, after, around);
        break;
      case "try":
        for (const part of [statement, ...statement.catches]) part.body = dropNeedlessJumps(part.body, after, around);
        break;
      case "loop":
        statement.body = dropNeedlessJumps(statement.body, statement.again, { exit: statement.exit, after });
        break;
      case "switch":
        for (const clause of statement.cases) {
          const last = clause === statement.cases.at(-1) ? after : undefined;
          clause.body = dropNeedlessJumps(clause.body, last, { exit: statement.exit, after });
        }
        break;
    }
    kept.push(statement);
  }
  return kept;
}

/** Whether the end of the statements is never reached. */
export function isCutOff(statements: readonly Statement[]): boolean {
  const last = statements.at(-1);
  switch (last?.kind) {
    case "jump":
    case "return":
    case "throw":
      return true;
    case "if":
      return isCutOff(last.otherwise) && isCutOff(last.body);
    case "try":
      return isCutOff(last.body) && last.catches.every(({ body }) => isCutOff(body));
    case "loop":
      return last.value === undefined && last.exit.uses === 0;
    case "switch": {
      const hasDefault = last.cases.some(({ tests }) => tests.includes(undefined));
      return hasDefault && last.exit.uses === 0 && isCutOff(last.cases[last.cases.length - 1].body);
    }
    default:
      return false;
  }
}
