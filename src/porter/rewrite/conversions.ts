import type { Conversion } from "../model/symbols.ts";
import { alwaysHasType, isLoose, isNumeric, isUntyped, type Type } from "../model/types.ts";
import { PRECEDENCE } from "../syntax/build.ts";
import type { Context } from "./Context.ts";
import { CONDITIONAL, callOf, suffix, type Wrapping } from "./precedence.ts";
import { classValue } from "./types.ts";

/** Makes TypeScript treat a value as ActionScript treats `*`. */
export function untyped(context: Context): Wrapping {
  return suffix(` as ${context.helperType("Untyped")}`, CONDITIONAL);
}

/** Whether TypeScript, too, takes the value to be anything. */
export const isAnything = (type: Type): boolean => isUntyped(type) && !isLoose(type);

/** What a value needs around it to be stored as `to`; nothing if the types show that it has that type already. */
export function conversionFor(context: Context, from: Type, { to, by }: Conversion): Wrapping | undefined {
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
    case "instance":
      if (from.kind === "null") return undefined;
      // Our classes fit Flash's interfaces without saying so.
      if (from.kind === "instance" && to.of.isInterface && !to.of.module) return undefined;
      if (by === "program" && !to.of.isInterface)
        return callOf(context.helper("cast"), `, ${classValue(context, to.of)}`);
      return isAnything(from) ? undefined : untyped(context);
    default: {
      const isList = ({ kind }: Type): boolean => kind === "Array" || kind === "Vector";
      return from.kind === "null" || isAnything(from) || (isList(from) && isList(to)) ? undefined : untyped(context);
    }
  }
}

/** For an operand of arithmetic, which TypeScript wants to be a number. */
export function asNumber(type: Type): Wrapping | undefined {
  return isNumeric(type) || isAnything(type) ? undefined : callOf("Number");
}

/** For what is joined to a string, where JavaScript would write it differently. */
export function asText(context: Context, type: Type): Wrapping | undefined {
  const hasOwnText = type.kind === "instance" && type.of.findMember("toString", false) !== undefined;
  const differs = ["instance", "static", "Class", "Function", "Object"].includes(type.kind) && !hasOwnText;
  return differs ? callOf(context.helper("stringOf")) : undefined;
}
