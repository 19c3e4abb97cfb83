import { ANY, BOOLEAN, FUNCTION, isInteger, NUMBER, type Type } from "../types.ts";
import { storeIn } from "./finally.ts";
import type { Statement, Variable } from "./tree.ts";

function defaultOf(type: Type): unknown {
  if (type === ANY) return undefined;
  return type === NUMBER ? Number.NaN : isInteger(type) ? 0 : type === BOOLEAN ? false : null;
}

export const mayBeDeclaredAsFunction = (type: Type): boolean => type === ANY || type === FUNCTION;

/** Compilers start a function by giving its slots their defaults, and making the functions that it declares. */
export function tidyPreamble(body: Statement[], parameters: readonly Variable[]): void {
  const seen = new Set(parameters);
  for (let at = 0, store = storeIn(body[0]); store; store = storeIn(body[at])) {
    const { variable } = store;
    const [value] = store.operands;
    if (variable.kind !== "slot" || seen.has(variable) || (value.kind !== "literal" && value.kind !== "function"))
      return;
    if (value.kind === "literal" && Object.is(value.value, defaultOf(variable.type)) && variable.writes > 1) {
      variable.writes--;
      body.splice(at, 1);
      continue;
    }
    seen.add(variable);
    store.isDeclaration =
      value.kind === "function" && !value.code?.self && variable.writes === 1 && mayBeDeclaredAsFunction(variable.type);
    at++;
  }
}
