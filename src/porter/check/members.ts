// What `object.name`, `object[key]` and the accesses of E4X mean.
import { doubt, explainName, unknownMember } from "../model/advice.ts";
import { findDefinition } from "../model/resolve.ts";
import type { Binding, Member } from "../model/symbols.ts";
import { ANY, FUNCTION, isInstanceOf, isNumeric, isUntyped, isXml, LOOSE, NUMBER, type Type } from "../model/types.ts";
import type { Expression, Filter, IndexAccess, MemberAccess, Name, Query, Span } from "../syntax/ast.ts";
import { dottedName } from "../syntax/tree.ts";
import { checkExpression, noteClassName } from "./expressions.ts";
import type { Finding } from "./Findings.ts";
import { checkBinding, lookUp, lookUpMember, runTimeQualifier, sightThrough } from "./names.ts";
import type { Scope } from "./Scope.ts";

const xmlList = ({ program }: Scope): Type => program.library.classNamed("XMLList").instanceType;

/** The open namespaces, if a value of the type may be XML that has elements in one of them. */
export function openForXml({ open, module }: Scope, type: Type): Binding[] | undefined {
  const named = [...open.values()].filter((binding) => binding.kind !== "variable" || binding.role !== "library");
  const mayBeXml = named.length > 0 && (isXml(type) || (isUntyped(type) && /\bXML(List)?\b/.test(module.text)));
  return mayBeXml ? named : undefined;
}

/** `flash.utils.getTimer`. A package that is imported comes before a variable or a member with its first name. */
function findQualified(scope: Scope, node: MemberAccess): Binding | undefined {
  const path = dottedName(node);
  if (!path) return undefined;
  const packageName = path.slice(0, -node.name.name.length - 1);
  const { imports } = scope.module;
  const isOpen = scope.findings.openPackages.has(packageName);
  if (!isOpen && lookUp(scope, path.slice(0, path.indexOf(".")), node)) return undefined;
  const found = findDefinition(scope.module, path, node);
  const isMissing = !found && imports.some((other) => !other.wildcard && other.path === path);
  if (isMissing) scope.report(node, explainName(scope.module, path, node) as never);
  return found;
}

/** `arguments.callee`. */
export function isCallee({ object, name }: MemberAccess): boolean {
  return object.kind === "Name" && object.name === "arguments" && name.name === "callee";
}

/** Gives false for a store that Flash refused when it ran. */
export function checkWritable(scope: Scope, at: Span, { access }: Finding, member: Member): boolean {
  const { owner, name, accepts, isConstant, field } = member;
  if (access !== "write") return true;
  const isBeingSetUp = scope.owner === owner && !field?.declarator.value;
  if (accepts && (!isConstant || isBeingSetUp)) return true;
  if (owner.receiver !== "built-in") scope.report(at, doubt(scope.module, `${owner.name}.${name} is read-only.`));
  return false;
}

function checkObject(scope: Scope, object: Expression): Type {
  return checkExpression(scope, object, object.kind === "Super" ? "call" : "object");
}

/** A class's static code may add members to it, so one that is searched at run time must be set up first. */
function readIfClass({ findings }: Scope, object: Expression): void {
  if (findings.typeOf(object).kind === "static") findings.of(object).access = "read";
}

export function checkMember(scope: Scope, node: MemberAccess, finding: Finding): Type {
  const { object, qualifier } = node;
  const { name } = node.name;
  const { access } = finding;
  if (isCallee(node) && scope.routine.node) {
    scope.routine.isClassic = true;
    return FUNCTION;
  }
  const qualified = findQualified(scope, node);
  if (qualified) return checkBinding(scope, node, finding, qualified, false);

  const { library } = scope.program;
  // A function's members must get a method as a closure.
  const mayBeFunction = library.classNamed("Function").findMember(name, false) !== undefined;
  // `Object(this).constructor` is how a class is made abstract.
  const type =
    name === "constructor" ? scope.withoutSharingThis(() => checkObject(scope, object)) : checkObject(scope, object);
  if (mayBeFunction && type.kind !== "static") scope.findings.of(object).access = "read";
  const isStatic = type.kind === "static";
  const isElement = isXml(type) && access !== "call";
  const info = isUntyped(type) || isElement ? undefined : library.classOf(type);
  const sees = sightThrough(scope, qualifier);
  const member =
    (sees && info?.findMember(name, isStatic, sees, access === "write")) ??
    (info && !qualifier && access === "call" ? library.classNamed("Object").findMember(name, false) : undefined);
  if (member) {
    const onThis = object.kind === "This" || object.kind === "Super";
    const memberType = checkBinding(scope, node, finding, member, onThis);
    if (!checkWritable(scope, node, finding, member)) lookUpMember(finding);
    return memberType;
  }

  if (object.kind === "Super" && !sees) return lookUpInherited(scope, object, finding, qualifier);

  const isUniversal = name === "constructor" || (isStatic && name === "prototype") || name in Object.prototype;
  const isOpen = !info || isUniversal || !sees || (isStatic ? info.receiver === "built-in" : info.isDynamic);
  // Haxe stores its inline constants on the class without declaring them.
  const isAdded = isStatic && !!scope.module.source.compiledFrom && scope.findings.of(node).access === "write";
  if (!isOpen && !isAdded && !info.isIncomplete && !isXml(type))
    scope.report(node.name, unknownMember(scope.module, info, name, isStatic));
  if (!isXml(type)) scope.search(object, name);
  const mayBeOwn = [false, true].some((side) =>
    scope.owner?.findMembers(name, side, scope.sees).some(({ namespace }) => /^(private|protected)$/.test(namespace)),
  );
  readIfClass(scope, object);
  finding.lookup = {
    namesAsker: !isXml(type) && (mayBeOwn || finding.isGuarded || info?.module !== undefined),
    qualifier: runTimeQualifier(scope, qualifier),
    open: access === "call" ? undefined : openForXml(scope, type),
  };
  return isElement && access !== "write" ? xmlList(scope) : ANY;
}

