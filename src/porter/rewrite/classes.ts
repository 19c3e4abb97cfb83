import type { ClassInfo } from "../model/ClassInfo.ts";
import type { SourceClass } from "../model/declare-class.ts";
import { resolveClass } from "../model/resolve.ts";
import type { Routine } from "../model/symbols.ts";
import { isInteger } from "../model/types.ts";
import { isStaticCode } from "../plan/statics.ts";
import type { Statement } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { missingConstructor, rewriteConstructor } from "./constructors.ts";
import { rewriteFields } from "./fields.ts";
import { rewriteMethods } from "./methods.ts";
import { movieSettings } from "./movie-settings.ts";
import { rewriteStatement } from "./statements.ts";
import { hoistedDeclarations } from "./variables.ts";

export function rewriteClass(context: Context, info: SourceClass): void {
  const { editor } = context;
  const { node } = info;
  const { constructorNode } = info.contents;
  rewriteHead(context, info);
  for (const statement of node.block.body) {
    if (statement.kind !== "Variables" && statement.kind !== "FunctionDeclaration")
      rewriteStaticCode(context, info, statement);
  }
  context.declarations.push(...hoistedDeclarations(context, info.staticCode as Routine));
  rewriteFields(context, info);
  rewriteMethods(context, info);
  if (constructorNode) rewriteConstructor(context, info, constructorNode);
  if (info.isInterface) return;

  const first = [movieSettings(context, info), constructorNode ? "" : missingConstructor(context, info)];
  editor.after({ end: node.block.start + 1 }, first.map((text) => text && ` ${text}`).join(""));
  const last = registrations(context, info);
  if (last.length > 0) editor.before({ start: node.block.end - 1 }, `static { ${last.join(" ")} } `);
}

function rewriteHead(context: Context, info: SourceClass): void {
  const { editor, imports, module } = context;
  const { node } = info;
  const exported = module.exports.get(info.name) === info ? "export " : "";
  editor.replace(node.start, node.name.start, `${exported}${node.isInterface ? "interface" : "class"} `);
  const embedded = context.embeds.use(context, node);
  const nameOf = (other: ClassInfo | undefined, as: "value" | "type"): string =>
    other ? imports.useClass(other, as) : "Object";

  const [base] = node.bases;
  if (!node.isInterface && base && !info.base) {
    editor.replace(node.name.end, base.end, "");
  } else if (!node.isInterface && base && info.base) {
    const elements = info.base.isBuiltIn("Array") ? `<${context.helperType("Untyped")}>` : "";
    editor.close(base.start, base.end, embedded ?? nameOf(info.base, "value") + elements);
    if (embedded && (info.base.module || info.base.name === "BitmapData")) {
      module.report(
        base,
        "An [Embed] class must extend Bitmap, ByteArray, Sound or Font. Put the tag on a Class variable.",
      );
    }
    if (info.base.module === module && (info.base as SourceClass).node.start > node.start) {
      module.report(
        base,
        `${info.base.name} is defined below the class that extends it. Move it up, or to its own file.`,
      );
    }
  }
  for (const written of node.isInterface ? node.bases : node.interfaces) {
    editor.close(written.start, written.end, nameOf(resolveClass(module, written), "type"));
  }
}

function rewriteStaticCode(context: Context, info: SourceClass, statement: Statement): void {
  context.within(info.staticCode as Routine, () => rewriteStatement(context, statement));
  if (!isStaticCode(statement.kind)) return;
  const [open, close] = statement.kind === "Block" ? ["", ""] : ["{ ", " }"];
  context.editor.wrap(statement, `static { ${context.helper("later")}(() => ${open}`, `${close}); }`);
}

/** What the run-time must be told about a class, for the things that this program does with it. */
function registrations(context: Context, info: ClassInfo): string[] {
  const { testedInterfaces, reflects } = context.facts;
  const calls: string[] = [];
  const interfaces = [...info.supertypes].filter((other) => testedInterfaces.has(other) && !info.base?.isA(other));
  if (interfaces.length > 0) {
    const names = interfaces.map(({ qualifiedName }) => JSON.stringify(qualifiedName));
    calls.push(`${context.helper("declareInterfaces")}(${info.name}, ${names.join(", ")});`);
  }
  calls.push(...fieldDeclaration(context, info));
  if (reflects) calls.push(registration(context, [info]));
  if (context.plan.deferredClasses.has(info)) calls.push(`${context.helper("deferStatics")}(${info.name});`);
  return calls;
}

/** Tells the runtime the types of the fields that are stored to through untyped values. */
export function fieldDeclaration(context: Context, info: ClassInfo): string[] {
  const fields = [...info.contents.members.values()].filter((field) => context.plan.checkedFields.has(field));
  if (fields.length === 0) return [];
  const types = fields.map(({ name, type }) => `${name}: ${isInteger(type) ? context.helper(type.kind) : type.kind}`);
  const name = info.module ? info.name : context.imports.useClass(info, "value");
  return [`${context.helper("declareFields")}(${name}, { ${types.join(", ")} });`];
}

export function registration(context: Context, classes: ClassInfo[]): string {
  const entries = classes.map(
    (info) => `${JSON.stringify(info.qualifiedName)}: ${context.imports.useClass(info, "value")}`,
  );
  return `${context.helper("registerDefinitions")}({ ${entries.join(", ")} });`;
}
