import type { ClassInfo } from "../model/ClassInfo.ts";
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
  for (const { contents } of new Set([...program.classes, ...flashClasses(program)])) {
    for (const field of contents.members.values()) {
      if (field.kind !== "field" || field.visibility !== "public" || !isPrimitive(field.type)) continue;
      for (const store of program.facts.untypedStores.get(field.name) ?? []) {
        if (!mayNeedConverting(store, field)) continue;
        plan.checkedStores.add(store);
        plan.checkedFields.add(field);
      }
    }
  }
  return plan;
}

export function flashClasses({ facts }: Program): ClassInfo[] {
  return [...facts.libraryClasses].filter((info) => info.receiver === "flash" && !info.isInterface);
}

function mayNeedConverting({ operator, value }: Assignment, { type, owner }: Member): boolean {
  const isText = value.type.kind === "String";
  if (operator !== "=") {
    const isCounting =
      Number.isInteger(value.constant) && (operator === "+=" || (operator === "-=" && type.kind === "int"));
    return isInteger(type) ? !isCounting : isText && type.kind === "Number";
  }
  // Nearly every demo has Flash's `x` and `y`, so those are converted only from what may have been read as text.
  if (!owner.module && type.kind === "Number") return isText || (value.kind === "Index" && value.type.kind === "any");
  // One object's property copied to another's is taken to be of the same kind, which keeps such loops plain.
  const isCopy = value.kind === "Member" && value.type.kind === "any" && !isInteger(type);
  return !isCopy && !alwaysHasType(value.type, type);
}
