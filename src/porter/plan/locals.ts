import type { Module } from "../model/Module.ts";
import type { Declaration, Reference, Routine, Variable } from "../model/symbols.ts";
import { waitingStatements } from "./file-code.ts";

/**
 * A `var` belongs to its whole function and is set to its default once. Each can become a `let` only where nothing
 * can tell the difference; the other variables are marked `hoisted`.
 */
export function planLocals(module: Module): void {
  const locals = module.variables.filter(({ role }) => role === "local");
  for (const variable of locals) variable.hoisted = !canStayInPlace(variable);
  for (const statement of waitingStatements(module)) {
    if (statement.kind !== "Variables") continue;
    for (const { declares } of statement.declarators) (declares as Variable).hoisted = true;
  }

  // One statement cannot declare some of its variables and only assign the others.
  const pending = module.variables.filter((variable) => variable.hoisted || variable.role !== "local");
  const settled = new Set<Declaration["statement"]>();
  for (let variable = pending.pop(); variable; variable = pending.pop()) {
    for (const { statement } of variable.declarations) {
      if (settled.has(statement)) continue;
      settled.add(statement);
      for (const { declares } of statement.declarators) {
        if (declares.kind !== "variable" || declares.hoisted || declares.role !== "local") continue;
        declares.hoisted = true;
        pending.push(declares);
      }
    }
  }
}

/** Whether a declaration's variable is never assigned again within its reach. */
export function isNeverReassigned(variable: Variable, declaration: Declaration): boolean {
  return !referencesWithin(variable, declaration).some(({ writes }) => writes);
}

function referencesWithin({ references, declarations }: Variable, { declarator, reach }: Declaration): Reference[] {
  if (!reach) return [];
  const start = Math.max(declarator.end, reach.start);
  if (declarations.length === 1) return references.filter((at) => at.start >= start && at.end <= reach.end);
  return references.slice(firstFrom(references, start), firstFrom(references, reach.end));
}

/** References are sorted, so that a name declared in thousands of loops costs little. */
function firstFrom(references: Reference[], offset: number): number {
  let [low, high] = [0, references.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (references[middle].start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

function canStayInPlace(variable: Variable): boolean {
  const { declarations, routine } = variable;
  const home = routine as Routine;
  if (home === home.module.script && home.module.exports.has(variable.name)) return true;
  variable.references.sort((a, b) => a.start - b.start);
  const { references } = variable;
  const captured = references.filter((reference) => reference.routine !== home);
  const isRepeated = declarations.length > 1;
  if (captured.length > 0 && (isRepeated || declarations[0].inLoop)) return false;
  // A named function can be called from above the place where it is written.
  if (captured.some((reference) => isInNamedFunction(reference.routine, home))) return false;

  let covered = 0;
  let previousEnd = 0;
  for (const declaration of declarations) {
    const { reach, declarator, inLoop, inCase, isLoopVariable } = declaration;
    const startsAfresh = declarator.value !== null || isLoopVariable;
    if (!reach || reach.start < previousEnd || (inCase && isRepeated) || (!startsAfresh && (inLoop || isRepeated)))
      return false;
    covered += referencesWithin(variable, declaration).length;
    previousEnd = reach.end;
  }
  return covered === references.length;
}

function isInNamedFunction(inner: Routine, home: Routine): boolean {
  if (inner.parent !== home) return inner.parent !== undefined && isInNamedFunction(inner.parent, home);
  return inner.node !== undefined && "accessor" in inner.node;
}
