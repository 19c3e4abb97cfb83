import { UNSUPPORTED } from "../model/advice.ts";
import { resolveType } from "../model/resolve.ts";
import { isMember, type Receiver } from "../model/symbols.ts";
import {
  ANY,
  ARRAY,
  BOOLEAN,
  BUILT_IN_TYPES,
  commonType,
  FUNCTION,
  isInstanceOf,
  isNumeric,
  isUntyped,
  LOOSE,
  NULL,
  STRING,
  type Type,
  typeOfConstant,
} from "../model/types.ts";
import type { Assignment, Expression } from "../syntax/ast.ts";
import { MAX_CHAIN, ParseFailure } from "../syntax/build.ts";
import { withoutParentheses } from "../syntax/tree.ts";
import { checkCall, checkNew } from "./calls.ts";
import { checkFunctionExpression } from "./definitions.ts";
import { type Access, bindingOf, checkIndex, checkMember, checkName, checkSuper, checkThis } from "./names.ts";
import { checkBinary, checkUnary } from "./operators.ts";
import type { Scope } from "./Scope.ts";

export function checkExpression(scope: Scope, node: Expression, access: Access = "read"): Type {
  if (++scope.depth > MAX_CHAIN) throw ParseFailure.tooDeep(node.start);
  const type = typeOf(scope, node, access);
  scope.depth--;
  node.type = node.constant === undefined ? type : typeOfConstant(node.constant);
  return node.type;
}

/** Checks a value that is stored, passed or returned as the type `to`. */
export function checkInto(scope: Scope, node: Expression, to: Type, by: Receiver = "program"): void {
  checkExpression(scope, node);
  noteConversion(scope, node, to, by);
}

export function noteConversion(scope: Scope, node: Expression, to: Type, by: Receiver): void {
  const { type } = node;
  node.conversion = { to, by };
  if (type.kind === "static") scope.program.facts.escapedClasses.add(type.of);
  if (node.kind === "XmlText" && to.kind !== "String") scope.report(node, UNSUPPORTED.e4x);
  const isIndexable = isInstanceOf(type, "Dictionary") || isInstanceOf(type, "ByteArray");
  if (isIndexable && isUntyped(to) && by !== "flash") scope.program.facts.hidesIndexables = true;
  if (isUntyped(to) && by === "program") noteHidden(scope, type);
}

/** Notes a value that is kept where its type is not known. */
export function noteHidden({ program }: Scope, type: Type): void {
  if (type.kind === "Vector") program.facts.hiddenElements.add(BUILT_IN_TYPES.get(type.element.kind) ?? ANY);
}

/** Checks what is assigned to, and gives the type that it stores. */
export function checkTarget(scope: Scope, node: Expression): Type {
  checkExpression(scope, node, "write");
  const target = withoutParentheses(node);
  const binding = bindingOf(target);
  if (!["Name", "Member", "Index", "Unsupported"].includes(target.kind) || binding?.kind === "class") {
    scope.report(node, "This cannot be assigned to.");
  } else if (isMember(binding) && !binding.accepts && !binding.owner.module) {
    scope.report(node, `${binding.owner.name}.${binding.name} is read-only.`);
  } else if (binding?.kind === "variable" && binding.routine?.module !== scope.module) {
    scope.report(
      node,
      `${binding.name} belongs to another file, which alone can change it. Make it a static of a class.`,
    );
  }
  return storedType(target);
}

export function storedType(target: Expression): Type {
  const binding = bindingOf(target);
  return (isMember(binding) ? binding.accepts : undefined) ?? target.type;
}

/** Who converts a value that is assigned to the target. Flash's setters do; its plain fields cannot. */
export function receiverOf(target: Expression): Receiver {
  const binding = bindingOf(target);
  return binding?.kind === "accessor" ? binding.owner.receiver : "program";
}

/** Notes a store into a place, or into the list that it is an element of. */
function noteStore({ program }: Scope, place: Expression, operator: string, value?: Expression): void {
  let holder = withoutParentheses(place);
  while (holder.kind === "Index") holder = holder.object;
  const target = bindingOf(holder);
  if (target) program.facts.stores.push({ target, operator, value });
  const setsLength = place.kind === "Member" && place.object.type.kind === "Array" && place.name.name === "length";
  if (setsLength && operator !== "-" && value?.constant !== 0) program.facts.makesHoles = true;
}

