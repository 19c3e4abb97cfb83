import type { SourceClass } from "../../model/declare-class.ts";
import type { Module } from "../../model/Module.ts";
import { findDefinition } from "../../model/resolve.ts";
import { className } from "../../plan/names.ts";
import type { Statement, TypeName } from "../../syntax/ast.ts";
import { isCode } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { lackingValue } from "../expressions/names.ts";
import { rewriteStatement } from "../statements/statements.ts";
import { hoistedDeclarations, rewriteNamespace } from "../statements/variables.ts";
import { missingConstructor, rewriteConstructor } from "./constructors.ts";
import { rewriteFields } from "./fields.ts";
import { modifiers, rewriteMethods } from "./methods.ts";
import { movieSettings } from "./movie-settings.ts";

export function rewriteClass(context: Context, info: SourceClass): void {
  const { editor } = context;
  const { node } = info;
  const { constructorNode } = info.contents;
  const staticCode = context.findings.routineOf(node);
  rewriteHead(context, info);
  context.within(staticCode, () => {
    for (const statement of node.block.body) rewriteOther(context, info, statement);
  });
  context.declarations.push(...hoistedDeclarations(context, staticCode));
  rewriteFields(context, info);
  rewriteMethods(context, info);
  if (constructorNode) rewriteConstructor(context, info, constructorNode);
  if (info.isInterface) return;

  const first = [movieSettings(context, info), ...(constructorNode ? [] : missingConstructor(context, info))];
  editor.addAfter(node.block.start + 1, first.filter(Boolean));
}

function rewriteHead(context: Context, info: SourceClass): void {
  const { editor, imports, module } = context;
  const { node, base, heritage } = info;
  const exported = module.exports.get(info.name) === info ? "export " : "";
  editor.replace(node.start, node.name.start, `${exported}${node.isInterface ? "interface" : "class"} `);
  editor.substitute(node.name, className(info));

  const [written] = node.isInterface ? [] : node.bases;
  if (written && base) {
    const elements = base.isBuiltIn("Array") ? `<${context.helperType("Untyped")}>` : "";
    editor.close(written.start, written.end, imports.useClass(base, "value") + elements);
  } else if (written && heritage.lackingBase) {
    editor.close(written.start, written.end, lackingValue(context, heritage.lackingBase));
  } else if (written) {
    editor.replace(node.name.end, written.end, "");
  }
  for (const other of node.isInterface ? node.bases : node.interfaces) {
    const found = findDefinition(module, other.name, other);
    editor.close(other.start, other.end, found?.kind === "class" ? imports.useClass(found, "type") : "Object");
  }
}

/** Has a class wait for a base that may not be defined yet when it is, and gives whether it must. */
export function rewriteBaseInCycle(
  context: Context,
  { base, node, module }: SourceClass,
  cycle: ReadonlySet<Module>,
): boolean {
  if (!base?.node || !base.module) return false;
  const mayBeLate = base.module === module ? base.node.start > node.start : cycle.has(base.module);
  if (mayBeLate) context.editor.wrap(node.bases[0] as TypeName, `${context.helper("baseInCycle")}(() => `, ")");
  return mayBeLate;
}

/** Rewrites a statement in a class that is neither a field nor a method. */
function rewriteOther(context: Context, info: SourceClass, statement: Statement): void {
  const { editor } = context;
  const member = statement.kind === "Namespace" && info.contents.declaredBy.get(statement);
  if (member) {
    rewriteNamespace(
      context,
      statement,
      `${modifiers(member, statement)}readonly ${context.memberName(member)}`,
      member.uri,
    );
  } else if (isCode(statement)) {
    rewriteStatement(context, statement);
    const [open, close] = statement.kind === "Block" ? ["", ""] : ["{ ", " }"];
    editor.wrap(statement, `static { ${context.helper("staticCode")}(this, () => ${open}`, `${close}); }`);
  } else if (statement.kind === "Block" || (statement.kind === "Empty" && info.isInterface)) {
    editor.replace(statement.start, statement.end, "");
  } else if (statement.kind !== "Variables" && statement.kind !== "FunctionDeclaration") {
    rewriteStatement(context, statement);
  }
}
