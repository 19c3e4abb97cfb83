import type { Routine } from "../../check/Routine.ts";
import type { ClassInfo } from "../../model/ClassInfo.ts";
import type { Member, Variable } from "../../model/symbols.ts";
import type { Type } from "../../model/types.ts";
import type { Declarator } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";

/** A type as TypeScript writes it. */
export function typeText(context: Context, type: Type): string {
  switch (type.kind) {
    case "Number":
    case "Boolean":
    case "String":
    case "void":
      return type.kind.toLowerCase();
    case "int":
    case "uint":
    case "Class":
      return context.helperType(type.kind);
    case "Function":
      return context.helperType("Callback");
    case "Array":
      return `${context.helperType("Untyped")}[]`;
    case "Vector":
      return `${typeText(context, type.element)}[]`;
    case "instance":
      return context.imports.useClass(type.of, "type");
    default:
      return context.helperType("Untyped");
  }
}

/** The annotation of a variable or a field. */
export function declaredType(context: Context, binding: Variable | Member): string {
  const element = context.lists.get(binding);
  return element ? `${typeText(context, element)}[]` : typeText(context, binding.type);
}

/** What a variable or a field holds before anything is stored. */
export function defaultValue({ kind }: Type): string {
  const defaults: Partial<Record<Type["kind"], string>> = {
    int: "0",
    uint: "0",
    Number: "NaN",
    Boolean: "false",
    any: "undefined",
  };
  return defaults[kind] ?? "null";
}

/** What a function gives where it returns nothing, if that is not undefined. */
export function missingResult({ signature }: Routine): string | undefined {
  const type = signature?.returns;
  return type && type.kind !== "any" && type.kind !== "void" ? defaultValue(type) : undefined;
}

/** Rewrites `name:Type` as `newName: type`, leaving any value as it is. */
export function rewriteTypedName(context: Context, { name, annotation }: Declarator, text: string): void {
  context.editor.close(name.start, (annotation ?? name).end, text);
}

/** An expression for a class, or for what stands in for an interface. */
export function classValue(context: Context, info: ClassInfo): string {
  if (info.isBuiltIn("Vector")) return `${context.helper("vectorType")}(null)`;
  if (!info.isInterface || info.module) return context.imports.useClass(info, "value");
  return `${context.helper("interfaceType")}<${context.imports.useClass(info, "type")}>("${info.qualifiedName}")`;
}

/** An expression for a type, as the helpers take it. Null stands for `*`. */
export function typeValue(context: Context, type: Type): string {
  if (type.kind === "Vector") return `${context.helper("vectorType")}(${typeValue(context, type.element)})`;
  const info = context.module.program.library.classOf(type);
  return info ? classValue(context, info) : "null";
}
