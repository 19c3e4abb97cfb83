import type { ClassDeclaration, Statement, Word } from "../syntax/ast.ts";
import { innerStatements } from "../syntax/tree.ts";
import { ClassInfo } from "./ClassInfo.ts";
import { readContents, readHeritage } from "./declare-class.ts";
import type { Module } from "./Module.ts";
import { uriOf } from "./namespaces.ts";
import { resolveSignature, resolveType } from "./resolve.ts";
import { newVariable, renewed, type Variable } from "./symbols.ts";
import { FUNCTION } from "./types.ts";

/** What a module declared before its file was edited. */
type Former = Pick<Module, "classes" | "exports">;

/** Makes a file's definitions known, without looking inside its classes. */
export function declareModule(module: Module, former?: Former): void {
  const { topLevel } = module;
  collectImports(module, topLevel);
  for (const statement of topLevel) {
    if (statement.kind === "Class") declareClass(module, statement, former);
    if (statement.kind === "Namespace") module.namespaces.set(statement.name.name, statement);
  }
  for (const { name, block } of module.packages) {
    for (const statement of block.body) declareInPackage(module, name, statement, former);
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

function declareClass(module: Module, node: ClassDeclaration, former?: Former): void {
  const { name } = node.name;
  const block = module.packageAt(node);
  const packageName = block?.name ?? module.privatePackage;
  const known = module.classes.has(name) ? undefined : former?.classes.get(name);
  const info =
    known?.packageName === packageName
      ? known.renew(node)
      : new ClassInfo({ name, packageName, module, node, readHeritage, readContents });
  if (module.classes.has(name)) module.problems.add(node.name, `This file defines ${name} twice. Rename one of them.`);
  else module.classes.set(name, info);
  if (block) module.exports.set(name, module.classes.get(name) as ClassInfo);
}

function declareInPackage(module: Module, packageName: string, node: Statement, former?: Former): void {
  const add = ({ name }: Word, role: Variable["role"], type: Variable["type"], more: Partial<Variable>): void => {
    if (module.exports.has(name)) return;
    const known = former?.exports.get(name);
    const variable = newVariable(role, name, type, { home: module, packageName, ...more });
    module.exports.set(name, renewed(known?.kind === "variable" ? known : undefined, variable));
  };
  if (node.kind === "FunctionDeclaration") {
    add(node.name, "function", FUNCTION, { node, signature: resolveSignature(module, node) });
  } else if (node.kind === "Namespace") {
    const { instanceType } = module.program.library.classNamed("Namespace");
    add(node.name, "namespace", instanceType, { node, uri: uriOf(module, node) });
  } else if (node.kind === "Variables") {
    for (const declarator of node.declarators) {
      const isConstant = node.keyword.name === "const";
      add(declarator.name, "local", resolveType(module, declarator.annotation), { node: declarator, isConstant });
    }
  }
}
