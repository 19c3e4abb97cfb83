import { lacks } from "../model/advice.ts";
import { overridden } from "../model/ClassInfo.ts";
import type { SourceClass } from "../model/declare-class.ts";
import type { Module } from "../model/Module.ts";
import { resolveSignature } from "../model/resolve.ts";
import { type Member, moduleOf, newVariable } from "../model/symbols.ts";
import { ARRAY, FUNCTION } from "../model/types.ts";
import type { Declarator, FunctionDeclaration, FunctionExpression, FunctionParts } from "../syntax/ast.ts";
import { ParseFailure } from "../syntax/build.ts";
import { hasAttribute, isCode } from "../syntax/tree.ts";
import { declareStatements } from "./declarations.ts";
import { checkEmbed } from "./embeds.ts";
import { checkInto } from "./expressions.ts";
import { Findings } from "./Findings.ts";
import { Routine } from "./Routine.ts";
import { Scope } from "./Scope.ts";
import { checkStatement } from "./statements.ts";

/** Finds what every name in a file means and what type every expression has. */
export function checkModule(module: Module): Findings {
  const findings = new Findings(module);
  const scope = new Scope(findings, findings.script);
  try {
    declareStatements(scope, module.topLevel);
    for (const statement of module.topLevel) if (statement.kind !== "Class") checkStatement(scope, statement);
    for (const info of module.classes.values()) checkClass(scope, info as SourceClass);
  } catch (error) {
    if (!(error instanceof ParseFailure)) throw error;
    findings.problems.add({ start: error.offset }, error.message);
  }
  for (const path of module.source.linked ?? []) {
    const found = module.lookups.findPath(path);
    const home = found && moduleOf(found);
    if (home && home !== module) findings.linked.push(home);
  }
  for (const { references } of findings.usages.values()) references.sort((a, b) => a.start - b.start);
  return findings;
}

function checkClass(file: Scope, info: SourceClass): void {
  const { findings } = file;
  const { node, contents } = info;
  const { body } = node.block;
  // Reading this resolves the class's bases, whether or not anything uses them.
  void info.heritage;
  const staticCode = new Routine({ parent: findings.script, owner: info, isStatic: true });
  const scope = new Scope(findings, staticCode, file);
  findings.routines.set(node, staticCode);
  declareStatements(
    scope,
    body.filter(({ kind }) => !/^(Variables|FunctionDeclaration|Namespace)$/.test(kind)),
  );
  findings.openNamespaces.set(info, new Set(scope.open.keys()));
  checkEmbed(scope, node);
  const stray = info.isInterface && body.find((statement) => statement.kind === "Variables" || isCode(statement));
  if (stray) scope.report(stray, "An interface may only declare methods, getters and setters.");

  for (const statement of body) {
    if (statement.kind === "FunctionDeclaration") {
      const member = contents.declaredBy.get(statement);
      if (member) checkMethod(scope, member, statement);
      checkFunction(scope, statement, { isStatic: member?.isStatic ?? false });
    } else if (statement.kind === "Variables") {
      checkEmbed(scope, statement);
      for (const declarator of statement.declarators) {
        checkField(scope, contents.declaredBy.get(declarator) as Member, declarator);
      }
    } else if (statement.kind !== "Namespace") {
      checkStatement(scope, statement);
    }
  }
}

function checkField(outer: Scope, { isStatic, type }: Member, declarator: Declarator): void {
  const routine = new Routine({ parent: outer.routine, isStatic });
  outer.findings.routines.set(declarator, routine);
  if (declarator.value) checkInto(new Scope(outer.findings, routine, outer), declarator.value, type);
}

function checkMethod(scope: Scope, member: Member, node: FunctionDeclaration): void {
  const { owner, name, kind } = member;
  if (!node.body && !owner.isInterface) scope.report(node.name, `${name} has no body.`);
  if (!hasAttribute(node, "override") || owner.isIncomplete) return;
  const [inherited] = overridden(member);
  const flashBase = owner.lineage.find(({ receiver }) => receiver === "flash");
  if (!inherited && flashBase) {
    scope.report(node.name, lacks(scope.module, `${flashBase.packageName}.${flashBase.name}.${name}`));
  } else if (inherited && inherited.kind !== kind && inherited.owner.receiver === "flash") {
    scope.report(
      node.name,
      `Overriding ${name} is not supported: in Molehill's ${inherited.owner.name} it is no ${kind}.`,
    );
  }
}

/** `prepare` may declare more in the function's scope, below its parameters. */
export function checkFunction(
  outer: Scope,
  node: FunctionParts,
  kind: Partial<Routine>,
  prepare?: (scope: Scope) => void,
): Routine {
  const { findings, module } = outer;
  const signature = resolveSignature(module, node);
  const routine = new Routine({ parent: outer.routine, node, signature, ...kind });
  const scope = new Scope(findings, routine, outer);
  findings.routines.set(node, routine);
  for (const [i, { value }] of node.parameters.entries()) if (value) checkInto(scope, value, signature.parameters[i]);
  prepare?.(scope);
  for (const [i, parameter] of node.parameters.entries()) {
    const variable = newVariable("parameter", parameter.name.name, signature.parameters[i] ?? ARRAY);
    findings.variables.set(parameter, scope.declare(variable));
    // Only `arguments` can tell an explicit undefined from none, and only `*` can hold it.
    if (parameter.value && variable.type.kind === "any") routine.isClassic = true;
  }
  if (!node.body) return routine;
  declareStatements(scope, node.body.body);
  for (const statement of node.body.body) checkStatement(scope, statement);
  return routine;
}

export function checkFunctionExpression(outer: Scope, node: FunctionExpression): void {
  const self = node.name && newVariable("function", node.name.name, FUNCTION);
  const routine = checkFunction(outer, node, { isNested: true }, (scope) => {
    if (self) scope.blocks.push(scope.track(self));
  });
  if (self) outer.findings.variables.set(node, self);
  if (self && outer.findings.usageOf(self).references.length > 0) routine.isClassic = true;
}
