import type { Expression } from "../syntax/ast.ts";
import { type Constant, evaluate } from "../syntax/evaluate.ts";
import { dottedName } from "../syntax/tree.ts";
import type { ClassInfo } from "./ClassInfo.ts";
import { findDefinition } from "./resolve.ts";
import type { Member } from "./symbols.ts";
import { isNumeric } from "./types.ts";

/** How many constants may each be defined by the next before the first counts as unknown. */
const MAX_DEPTH = 50;

const LIMITS: Readonly<Record<string, number>> = {
  "int.MAX_VALUE": 0x7fff_ffff,
  "int.MIN_VALUE": -0x8000_0000,
  "uint.MAX_VALUE": 0xffff_ffff,
  "uint.MIN_VALUE": 0,
};

/** The static that `NAME` or `Class.NAME` means in a class. */
function findStatic(from: ClassInfo, node: Expression): Member | undefined {
  if (node.kind === "Name") return from.findMember(node.name, true, () => true);
  const path = node.kind === "Member" ? dottedName(node.object) : undefined;
  const found = path && from.module && findDefinition(from.module, path, node);
  return found && found.kind === "class" && node.kind === "Member" ? found.findMember(node.name.name, true) : undefined;
}

/** The value of a numeric constant, where its declaration gives it. */
export function constantOf(member: Member, depth: number = 0): number | undefined {
  const { owner, type, field } = member;
  if (!isNumeric(type)) return undefined;
  if (!owner.module) return LIMITS[`${owner.name}.${member.name}`];
  if (!member.isConstant || !field?.declarator.value || depth > MAX_DEPTH) return undefined;
  const values = owner.module.program.constants;
  if (!values.has(member)) {
    values.set(member, undefined);
    const lookUp = (node: Expression): Constant | undefined => {
      const isHidden = node.kind === "Name" && !member.isStatic && owner.findMember(node.name, false, () => true);
      const other = isHidden ? undefined : findStatic(owner, node);
      // One that is declared further down may not have its value yet.
      const isReady = other?.owner !== owner || (other.field?.declarator.start ?? 0) < field.declarator.start;
      return other && isReady ? constantOf(other, depth + 1) : undefined;
    };
    const value = evaluate(field.declarator.value, lookUp);
    if (typeof value === "number") {
      values.set(member, type.kind === "Number" ? value : type.kind === "int" ? value | 0 : value >>> 0);
    }
  }
  return values.get(member);
}
