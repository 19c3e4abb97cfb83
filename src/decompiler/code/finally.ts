import { INT } from "../types.ts";
import {
  bodiesOf,
  type Expression,
  isRead,
  type Label,
  type Of,
  type Statement,
  type Variable,
  withoutCoercion,
} from "./tree.ts";

type Try = Statement & { kind: "try" };

export function storeIn(statement: Statement | undefined): Of<"set"> | undefined {
  return statement?.kind === "expression" && statement.value.kind === "set" ? statement.value : undefined;
}

/** Compilers add `catch (e:*) { throw e; }` to a `try` that has only a `finally`. */
export function dropRethrow(statement: Try): void {
  const last = statement.catches.at(-1);
  const [only] = last?.body ?? [];
  if (last && only?.kind === "throw" && isRead(only.value, last.variable)) statement.catches.pop();
}

/**
 * Compilers write a `finally` once, after its `try`. Each way out of the `try` notes its number and goes there, that of
 * an error too, and a `switch` on the number then carries on. This takes such a `switch` and the statements before it.
 */
export function findFinally(resume: Statement & { kind: "switch" }, earlier: Statement[]): boolean {
  const subject = withoutCoercion(resume.value, INT);
  const state = subject.kind === "variable" ? subject.variable : undefined;
  if (state?.reads !== 1) return false;
  for (let at = earlier.length - 1; at >= 0; at--) {
    const outer = earlier[at];
    const parts = outer.kind === "block" ? outer.body : [outer];
    const index = parts.findLastIndex((part) => !isNote(part, state));
    const guarded = parts[index];
    if (guarded?.kind !== "try" || guarded.catches.length !== 1 || guarded.finalizer) continue;
    const exit = outer.kind === "block" ? outer.exit : undefined;
    const [{ variable: error, body }] = guarded.catches;
    const [saved, number, jump] = [storeIn(body[0]), storeIn(body[1]), body.at(2)];
    const leaves = jump ? jump.kind === "jump" && jump.label.final === exit : index === parts.length - 1;
    if (!saved || !isRead(saved.operands[0], error) || number?.variable !== state || !leaves) continue;
    const rethrow = resume.cases.findIndex(({ tests, body: [first] }) => {
      const isChosen = tests.length === 1 && (!tests[0] || isSameLiteral(tests[0], number.operands[0]));
      return isChosen && first?.kind === "throw" && isRead(first.value, saved.variable);
    });
    const isSealed = staysIn(guarded.body, new Set([exit])) && staysIn(parts.slice(0, index), new Set(), exit);
    if (rethrow < 0 || !isSealed || resume.cases[rethrow - 1]?.body.length === 0) return false;

    resume.cases.splice(rethrow, 1);
    guarded.finalizer = earlier.splice(at + 1);
    guarded.catches = [];
    const [inner] = guarded.body;
    if (inner?.kind === "try" && !inner.finalizer && guarded.body.slice(1).every((part) => isNote(part, state))) {
      parts.splice(index + 1, 0, ...guarded.body.slice(1));
      Object.assign(guarded, { body: inner.body, catches: inner.catches });
    }
    if (exit && jump) exit.uses--;
    earlier.splice(at, 1, ...(exit && exit.uses > 0 ? [outer] : parts));
    if (resume.cases.some(({ tests }) => tests.some(Boolean)) || resume.exit.uses > 0) earlier.push(resume);
    else {
      dropStores(earlier, [state, saved.variable]);
      for (const { body: rest } of resume.cases) for (const statement of rest) earlier.push(statement);
    }
    return true;
  }
  return false;
}

const isNote = (statement: Statement, state: Variable): boolean => storeIn(statement)?.variable === state;

const isSameLiteral = (a: Expression, b: Expression): boolean =>
  a.kind === "literal" && b.kind === "literal" && a.value === b.value;

/** Whether statements leave only by the given labels, or by an error. With `avoid`, whether they never go there. */
function staysIn(statements: readonly Statement[], labels: Set<Label | undefined>, avoid?: Label): boolean {
  return statements.every((statement) => {
    if (statement.kind === "return") return !!avoid;
    if (statement.kind === "jump") return avoid ? statement.label.final !== avoid : labels.has(statement.label.final);
    if ("exit" in statement) labels.add(statement.exit);
    if (statement.kind === "loop") labels.add(statement.again);
    return bodiesOf(statement).every((body) => staysIn(body, labels, avoid));
  });
}

function dropStores(statements: Statement[], variables: readonly Variable[]): void {
  for (let at = statements.length - 1; at >= 0; at--) {
    const store = storeIn(statements[at]);
    const isUnread = store && store.variable.reads === 1 && variables.includes(store.variable);
    if (isUnread && store.operands[0].kind === "literal") statements.splice(at, 1);
    else for (const body of bodiesOf(statements[at])) dropStores(body, variables);
  }
}
