import type { SlotTrait, Trait } from "../../swf/abc/types.ts";
import { type Code, type Expression, type Statement, walkAll } from "../code/tree.ts";
import { isNamespace } from "../Library.ts";

/** The variable among `traits` that a node stores to. `isOwner` tells whether an object is the one that has them. */
function targetOf(
  node: Expression,
  traits: ReadonlyMap<string, SlotTrait[]>,
  isOwner: (object: Expression) => boolean,
): SlotTrait | undefined {
  const place = node.kind === "assign" || node.kind === "update" ? node.operands[0] : undefined;
  if (place?.kind !== "name" && place?.kind !== "member") return undefined;
  if (place.kind === "member" ? !isOwner(place.operands[0]) : place.withs.length > 0 || place.variable)
    return undefined;
  const { name = "", namespaces } = place.name;
  return traits.get(name)?.find(({ namespace }) => namespaces?.some(({ key }) => key === namespace.key));
}

export interface Initializers {
  /** In the order in which they run. */
  values: Map<Trait, Expression>;
  /** Those that the rest of the code stores to. */
  assigned: Set<Trait>;
}

/** Takes the leading stores to `traits` out of the code that sets them up, to be written where they are declared. */
export function takeInitializers(
  code: Code,
  traits: readonly Trait[],
  isOwner: (object: Expression) => boolean,
  count = code.body.length,
): Initializers {
  const byName = new Map<string, SlotTrait[]>();
  for (const trait of traits) if ("type" in trait) byName.set(trait.name, [...(byName.get(trait.name) ?? []), trait]);
  const values = new Map<Trait, Expression>();
  const rest: Statement[] = [];
  for (const [at, statement] of code.body.entries()) {
    const node =
      statement.kind === "expression" && statement.value.kind === "assign" && !statement.value.operator
        ? statement.value
        : undefined;
    const trait = node && targetOf(node, byName, isOwner);
    if (!trait || at >= count || values.has(trait)) {
      rest.push(statement);
      continue;
    }
    const value = node.operands[1];
    const initial = trait.initial?.value;
    // Compilers store a constant again that its declaration already has.
    const isRepeat =
      trait.initial && (isNamespace(initial) || (value.kind === "literal" && Object.is(value.value, initial)));
    if (isRepeat && (trait.kind === "const" || rest.length === 0)) continue;
    if (rest.length === 0 && !initial && !usesVariables(statement, code)) values.set(trait, value);
    else rest.push(statement);
  }
  code.body = rest;
  const assigned = new Set<Trait>();
  walkAll(rest, (node) => {
    const trait = targetOf(node, byName, () => true);
    if (trait) assigned.add(trait);
  });
  return { values, assigned };
}

function usesVariables(statement: Statement, { method }: Code): boolean {
  let found = false;
  walkAll([statement], (node) => {
    found ||= "variable" in node && node.variable?.method === method;
  });
  return found;
}
