import type { Conversion } from "../../check/Findings.ts";
import { alwaysHasType, isLoose, isNumeric, isUntyped, type Type } from "../../model/types.ts";
import type { Expression } from "../../syntax/ast.ts";
import { PRECEDENCE } from "../../syntax/build.ts";
import type { Context } from "../Context.ts";
import { CONDITIONAL, callOf, suffix, type Wrapping } from "../expressions/precedence.ts";
import { typeValue } from "./types.ts";

/** Makes TypeScript treat a value as ActionScript treats `*`. */
export function untyped(context: Context): Wrapping {
  return suffix(` as ${context.helperType("Untyped")}`, CONDITIONAL);
}

/** Whether TypeScript, too, takes the value to be anything. */
export const isAnything = (type: Type): boolean => isUntyped(type) && !isLoose(type);

/** What a value needs around it to be stored as `to`; nothing if the types show that it has that type already. */
export function conversionFor(context: Context, from: Type, { to, by }: Conversion): Wrapping | undefined {
  if (by === "flash" && from.kind === "instance" && from.of.isIncomplete) return untyped(context);
  if (isUntyped(to) || to.kind === "void" || alwaysHasType(from, to)) return undefined;
  // JavaScript's own functions convert whatever they are given.
  if (by === "built-in" && isAnything(from)) return undefined;
  switch (to.kind) {
    case "int":
    case "uint":
      if (by !== "program" && (isNumeric(from) || isAnything(from))) return undefined;
      if (!isNumeric(from)) return callOf(context.helper(to.kind));
      return to.kind === "int" ? suffix(" | 0", PRECEDENCE["|"]) : suffix(" >>> 0", PRECEDENCE[">>>"]);
    case "Number":
    case "Boolean":
      return callOf(to.kind);
    case "String":
      if (from.kind === "null") return undefined;
      return callOf(isNumeric(from) || from.kind === "Boolean" ? "String" : context.helper("stringOrNull"));
    default: {
      if (from.kind === "null") return undefined;
      // Our classes fit Flash's interfaces without saying so.
      if (from.kind === "instance" && to.kind === "instance" && to.of.isInterface && !to.of.module) {
        const fits = to.of.ownMembers(false).every(({ name }) => from.of.findMember(name, false));
        return fits ? undefined : untyped(context);
      }
      // Flash's own methods check what they are given, and ours take more kinds of list than Flash's did.
      if (by === "program") {
        const [helper, type] = to.kind === "Vector" ? (["castToVector", to.element] as const) : (["cast", to] as const);
        return callOf(context.helper(helper), `, ${typeValue(context, type)}`);
      }
      const isList = ({ kind }: Type): boolean => kind === "Array" || kind === "Vector";
      return isAnything(from) || (isList(from) && isList(to)) ? undefined : untyped(context);
    }
  }
}

/** A `Vector.<Boolean>` starts full of null, as in Flash, where typed code read that as false. */
export function mayBeUnsetFlag({ typeOf }: Context, node: Expression): boolean {
  return node.kind === "Index" && typeOf(node).kind === "Boolean";
}

/** For an operand of arithmetic, which TypeScript wants to be a number. */
export function asNumber(type: Type): Wrapping | undefined {
  return isNumeric(type) || isAnything(type) ? undefined : callOf("Number");
}

/** The argument by which a helper converts values to a type, with its comma; nothing for `*`. */
export function conversionArgument(context: Context, type: Type): string {
  return type.kind === "any" ? "" : `, ${typeValue(context, type)}`;
}
