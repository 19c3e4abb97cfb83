import { translatePattern } from "../../as3/pcre.ts";
import { doubt } from "../model/advice.ts";
import { resolveType } from "../model/resolve.ts";
import { isMember, type Receiver } from "../model/symbols.ts";
import {
  ANY,
  ARRAY,
  BOOLEAN,
  commonType,
  FUNCTION,
  INDEX,
  isInteger,
  isNumeric,
  isUntyped,
  LOOSE,
  NULL,
  STRING,
  type Type,
  typeOfConstant,
} from "../model/types.ts";
import type { Assignment, Expression, RegExpLiteral } from "../syntax/ast.ts";
import { MAX_CHAIN, ParseFailure } from "../syntax/build.ts";
import { isPlace, withoutParentheses } from "../syntax/tree.ts";
import { checkCall, checkNew } from "./calls.ts";
import { checkFunctionExpression } from "./definitions.ts";
import { type Access, type Finding, type Findings, findNumber } from "./Findings.ts";
import { checkFilter, checkIndex, checkMember, checkQuery } from "./members.ts";
import { checkName, checkSuper, checkThis } from "./names.ts";
import { checkBinary, checkUnary } from "./operators.ts";
import type { Scope } from "./Scope.ts";

export function startFinding({ findings, isGuarded }: Scope, node: Expression, access: Access): Finding {
  const finding = { type: ANY, access, isGuarded, constant: undefined, conversion: undefined };
  findings.expressions.set(node, finding);
  return finding;
}

export function checkExpression(scope: Scope, node: Expression, access: Access = "read"): Type {
  if (++scope.depth > MAX_CHAIN) throw ParseFailure.tooDeep(node.start);
  const finding = startFinding(scope, node, access);
  const type = typeOf(scope, node, finding);
  scope.depth--;
  finding.type = finding.constant === undefined ? type : typeOfConstant(finding.constant);
  return finding.type;
}

/** Checks a value that is stored, passed or returned as the type `to`. */
export function checkInto(scope: Scope, node: Expression, to: Type, by: Receiver = "program"): void {
  const type = checkExpression(scope, node, isNumeric(to) ? "number" : "read");
  const finding = scope.findings.of(node);
  finding.conversion = { to, by };
  if (node.kind === "XmlLiteral" && node.content && to.kind === "String") finding.type = STRING;
  const isPassedOn = node.kind === "Assignment" && node.operator === "=" && isInteger(type) && !isInteger(to);
  if (isPassedOn && scope.findings.typeOf(node.value).kind === "Number") {
    const message = `This passes on the value as the ${type.kind} holds it, where Flash may keep its fraction. Write two statements.`;
    scope.report(node, { severity: "warning", message });
  }
}

/** A mesh may be a list of millions of numbers, so no finding is kept for one that is stored as it is written. */
export function checkElements(scope: Scope, elements: readonly Expression[], to: Type): void {
  const takesAnyNumber = to === ANY || to.kind === "Number";
  for (const element of elements) {
    const type = findNumber(element)?.type;
    if (!type || !(takesAnyNumber || (type === INDEX && isInteger(to)))) checkInto(scope, element, to);
  }
}

/** Checks what is assigned to, and gives the type that it stores. */
export function checkTarget(scope: Scope, node: Expression): Type {
  checkExpression(scope, node, "write");
  const target = withoutParentheses(node);
  const binding = scope.findings.bindingOf(target);
  const isFixed =
    binding?.kind === "class" || (binding?.kind === "variable" && /^(library|lacking|namespace)$/.test(binding.role));
  if (!isPlace(target) || isFixed || (target.kind === "Query" && target.isDeep)) {
    scope.report(node, "This cannot be assigned to.");
  } else if (binding?.kind === "variable" && binding.home && (binding.isConstant || binding.role === "function")) {
    scope.report(node, `${binding.name} is a constant.`);
  }
  return storedType(scope.findings, target);
}

export function storedType({ of }: Findings, target: Expression): Type {
  const { binding, lookup, type } = of(withoutParentheses(target));
  if (lookup || (binding?.kind === "variable" && binding.role === "function")) return ANY;
  return (isMember(binding) ? binding.accepts : undefined) ?? type;
}

