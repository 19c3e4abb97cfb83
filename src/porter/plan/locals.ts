import type { Declaration, Findings, Reference, Usage } from "../check/Findings.ts";
import type { Routine } from "../check/Routine.ts";
import type { Variable } from "../model/symbols.ts";
import type { Span, Variables } from "../syntax/ast.ts";
import type { Statics } from "./statics.ts";

/**
 * A `var` belongs to its whole function and is set to its default once. Each can become a `let` only where nothing
 * can tell the difference. Gives the others, which are declared once at the top.
 */
export function planHoisting(findings: Findings, statics: Statics): Set<Variable> {
  const { usages, usageOf, variableOf } = findings;
  const isLocal = ({ role, home }: Variable): boolean => role === "local" && !home;
  const hoisted = new Set(
    [...usages.keys()].filter((variable) => isLocal(variable) && !canStayInPlace(findings, usageOf(variable), statics)),
  );

  // One statement cannot declare some of its variables and only assign the others.
  const pending = [...usages.keys()].filter((variable) => hoisted.has(variable) || variable.role !== "local");
  const settled = new Set<Variables>();
  for (let variable = pending.pop(); variable; variable = pending.pop()) {
    for (const { statement } of usageOf(variable).declarations) {
      if (settled.has(statement)) continue;
      settled.add(statement);
      for (const other of statement.declarators.map(variableOf)) {
        if (!isLocal(other) || hoisted.has(other)) continue;
        hoisted.add(other);
        pending.push(other);
      }
    }
  }
  return hoisted;
}

/** Whether a declaration's variable is never assigned again within its reach. */
export function isNeverReassigned(usage: Usage, declaration: Declaration): boolean {
  return !referencesAfter(usage, declaration).some(({ writes }) => writes);
}

function referencesAfter(usage: Usage, { declarator, reach }: Declaration): Reference[] {
  // A file's variable is also used by the classes above it.
  if (!usage.routine.parent && usage.declarations.length === 1) return usage.references;
  return reach ? referencesIn(usage, { start: Math.max(declarator.end, reach.start), end: reach.end }) : [];
}

/** References are sorted, so that a name declared in thousands of loops costs little. */
export function referencesIn({ references }: Usage, { start, end }: Span): Reference[] {
  const firstFrom = (offset: number): number => {
    let [low, high] = [0, references.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (references[middle].start < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return references.slice(firstFrom(start), firstFrom(end));
}

function canStayInPlace(findings: Findings, usage: Usage, statics: Statics): boolean {
  const { declarations, routine: home, references } = usage;
  if (declarations.some(({ declarator }) => findings.assignments.has(declarator))) return false;
  const isRepeated = declarations.length > 1;
  // Outside functions, code that is put off is in functions of its own. What is not runs before any other.
  if (!home.node) {
    const [{ statement }] = declarations;
    return (
      home === findings.script &&
      !isRepeated &&
      findings.module.topLevel.includes(statement) &&
      !statics.statements.has(statement)
    );
  }
  const captured = references.filter((reference) => reference.routine !== home);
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
    covered += referencesAfter(usage, declaration).length;
    previousEnd = reach.end;
  }
  return covered === references.length;
}

function isInNamedFunction(inner: Routine, home: Routine): boolean {
  if (inner.parent !== home) return inner.parent !== undefined && isInNamedFunction(inner.parent, home);
  return inner.node !== undefined && "accessor" in inner.node;
}
