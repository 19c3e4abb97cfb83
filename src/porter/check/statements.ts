import { resolveType } from "../model/resolve.ts";
import { newVariable } from "../model/symbols.ts";
import { ANY } from "../model/types.ts";
import type { Assignment, Catch, Name, Statement, Try, Variables, With } from "../syntax/ast.ts";
import { innerStatements } from "../syntax/tree.ts";
import { leaveOutIfUnfinished } from "./calls.ts";
import { checkFunction } from "./definitions.ts";
import { checkEmbed } from "./embeds.ts";
import { checkExpression, checkInto, checkTarget } from "./expressions.ts";
import type { Scope } from "./Scope.ts";

export function checkStatement(scope: Scope, node: Statement): void {
  switch (node.kind) {
    case "Variables":
      checkVariables(scope, node);
      return;
    case "FunctionDeclaration":
      if (!node.body) scope.report(node.name, `${node.name.name} has no body.`);
      checkFunction(scope, node, { isNested: scope.routine !== scope.findings.script }).isClassic = true;
      return;
    case "Class":
    case "Package":
      scope.report(node, `A ${node.kind.toLowerCase()} cannot be defined here. Move it to a file of its own.`);
      return;
    case "With":
      checkWith(scope, node);
      return;
    case "Try":
      checkTry(scope, node);
      return;
    default:
      checkOwnExpressions(scope, node);
      for (const inner of innerStatements(node)) {
        // An import leaves no statement behind, so the next one would become the body.
        const isLoneImport = inner.kind === "Import" && !["Block", "Switch"].includes(node.kind);
        if (isLoneImport) scope.report(inner, "An import cannot be a statement's whole body. Move it to the top.");
        checkStatement(scope, inner);
      }
  }
}

function checkOwnExpressions(scope: Scope, node: Statement): void {
  const { routine } = scope;
  switch (node.kind) {
    case "ExpressionStatement":
      checkExpression(scope, node.expression);
      if (node.expression.kind === "Call") leaveOutIfUnfinished(scope, node.expression);
      break;
    case "Return":
      if (!routine.node) scope.report(node, '"return" belongs in a function.');
      if (routine.node === scope.owner?.contents.constructorNode) scope.needThis(node);
      if (!node.value) break;
      routine.returnsValue = true;
      checkInto(scope, node.value, routine.signature?.returns ?? ANY);
      break;
    case "DefaultNamespace":
      routine.setsDefaultNamespace = true;
      checkExpression(scope, node.value);
      break;
    case "Throw":
      checkExpression(scope, node.value);
      break;
    case "If":
      for (const { test } of node.branches) checkExpression(scope, test);
      break;
    case "While":
    case "DoWhile":
      checkExpression(scope, node.test);
      break;
    case "For":
      for (const part of [node.init, node.test, node.update]) {
        if (part && part.kind !== "Variables") checkExpression(scope, part);
      }
      break;
    case "ForIn":
      if (node.target.kind !== "Variables") checkTarget(scope, node.target);
      checkExpression(scope, node.collection);
      break;
    case "Switch":
      checkExpression(scope, node.subject);
      for (const { test } of node.cases) if (test) checkExpression(scope, test);
      break;
  }
}

function checkVariables(scope: Scope, node: Variables): void {
  const { findings } = scope;
  checkEmbed(scope, node);
  for (const declarator of node.declarators) {
    const { name, annotation, value, start, end } = declarator;
    if (value && scope.blocks.some(({ kind }) => kind === "With")) {
      const target: Name = { kind: "Name", name: name.name, qualifier: null, start, end: (annotation ?? name).end };
      const assignment: Assignment = { kind: "Assignment", operator: "=", target, value, start, end };
      findings.assignments.set(declarator, assignment);
      checkExpression(scope, assignment);
    } else if (value) {
      checkInto(scope, value, findings.variableOf(declarator).type);
    }
  }
}

function checkWith(scope: Scope, node: With): void {
  checkExpression(scope, node.subject);
  scope.blocks.push(node);
  checkStatement(scope, node.body);
  scope.blocks.pop();
}

function checkTry(scope: Scope, { block, catches, finalizer }: Try): void {
  const { isGuarded } = scope;
  scope.isGuarded ||= catches.length > 0;
  checkStatement(scope, block);
  scope.isGuarded = isGuarded;
  for (const clause of catches) checkCatch(scope, clause);
  if (finalizer) checkStatement(scope, finalizer);
}

function checkCatch(scope: Scope, { parameter, body }: Catch): void {
  const variable = newVariable("caught", parameter.name.name, resolveType(scope.module, parameter.annotation));
  scope.findings.variables.set(parameter, variable);
  scope.blocks.push(scope.track(variable));
  checkStatement(scope, body);
  scope.blocks.pop();
}