function lookUpInherited(scope: Scope, object: Expression, finding: Finding, qualifier: Name | null = null): Type {
  scope.search(object);
  finding.lookup = { namesAsker: true, isInherited: true, qualifier: runTimeQualifier(scope, qualifier) };
  return ANY;
}

export function checkIndex(scope: Scope, { object, key }: IndexAccess, finding: Finding): Type {
  const type = checkObject(scope, object);
  const keyType = checkExpression(scope, key);
  const isNumbered = isNumeric(keyType);
  const isPlain = finding.access !== "call" && finding.access !== "delete";
  if (object.kind === "Super" && !isNumbered) return lookUpInherited(scope, object, finding);
  if (type.kind === "Vector" && (isNumbered || keyType.kind === "any")) {
    if (finding.isGuarded || finding.access === "delete") finding.lookup = { namesAsker: false };
    return type.element;
  }
  // Not a uint, as it is undefined past the end.
  if (isNumbered && isPlain && isInstanceOf(type, "ByteArray")) return NUMBER;
  if (isNumbered && finding.access !== "call" && (type.kind === "Array" || isInstanceOf(type, "Array"))) {
    // TypeScript knows what is in a literal.
    return scope.findings.bindingOf(object) || object.kind === "Index" ? ANY : LOOSE;
  }
  if (finding.access !== "call" && type.kind === "instance" && isInstanceOf(type, "Dictionary") && !type.of.module)
    return ANY;
  const mayBeInstance = isUntyped(type) || ("of" in type && !isXml(type));
  if (!isNumbered && mayBeInstance) scope.search(object, key.kind === "String" ? key.value : undefined);
  readIfClass(scope, object);
  finding.lookup = { namesAsker: !isNumbered && mayBeInstance };
  return ANY;
}

export function checkQuery(scope: Scope, node: Query, finding: Finding): Type {
  const { object, key, qualifier } = node;
  const isInherited = object?.kind === "Super";
  const type = object ? checkExpression(scope, object, isInherited ? "call" : "read") : ANY;
  if (key) checkExpression(scope, key);
  if (isInherited) return lookUpInherited(scope, object, finding, qualifier);
  if (!object && key?.kind === "String")
    noteClassName(scope, `${scope.program.library.packageOf(key.value)}.${key.value}`);
  const subjects: Filter[] = [];
  for (let level: Scope | undefined = scope; level && !object; level = level.outer) {
    subjects.push(...(level.blocks.filter((block) => block.kind !== "variable").reverse() as Filter[]));
  }
  if (!object && scope.owner && !scope.routine.isStatic) scope.needThis(node);
  finding.lookup = {
    namesAsker: false,
    qualifier: runTimeQualifier(scope, qualifier),
    open: openForXml(scope, type),
    subjects: object ? undefined : subjects,
  };
  const isRead = !/^(write|delete|call)$/.test(finding.access);
  const isList = node.isDeep || isXml(type) || (!object && subjects[0]?.kind === "Filter");
  return isRead && isList ? xmlList(scope) : ANY;
}

export function checkFilter(scope: Scope, node: Filter): Type {
  checkExpression(scope, node.object);
  scope.blocks.push(node);
  checkExpression(scope, node.test);
  scope.blocks.pop();
  return xmlList(scope);
}

/** Whether an expression is the `*` of `value as *`. */
export function isAnyType(node: Expression): boolean {
  return node.kind === "Query" && node.name === "*" && !node.object && !node.qualifier && !node.isAttribute;
}
