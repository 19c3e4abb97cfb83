import { unknownMember, unknownName } from "../model/advice.ts";
import type { ClassInfo } from "../model/ClassInfo.ts";
import { findDefinition } from "../model/resolve.ts";
import { type Binding, isMember, type Member, newVariable, type Variable } from "../model/symbols.ts";
import { ANY, ARRAY, FUNCTION, isInstanceOf, isNumeric, isUntyped, LOOSE, NUMBER, type Type } from "../model/types.ts";
import type { Expression, IndexAccess, MemberAccess, Name, Span } from "../syntax/ast.ts";
import { dottedName, hasAttribute, withoutParentheses } from "../syntax/tree.ts";
import { checkField } from "./definitions.ts";
import { checkExpression } from "./expressions.ts";
import type { Scope } from "./Scope.ts";

/** What is done with a name's value. */
export type Access = "read" | "write" | "call";

const REFLECTION = new Set([
  "getDefinitionByName",
  "getQualifiedClassName",
  "getQualifiedSuperclassName",
  "ApplicationDomain",
]);
/** The library's classes that take new properties. */
const DYNAMIC = new Set(["Array", "Date", "Dictionary", "Error", "Function", "MovieClip", "RegExp"]);

const LIMITS: Readonly<Record<string, number>> = {
  "int.MAX_VALUE": 0x7fff_ffff,
  "int.MIN_VALUE": -0x8000_0000,
  "uint.MAX_VALUE": 0xffff_ffff,
  "uint.MIN_VALUE": 0,
};

export function bindingOf(expression: Expression): Binding | undefined {
  const node = withoutParentheses(expression);
  return node.kind === "Name" || node.kind === "Member" ? node.binding : undefined;
}

function lookUp(scope: Scope, node: Name): Binding | undefined {
  const local = node.qualifier ? undefined : (scope.findLocal(node) ?? findArguments(scope, node.name));
  return local ?? lookUpOutside(scope, node);
}

/** Published programs have `var length:Number = length()`, which can only mean the method that the local hides. */
function lookUpCallee(scope: Scope, node: Name): Binding | undefined {
  const found = lookUp(scope, node);
  const isLocal = found?.kind === "variable" && found.role === "local";
  const cannotBeCalled = isLocal && !isUntyped(found.type) && found.type.kind !== "Function";
  return (cannotBeCalled && lookUpOutside(scope, node)) || found;
}

function lookUpOutside(scope: Scope, node: Name): Binding | undefined {
  const { name, qualifier } = node;
  const { owner, routine } = scope;
  const instanceMember = routine.isStatic ? undefined : owner?.findMember(name, false, owner, qualifier);
  const member = instanceMember ?? owner?.findMember(name, true, owner, qualifier);
  const inherited = owner && !routine.isStatic ? objectMember(scope, name) : undefined;
  return member ?? findDefinition(scope.module, name, node) ?? inherited;
}

function objectMember({ program }: Scope, name: string): Member | undefined {
  return program.library.classNamed("Object").findMember(name, false);
}

function findArguments({ routine }: Scope, name: string): Variable | undefined {
  if (name !== "arguments" || !routine.node) return undefined;
  routine.isClassic = true;
  return newVariable("arguments", { name }, ARRAY, routine);
}

export function checkName(scope: Scope, node: Name, access: Access): Type {
  node.binding = access === "call" ? lookUpCallee(scope, node) : lookUp(scope, node);
  if (node.binding) return checkBinding(scope, node, node.binding, access, !node.within);
  if (node.qualifier === "CONFIG") scope.report(node, "Conditional compilation is not supported. Use a constant.");
  else if (!isIncomplete(scope.owner)) scope.report(node, unknownName(scope.module, node.name, scope.owner));
  return ANY;
}

const isIncomplete = (info: ClassInfo | undefined): boolean =>
  !!info?.lineage.some(({ heritage }) => heritage.incomplete);

/** Records a use of a definition, and gives the type of its value. */
function checkBinding(
  scope: Scope,
  node: Name | MemberAccess,
  binding: Binding,
  access: Access,
  onThis: boolean,
): Type {
  const { facts } = scope.program;
  const isInstanceMember = isMember(binding) && !binding.isStatic;
  if (binding.kind !== "variable" || binding.routine === binding.routine?.module.script) {
    scope.use(binding, node, onThis && isInstanceMember);
  }
  if (REFLECTION.has(binding.name)) facts.reflects = true;
  if (binding.kind === "class") {
    if (binding.isInterface) facts.testedInterfaces.add(binding);
    if (binding.isInterface && !binding.module && binding.name !== "IEventDispatcher") {
      scope.report(node, `Testing for ${binding.name} is not supported. Test for the classes that implement it.`);
    }
    return binding.type;
  }
  if (binding.signature && access !== "call") binding.escapes = true;
  if (binding.kind === "variable") {
    binding.references.push({ start: node.start, end: node.end, routine: scope.routine, writes: access === "write" });
    return binding.type;
  }
  if (isInstanceMember && onThis && node.kind === "Name") scope.needThis(node);
  if (binding.isAmbiguous && !node.qualifier) {
    scope.report(
      node,
      `Several namespaces have a ${binding.name}. Say which, as in ${binding.namespace}::${binding.name}.`,
    );
  }
  if (binding.owner.module) scope.module.dependencies.add(binding.owner.module);
  if (access !== "write") node.constant = constantOf(scope, binding);
  return binding.canRead ? binding.type : (readHalf(binding)?.type ?? binding.type);
}