function typeOf(scope: Scope, node: Expression, access: Access): Type {
  switch (node.kind) {
    case "Number":
      return ANY;
    case "String":
      noteClassName(scope, node.value);
      return STRING;
    case "XmlText":
      return STRING;
    case "Keyword":
      return node.word === "null" ? NULL : BOOLEAN;
    case "RegExp":
      return scope.program.library.classNamed("RegExp").instanceType;
    case "Name":
      return checkName(scope, node, access);
    case "Member":
      return checkMember(scope, node, access);
    case "Index":
      return checkIndex(scope, node);
    case "This":
      return checkThis(scope, node);
    case "Super":
      if (access !== "call") scope.report(node, '"super" must be followed by a member or by arguments.');
      return checkSuper(scope, node);
    case "Call":
      return checkCall(scope, node);
    case "New":
      return checkNew(scope, node);
    case "Unary":
      return checkUnary(scope, node);
    case "Update":
      checkTarget(scope, node.operand);
      if (node.operator === "--") noteStore(scope, node.operand, "-");
      return node.operand.type;
    case "Binary":
      return checkBinary(scope, node);
    case "Assignment":
      return checkAssignment(scope, node);
    case "Conditional":
      checkExpression(scope, node.test);
      return commonType(checkExpression(scope, node.whenTrue), checkExpression(scope, node.whenFalse));
    case "Parenthesized":
      checkExpression(scope, node.expression, access);
      node.constant = node.expression.constant;
      return node.expression.type;
    case "Sequence":
      return node.expressions.map((part) => checkExpression(scope, part)).at(-1) as Type;
    case "ArrayLiteral":
      for (const element of node.elements) checkInto(scope, element, ANY);
      return ARRAY;
    case "VectorLiteral": {
      const element = resolveType(scope.module, node.element);
      for (const value of node.array.elements) checkInto(scope, value, element);
      return { kind: "Vector", element };
    }
    case "VectorType":
      return resolveType(scope.module, node.vector);
    case "ObjectLiteral":
      for (const { value } of node.properties) checkInto(scope, value, ANY);
      return LOOSE;
    case "FunctionExpression":
      checkFunctionExpression(scope, node);
      return FUNCTION;
    case "Unsupported":
      scope.report(node, UNSUPPORTED[node.feature]);
      return ANY;
  }
}

function checkAssignment(scope: Scope, node: Assignment): Type {
  const { operator, target, value } = node;
  const type = checkTarget(scope, target);
  if (operator === "=" || operator === "||=" || operator === "&&=") checkInto(scope, value, type, receiverOf(target));
  else checkExpression(scope, value);
  noteStore(scope, target, operator.slice(0, -1), value);
  noteUntypedStore(scope, node);
  if (!isUntyped(type)) return type;
  return operator === "=" ? value.type : ANY;
}

function noteUntypedStore({ program: { facts } }: Scope, node: Assignment): void {
  const { target } = node;
  if ((target.kind !== "Member" && target.kind !== "Index") || bindingOf(target)) return;
  const name = storedName(target);
  const isElement = target.kind === "Index" && isNumeric(target.key.type);
  if (target.object.type.kind === "Array" && !isElement) facts.namesArrayEntries = true;
  if (name === undefined || isInstanceOf(target.object.type, "Dictionary")) return;
  const stores = facts.untypedStores.get(name) ?? [];
  stores.push(node);
  facts.untypedStores.set(name, stores);
}

/** The name in `a.name` or `a["name"]`. */
export function storedName(target: Expression): string | undefined {
  if (target.kind === "Member") return target.name.name;
  return target.kind === "Index" && target.key.kind === "String" ? target.key.value : undefined;
}

/** A demo may ask for one of Flash's classes by name, to see how new the player is. */
function noteClassName({ program }: Scope, text: string): void {
  const [, packageName, name] = /^(flash\.[\w.]+)(?:\.|::)(\w+)$/.exec(text) ?? [];
  const found = name ? program.library.find(packageName, name) : undefined;
  if (found?.kind === "class") program.facts.libraryClasses.add(found);
}
