import type { Program } from "../model/Program.ts";
import type { Member } from "../model/symbols.ts";
import { alwaysHasType, isInteger, isPrimitive } from "../model/types.ts";
import type { Assignment } from "../syntax/ast.ts";

export interface UntypedStoresPlan {
  /** Assignments that must ask their object, at run time, what type its field has. */
  checkedStores: Set<Assignment>;
  /** The fields whose classes must be able to tell. */
  checkedFields: Set<Member>;
}

/** `list[i].count += 0.5` must truncate if the element turns out to be of a class whose `count` is an int. */
export function planUntypedStores(program: Program): UntypedStoresPlan {
  const plan: UntypedStoresPlan = { checkedStores: new Set(), checkedFields: new Set() };
  for (const { contents } of program.classes) {
    for (const field of contents.members.values()) {
      if (!field.field || field.visibility !== "public" || !isPrimitive(field.type)) continue;
      for (const store of program.facts.untypedStores.get(field.name) ?? []) {
        if (!mayNeedConverting(store, field)) continue;
        plan.checkedStores.add(store);
        plan.checkedFields.add(field);
      }
    }
  }
  return plan;
}

function mayNeedConverting({ operator, value }: Assignment, { type }: Member): boolean {
  if (operator !== "=") return isInteger(type) && !(/^[-+]=$/.test(operator) && Number.isInteger(value.constant));
  // One object's property copied to another's is taken to be of the same kind, which keeps such loops plain.
  const isCopy = value.kind === "Member" && value.type.kind === "any" && !isInteger(type);
  return !isCopy && !alwaysHasType(value.type, type);
}