function readHalf({ owner, name, isStatic }: Member): Member | undefined {
  return owner.base?.findMember(name, isStatic);
}

function constantOf(scope: Scope, member: Member): number | undefined {
  if (!isNumeric(member.type)) return undefined;
  if (!member.owner.module) return LIMITS[`${member.owner.name}.${member.name}`];
  if (member.field?.statement.keyword.name !== "const") return undefined;
  checkField(member, scope.depth);
  const value = member.field.declarator.value?.constant;
  if (value === undefined || member.type.kind === "Number") return value;
  return member.type.kind === "int" ? value | 0 : value >>> 0;
}

/** `flash.utils.getTimer`, where `flash` means nothing by itself. */
function findQualified(scope: Scope, node: MemberAccess): Binding | undefined {
  const path = dottedName(node);
  let first: Expression = node;
  while (first.kind === "Member") first = first.object;
  if (!path || first.kind !== "Name" || lookUp(scope, first)) return undefined;
  return findDefinition(scope.module, path, node);
}

/** `arguments.callee`. */
export function isCallee({ object, name }: MemberAccess): boolean {
  const binding = bindingOf(object);
  return binding?.kind === "variable" && binding.role === "arguments" && name.name === "callee";
}

export function checkMember(scope: Scope, node: MemberAccess, access: Access): Type {
  node.binding = findQualified(scope, node);
  if (node.binding) return checkBinding(scope, node, node.binding, access, false);

  const { name } = node.name;
  const { library, facts } = scope.program;
  const type = checkExpression(scope, node.object, node.object.kind === "Super" ? "call" : "read");
  const info = isUntyped(type) ? undefined : library.classOf(type);
  if (isCallee(node)) return FUNCTION;
  if (!info) {
    facts.untypedNames.add(name);
    return ANY;
  }
  const isStatic = type.kind === "static";
  const member = info.findMember(name, isStatic, scope.owner, node.qualifier);
  node.binding = member ?? objectMember(scope, name);
  const onThis = node.object.kind === "This" || node.object.kind === "Super";
  if (node.binding) return checkBinding(scope, node, node.binding, access, onThis);
  const isOpen = isStatic ? name === "prototype" : isDynamic(info);
  if (!isOpen && !isIncomplete(info)) scope.report(node.name, unknownMember(info, name, isStatic));
  return ANY;
}

function isDynamic(info: ClassInfo): boolean {
  return info.node
    ? hasAttribute(info.node, "dynamic")
    : info.entry?.isDynamic || DYNAMIC.has(info.name) || (info.isBuiltIn(info.name) && /Error$/.test(info.name));
}

export function checkIndex(scope: Scope, { object, key }: IndexAccess): Type {
  const type = checkExpression(scope, object);
  const keyType = checkExpression(scope, key);
  if (key.kind === "String") {
    scope.program.facts.untypedNames.add(key.value);
    return ANY;
  }
  if (type.kind === "Vector") return type.element;
  // Not a uint, as it is undefined past the end.
  if (isInstanceOf(type, "ByteArray") && keyType.kind !== "String") return NUMBER;
  // TypeScript knows what is in a literal or in the result of `split`.
  return type.kind === "Array" && !bindingOf(object) && object.kind !== "Index" ? LOOSE : ANY;
}

export function checkThis(scope: Scope, at: Span): Type {
  const { routine, owner } = scope;
  if (routine.isNested || (!owner && routine.node)) {
    routine.isClassic = true;
    routine.usesOwnThis = true;
    return ANY;
  }
  if (!owner || routine.isStatic) {
    scope.report(at, '"this" is supported only in code that belongs to an instance.');
    return ANY;
  }
  scope.needThis(at);
  return owner.instanceType;
}

export function checkSuper(scope: Scope, at: Span): Type {
  const { routine, owner, program } = scope;
  if (routine.isStatic || routine.isNested) scope.report(at, '"super" is supported only directly in a method.');
  scope.needThis(at);
  return (owner?.base ?? program.library.classNamed("Object")).instanceType;
}