/** Who converts a value that is assigned to the target. Flash's setters do; its plain fields cannot. */
export function receiverOf({ bindingOf }: Findings, target: Expression): Receiver {
  const binding = bindingOf(target);
  return binding?.kind === "accessor" ? binding.owner.receiver : "program";
}

function typeOf(scope: Scope, node: Expression, finding: Finding): Type {
  const { library } = scope.program;
  switch (node.kind) {
    case "Number":
      finding.constant = node.value;
      return ANY;
    case "String":
      noteClassName(scope, node.value);
      return STRING;
    case "XmlLiteral":
      for (const { expression } of node.holes) checkExpression(scope, expression);
      return library.classNamed(scope.module.text.startsWith("<>", node.start) ? "XMLList" : "XML").instanceType;
    case "Keyword":
      return node.word === "null" ? NULL : BOOLEAN;
    case "RegExp":
      checkPattern(scope, node);
      return library.classNamed("RegExp").instanceType;
    case "Name":
      return checkName(scope, node, finding);
    case "Member":
      return checkMember(scope, node, finding);
    case "Index":
      return checkIndex(scope, node, finding);
    case "Query":
      return checkQuery(scope, node, finding);
    case "Filter":
      return checkFilter(scope, node);
    case "This":
      scope.routine.outermost.sharesThis ||= finding.access === "read";
      return checkThis(scope, node);
    case "Super":
      if (finding.access !== "call") scope.report(node, '"super" must be followed by a member or by arguments.');
      return checkSuper(scope, node);
    case "Call":
      return checkCall(scope, node);
    case "New":
      return checkNew(scope, node);
    case "Unary":
      return checkUnary(scope, node, finding);
    case "Update":
      checkTarget(scope, node.operand);
      return scope.findings.typeOf(node.operand);
    case "Binary":
      return checkBinary(scope, node, finding);
    case "Assignment":
      return checkAssignment(scope, node);
    case "Conditional":
      checkExpression(scope, node.test);
      return commonType(checkExpression(scope, node.whenTrue), checkExpression(scope, node.whenFalse));
    case "Parenthesized": {
      const type = checkExpression(scope, node.expression, finding.access);
      finding.constant = scope.findings.of(node.expression).constant;
      return type;
    }
    case "Sequence":
      return node.expressions.map((part) => checkExpression(scope, part)).at(-1) as Type;
    case "ArrayLiteral":
      checkElements(scope, node.elements, ANY);
      return ARRAY;
    case "VectorLiteral": {
      const element = resolveType(scope.module, node.element);
      checkElements(scope, node.array.elements, element);
      return { kind: "Vector", element };
    }
    case "VectorType":
      finding.named = resolveType(scope.module, node.vector);
      return LOOSE;
    case "ObjectLiteral":
      for (const { computed, value } of node.properties) {
        if (computed) checkInto(scope, computed, STRING);
        checkInto(scope, value, ANY);
      }
      return LOOSE;
    case "FunctionExpression":
      checkFunctionExpression(scope, node);
      return FUNCTION;
  }
}

function checkAssignment(scope: Scope, { operator, target, value }: Assignment): Type {
  const type = checkTarget(scope, target);
  if (operator === "=" || operator === "||=" || operator === "&&=") {
    checkInto(scope, value, type, receiverOf(scope.findings, target));
  } else {
    checkExpression(scope, value, operator === "+=" ? "read" : "number");
  }
  if (!isUntyped(type)) return type;
  return operator === "=" ? scope.findings.typeOf(value) : ANY;
}

function checkPattern(scope: Scope, node: RegExpLiteral): void {
  try {
    new RegExp(...translatePattern(node.pattern, node.flags));
  } catch {
    const message = "JavaScript cannot read this regular expression, so it matches nothing. Write it another way.";
    scope.report(node, doubt(scope.module, message));
  }
}

/** Has a class of Flash's linked if a string gives its full name. */
export function noteClassName({ program, findings }: Scope, text: string): void {
  const [, packageName, name] = /^(flash\.[\w.]+)(?:\.|::)(\w+)$/.exec(text) ?? [];
  const found = name ? program.library.find(packageName, name) : undefined;
  if (found?.kind === "class" && !found.isInterface) findings.namedClasses.add(found);
}
