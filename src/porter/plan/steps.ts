import type { Findings } from "../check/Findings.ts";
import { alwaysHasType, isInteger } from "../model/types.ts";
import type { Expression, For } from "../syntax/ast.ts";
import { referencesIn } from "./locals.ts";

/** Constants that a loop would need a billion turns to get from, or past, to the end of an int. */
const FAR_FROM_LIMIT = 2 ** 30;

/** The variable that a loop's step changes, and by how much. */
function stepOf({ of }: Findings, update: Expression): [counter: Expression, by: number] | undefined {
  if (update.kind === "Update") return [update.operand, update.operator === "++" ? 1 : -1];
  const by = update.kind === "Assignment" && /^[-+]=$/.test(update.operator) ? of(update.value).constant : undefined;
  return update.kind === "Assignment" && by ? [update.target, update.operator === "+=" ? by : -by] : undefined;
}

/**
 * Whether a loop's own test keeps its step from wrapping, as in `i < n; i++`. The counter must be a local that nothing
 * else in the loop can change.
 */
export function isBoundedStep(findings: Findings, { init, test, update, body }: For): boolean {
  const { of, bindingOf } = findings;
  const [counter, by = 0] = (update && stepOf(findings, update)) ?? [];
  const variable = counter && bindingOf(counter);
  const usage = variable?.kind === "variable" ? findings.usages.get(variable) : undefined;
  if (!variable || !usage?.routine.node || test?.kind !== "Binary" || bindingOf(test.left) !== variable) return false;
  if (!isInteger(variable.type) || !Number.isInteger(by) || !(by > 0 ? /^<=?$/ : /^>=?$/).test(test.operator))
    return false;
  const isChanged =
    [test, body].some((part) => referencesIn(usage, part).some(({ writes }) => writes)) ||
    usage.declarations.some(({ declarator }) => declarator.start >= body.start && declarator.end <= body.end) ||
    usage.references.some(({ writes, routine }) => writes && routine !== usage.routine);
  if (isChanged) return false;

  const limit = of(test.right);
  if (test.operator.length === 1 && Math.abs(by) === 1 && alwaysHasType(limit.type, variable.type)) return true;
  const isFar = (value: number | undefined): boolean => Math.abs(value ?? Infinity) + Math.abs(by) < FAR_FROM_LIMIT;
  if (limit.constant !== undefined)
    return isFar(limit.constant) && (variable.type.kind === "int" || limit.constant + by >= 0);
  // Upwards from a small start, a counter that wrapped would still be below its limit, and the loop would never end.
  const start =
    init?.kind === "Variables"
      ? init.declarators.find((one) => findings.variableOf(one) === variable)?.value
      : init?.kind === "Assignment" && bindingOf(init.target) === variable
        ? init.value
        : undefined;
  return by > 0 && isFar(start ? of(start).constant : undefined);
}
