import type { ClassInfo } from "../model/ClassInfo.ts";
import { isNumeric, isUntyped, type Type } from "../model/types.ts";
import type { Declarator } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";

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

/** What fills the new places of a Vector. */
export function emptyElement(element: Type): string {
  return isNumeric(element) ? "0" : element.kind === "any" ? "undefined" : "null";
}

/** Rewrites `name:Type` as `newName: type`, leaving any value as it is. */
export function rewriteTypedName(context: Context, { name, annotation }: Declarator, text: string): void {
  context.editor.close(name.start, (annotation ?? name).end, text);
}

/** An expression for a class, or for what stands in for an interface. */
export function classValue(context: Context, info: ClassInfo): string {
  if (!info.isInterface) return context.imports.useClass(info, "value");
  if (info.name === "IEventDispatcher" && !info.module) {
    return classValue(context, context.module.program.library.classNamed("EventDispatcher"));
  }
  const name = JSON.stringify(info.qualifiedName);
  return `${context.helper("interfaceType")}<${context.imports.useClass(info, "type")}>(${name})`;
}

/** The argument by which a helper converts values to a type, with its comma; nothing where none is needed. */
export function conversionArgument(context: Context, type: Type): string {
  const isUnchecked = isUntyped(type) || type.kind === "Vector" || (type.kind === "instance" && type.of.isInterface);
  const info = isUnchecked ? undefined : context.module.program.library.classOf(type);
  return info ? `, ${classValue(context, info)}` : "";
}
