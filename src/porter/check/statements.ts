import { UNSUPPORTED } from "../model/advice.ts";
import { resolveType } from "../model/resolve.ts";
import { newVariable, type Variable } from "../model/symbols.ts";
import { ANY, isInstanceOf, isUntyped } from "../model/types.ts";
import type { Catch, Expression, ForIn, Statement, Variables, With } from "../syntax/ast.ts";
import { hasAttribute, innerStatements } from "../syntax/tree.ts";
import { checkFunction } from "./definitions.ts";
import { checkExpression, checkInto, checkTarget, noteConversion } from "./expressions.ts";
import { bindingOf } from "./names.ts";
import type { Scope } from "./Scope.ts";

export function checkStatement(scope: Scope, node: Statement): void {
  switch (node.kind) {
    case "Variables":
      checkVariables(scope, node);
      return;
    case "FunctionDeclaration":
      if (!node.body) scope.report(node.name, `${node.name.name} has no body.`);
      checkFunction(node, node.routine.isNested ? scope : undefined);
      return;
    case "Class":
    case "Package":
      scope.report(node, `A ${node.kind.toLowerCase()} cannot be defined here. Move it to a file of its own.`);
      return;
    case "Unsupported":
      scope.report(node, UNSUPPORTED[node.feature]);
      return;
    case "With":
      checkWith(scope, node);
      return;
    case "Try":
      checkStatement(scope, node.block);
      for (const clause of node.catches) checkCatch(scope, clause);
      if (node.finalizer) checkStatement(scope, node.finalizer);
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
  switch (node.kind) {
    case "ExpressionStatement":
      if (node.expression.kind === "Call") node.expression.isStatement = true;
      checkExpression(scope, node.expression);
      break;
    case "Return":
      if (!scope.routine.node) scope.report(node, '"return" belongs in a function.');
      if (!node.value) break;
      scope.routine.returnsValue = true;
      checkInto(scope, node.value, scope.routine.node?.signature.returns ?? ANY);
      scope.program.facts.stores.push({ target: scope.routine, value: node.value });
      break;
    case "Throw": {
      const type = checkExpression(scope, node.value);
      if (!isInstanceOf(type, "Error")) scope.program.facts.throwsAnything = true;
      break;
    }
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
      if (node.test && node.update) node.update.isBoundedStep = isBoundedStep(node.test, node.update);
      break;
    case "ForIn":
      checkForIn(scope, node);
      break;
    case "Switch":
      checkExpression(scope, node.subject);
      for (const { test } of node.cases) if (test) checkExpression(scope, test);
      break;
  }
}

/** `i < n; i++`, or `i >= 0; i--`. */
function isBoundedStep(test: Expression, step: Expression): boolean {
  if (test.kind !== "Binary" || step.kind !== "Update") return false;
  const isToward = (step.operator === "++" ? /^<=?$/ : /^>=?$/).test(test.operator);
  const isReachable = test.operator.length === 1 || Math.abs(test.right.constant ?? 0) < 2 ** 30;
  return isToward && isReachable && test.left.kind === "Name" && test.left.binding === bindingOf(step.operand);
}

function checkVariables(scope: Scope, { declarators }: Variables): void {
  for (const { declares, annotation, value } of declarators) {
    if (!value) continue;
    if (scope.blocks.some((block) => scope.memberThrough(block, declares.name))) {
      scope.report(
        value,
        `Inside "with", this would set the object's own ${declares.name}. Name the object, or rename.`,
      );
    }
    checkExpression(scope, value);
    if (!annotation && alwaysHolds(scope, declares as Variable, value)) declares.type = value.type;
    noteConversion(scope, value, declares.type, "program");
    scope.program.facts.stores.push({ target: declares, value });
  }
}

/**
 * Whether an untyped variable only ever holds this new object, and that is one whose members JavaScript has
 * differently. `var v = new Vector.<int>()` then works as if it were declared.
 */
function alwaysHolds({ module }: Scope, variable: Variable, value: Expression): boolean {
  const { name, role, declarations, references } = variable;
  const isNew =
    value.kind === "New" ||
    value.kind === "VectorLiteral" ||
    (value.kind === "Call" && value.callee.kind === "VectorType");
  const isSpecial =
    value.type.kind === "Vector" ||
    ["ByteArray", "Date", "Dictionary"].some((special) => isInstanceOf(value.type, special));
  const isOnlyStore =
    role === "local" && declarations.length === 1 && references.length === 0 && !module.assignedNames.has(name);
  return isNew && isSpecial && isOnlyStore && !module.exports.has(name);
}

function checkForIn(scope: Scope, { target, collection }: ForIn): void {
  if (target.kind !== "Variables") checkTarget(scope, target);
  const type = checkExpression(scope, collection);
  const declaration = type.kind === "instance" && !isUntyped(type) ? type.of.node : undefined;
  const isCollection = isInstanceOf(type, "Dictionary") || isInstanceOf(type, "Array");
  if (declaration && hasAttribute(declaration, "dynamic") && !isCollection) {
    scope.report(collection, "Listing the properties of a dynamic class is not supported. Keep them in an Object.");
  }
}

function checkWith(scope: Scope, node: With): void {
  if (!("of" in checkExpression(scope, node.subject))) {
    scope.report(node, '"with" is supported only on an object of a known class. Name the object before each member.');
    return;
  }
  scope.blocks.push(node);
  checkStatement(scope, node.body);
  scope.blocks.pop();
}

function checkCatch(scope: Scope, { parameter, body }: Catch): void {
  const type = resolveType(scope.module, parameter.annotation);
  parameter.declares = newVariable("caught", parameter.name, type, scope.routine);
  scope.module.variables.push(parameter.declares);
  scope.blocks.push(parameter.declares);
  checkStatement(scope, body);
  scope.blocks.pop();
}
