import type { SourceClass } from "../model/declare-class.ts";
import { addVariable, declareVariables } from "../model/declare-variables.ts";
import type { Module } from "../model/Module.ts";
import { resolveSignature } from "../model/resolve.ts";
import { type Member, newVariable, Routine } from "../model/symbols.ts";
import { ARRAY, FUNCTION } from "../model/types.ts";
import { isStaticCode } from "../plan/statics.ts";
import type { FunctionExpression, FunctionParts } from "../syntax/ast.ts";
import { checkInto } from "./expressions.ts";
import { Scope } from "./Scope.ts";
import { checkStatement } from "./statements.ts";

/** Finds what every name in a file means and what type every expression has, and writes that on the syntax tree. */
export function checkModule(module: Module): void {
  const scope = new Scope(module.script);
  for (const statement of module.topLevel) {
    if (statement.kind !== "Class") checkStatement(scope, statement);
  }
  for (const info of module.classes.values()) checkClass(info as SourceClass);
}

function checkClass(info: SourceClass): void {
  const { module, node } = info;
  // Reading these resolves the types in the class's declarations, whether or not anything uses them.
  void [info.heritage, info.contents];
  const code = node.block.body.filter(({ kind }) => kind !== "Variables" && kind !== "FunctionDeclaration");
  info.staticCode = new Routine(module, { parent: module.script, owner: info, isStatic: true });
  declareVariables(info.staticCode, code);
  const stray = info.isInterface && node.block.body.find(({ kind }) => kind === "Variables" || isStaticCode(kind));
  if (stray) module.report(stray, "An interface may only declare methods, getters and setters.");
  for (const statement of node.block.body) {
    if (statement.kind === "FunctionDeclaration") checkFunction(statement);
    else if (statement.kind !== "Variables") checkStatement(new Scope(info.staticCode), statement);
    else for (const { declares } of statement.declarators) checkField(declares as Member);
  }
}

const checkedFields = new WeakSet<Member>();

/** Also called out of turn, where other code needs the value of a constant. */
export function checkField(member: Member, depth: number = 0): void {
  const value = member.field?.declarator.value;
  if (!value || checkedFields.has(member)) return;
  checkedFields.add(member);
  const scope = new Scope(member.routines[0]);
  scope.depth = depth;
  checkInto(scope, value, member.type);
  scope.program.facts.stores.push({ target: member, value });
}

export function checkFunction(node: FunctionParts, outer?: Scope): void {
  const { routine, signature } = node;
  const scope = new Scope(routine, outer);
  for (const [i, { value }] of node.parameters.entries()) if (value) checkInto(scope, value, signature.parameters[i]);
  for (const [i, parameter] of node.parameters.entries()) {
    const variable = newVariable("parameter", parameter.name, signature.parameters[i] ?? ARRAY, routine);
    parameter.declares = addVariable(routine, variable);
  }
  if (!node.body) return;
  declareVariables(routine, node.body.body);
  for (const statement of node.body.body) checkStatement(scope, statement);
}

export function checkFunctionExpression(scope: Scope, node: FunctionExpression): void {
  node.routine = new Routine(scope.module, { parent: scope.routine, node, isNested: true });
  const signature = resolveSignature(scope.module, node);
  const self = node.name && { ...newVariable("function", node.name, FUNCTION, node.routine), signature };
  if (self) addVariable(node.routine, self);
  checkFunction(node, scope);
  if (self?.references.length) node.routine.isClassic = true;
}
