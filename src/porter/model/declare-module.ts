import type { ClassDeclaration, Metadata, Statement } from "../syntax/ast.ts";
import { innerStatements } from "../syntax/tree.ts";
import { ClassInfo } from "./ClassInfo.ts";
import { readContents, readHeritage } from "./declare-class.ts";
import { declareVariables } from "./declare-variables.ts";
import type { Module } from "./Module.ts";

/** Makes a file's definitions known, without looking inside its classes. */
export function declareModule(module: Module): void {
  const { topLevel } = module;
  collectImports(module, topLevel);
  attachMetadata(topLevel);
  for (const statement of topLevel) if (statement.kind === "Class") declareClass(module, statement);
  declareVariables(module.script, topLevel);
  for (const [name, variable] of module.script.variables) {
    const node = variable.body?.node ?? variable.declarations[0].statement;
    if (module.isInPackage(node)) module.exports.set(name, variable);
  }
}

/** An import may stand anywhere, even in a method. */
function collectImports(module: Module, statements: Statement[]): void {
  for (const statement of statements) {
    if (statement.kind === "Import") module.imports.push(statement);
    else if (statement.kind === "Class") collectImports(module, statement.block.body);
    else if (statement.kind === "FunctionDeclaration") collectImports(module, statement.body?.body ?? []);
    else collectImports(module, innerStatements(statement));
  }
}

/** A tag belongs to the next definition, even across imports. */
function attachMetadata(statements: Statement[]): void {
  let pending: Metadata[] = [];
  for (const statement of statements) {
    if (statement.kind === "Metadata") pending.push(statement);
    if (!("attributes" in statement)) continue;
    statement.metadata = pending;
    pending = [];
  }
}

function declareClass(module: Module, node: ClassDeclaration): void {
  const { name } = node.name;
  const isExported = module.isInPackage(node);
  const packageName = isExported ? module.packageName : "";
  const info = new ClassInfo({ name, packageName, module, node, readHeritage, readContents });
  if (module.classes.has(name)) module.report(node.name, `This file defines ${name} twice. Rename one of them.`);
  else module.classes.set(name, info);
  if (isExported) module.exports.set(name, info);
  attachMetadata(node.block.body);
}
