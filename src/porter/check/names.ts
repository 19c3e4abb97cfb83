// What a name with no object before it means.
import { STATIC_METHODS } from "../../as3/methods.ts";
import { doubt, explainName, lacks, undeclaredName } from "../model/advice.ts";
import type { Sight } from "../model/ClassInfo.ts";
import { constantOf } from "../model/constants.ts";
import { namespaceAt, VISIBILITIES } from "../model/namespaces.ts";
import { findDefinition } from "../model/resolve.ts";
import { type Binding, isMember, type Member, newVariable } from "../model/symbols.ts";
import { ANY, ARRAY, isUntyped, isXml, type Type } from "../model/types.ts";
import type { Expression, Name, Path, Span } from "../syntax/ast.ts";
import { checkExpression } from "./expressions.ts";
import type { Access, Finding, Subject } from "./Findings.ts";
import { checkWritable, openForXml } from "./members.ts";
import type { Scope } from "./Scope.ts";

interface Meaning {
  binding?: Binding;
  within?: Subject;
  /** The objects that may have the name, and would then come first. */
  subjects: Subject[];
}

/** The member that a bare name means, if a subject is known to have one. */
function memberOf(scope: Scope, subject: Subject, name: string, access: Access, sees: Sight): Member | undefined {
  const { library } = scope.program;
  const type =
    subject.kind === "With" ? scope.findings.typeOf(subject.subject) : library.classNamed("XML").instanceType;
  const isReached = "of" in type && (access === "call" || !isXml(type));
  const isPlain = isReached && (type.kind === "static" || type.of.receiver !== "built-in" || isXml(type));
  return isPlain ? type.of.findMember(name, type.kind === "static", sees, access === "write") : undefined;
}

function mayHaveMore({ findings }: Scope, subject: Subject): boolean {
  const type = subject.kind === "With" ? findings.typeOf(subject.subject) : ANY;
  return type.kind === "instance" ? type.of.isDynamic || type.of.receiver === "built-in" : type.kind !== "static";
}

function findMeaning(scope: Scope, node: Name, access: Access, sees: Sight = scope.sees): Meaning {
  const { name, qualifier } = node;
  const subjects: Subject[] = [];
  for (let level: Scope | undefined = scope; level; level = level.outer) {
    const isLocal = !qualifier && level.routine !== scope.findings.script;
    for (const block of level.blocks.toReversed()) {
      if (block.kind === "variable") {
        const isHidden = block.role === "function" && level.routine.variables.has(name);
        if (block.name === name && !qualifier && !isHidden) return { binding: block, subjects };
        continue;
      }
      const member = memberOf(scope, block, name, access, sees);
      if (member) return { binding: member, within: block, subjects };
      subjects.push(block);
    }
    const variable = isLocal ? (level.routine.variables.get(name) ?? findArguments(level, name)) : undefined;
    // Published programs have `var length:Number = length()`, which can only mean the method that the local hides.
    const cannotBeCalled = variable?.role === "local" && !isUntyped(variable.type) && variable.type.kind !== "Function";
    const hidden =
      (access === "call" || access === "type") && cannotBeCalled ? findOutside(scope, node, access, sees) : undefined;
    if (variable) return { binding: hidden ?? variable, subjects };
  }
  return { binding: findOutside(scope, node, access, sees), subjects };
}

function findOutside(scope: Scope, node: Name, access: Access, sees: Sight): Binding | undefined {
  const { name } = node;
  const { owner, routine, findings, program } = scope;
  const isWritten = access === "write";
  const ofInstance = owner && !routine.isStatic;
  return (
    (ofInstance ? owner.findMember(name, false, sees, isWritten) : undefined) ??
    owner?.findMember(name, true, sees, isWritten) ??
    findings.script.variables.get(name) ??
    findDefinition(scope.module, name, node) ??
    (ofInstance ? program.library.classNamed("Object").findMember(name, false) : undefined)
  );
}

function findArguments(scope: Scope, name: string): (Binding & { kind: "variable" }) | undefined {
  if (name !== "arguments" || !scope.routine.node) return undefined;
  scope.routine.isClassic = true;
  return scope.declare(newVariable("arguments", name, ARRAY));
}

/** What a name means, without counting that as a use of it. */
export function lookUp(scope: Scope, name: string, at: Span): Binding | undefined {
  return findMeaning(scope, { kind: "Name", start: at.start, end: at.end, name, qualifier: null }, "read").binding;
}

export function openNamespace(scope: Scope, path: Path): void {
  const found = path.name.includes(".")
    ? findDefinition(scope.module, path.name, path)
    : lookUp(scope, path.name, path);
  // Compilers let a file open a namespace that it has not imported.
  if (found && found.kind !== "class" && found.uri !== undefined) scope.open.set(found.uri, found);
}

/** The members that `qualifier::name` can mean; none if only running tells which namespace that is. */
export function sightThrough(scope: Scope, qualifier: Name | null): Sight | undefined {
  if (!qualifier) return scope.sees;
  const { name } = qualifier;
  if (VISIBILITIES.includes(name)) return (member) => member.namespace === name && scope.sees(member);
  const found = lookUp(scope, name, qualifier);
  const uri = found?.kind === "class" ? undefined : found?.uri;
  if (uri === undefined) return undefined;
  const namespace = namespaceAt(uri);
  return (member) => member.namespace === namespace;
}

/** Checks a qualifier that the run time needs the value of, and gives it. */
export function runTimeQualifier(scope: Scope, qualifier: Name | null): Name | undefined {
  if (!qualifier || VISIBILITIES.includes(qualifier.name) || qualifier.name === "AS3") return undefined;
  if (qualifier.name !== "*") checkExpression(scope, qualifier);
  return qualifier;
}

/** A package is a namespace too. Alchemy's memory is `ns::gstate`, after `ns = new Namespace("cmodule.physics")`. */
function findThroughNamespace({ module, owner, findings }: Scope, node: Name): Binding | undefined {
  const { name } = node;
  if ([true, false].some((isStatic) => owner?.findMember(name, isStatic, () => true))) return undefined;
  const found = [...findings.madeNamespaces].flatMap((uri) => findDefinition(module, `${uri}.${name}`, node) ?? []);
  return found.length === 1 ? found[0] : undefined;
}

export function checkName(scope: Scope, node: Name, finding: Finding): Type {
  const { access } = finding;
  const sees = sightThrough(scope, node.qualifier);
  const { binding, within, subjects } = findMeaning(scope, node, access, sees ?? (() => false));
  const isQualifiedElement = node.qualifier && !isMember(binding) && (!sees || subjects.length > 0);
  const inPackage = isQualifiedElement && subjects.length === 0 ? findThroughNamespace(scope, node) : undefined;
  if (inPackage) return checkBinding(scope, node, finding, inPackage, false);
  if (!binding || isQualifiedElement) return checkUndeclared(scope, node, finding, subjects);

  // An object is taken not to hide a class or a built-in function.
  const isFixed = binding.kind === "class" || (binding.kind === "variable" && /^(library|lacking)$/.test(binding.role));
  const rivals = isFixed ? [] : subjects.filter((subject) => mayHaveMore(scope, subject));
  finding.within = within;
  const type = checkBinding(scope, node, finding, binding, !within);
  if (rivals.length > 0) {
    const lookup = { namesAsker: false, subjects: rivals, declared: binding, open: openForXml(scope, ANY) };
    Object.assign(finding, { binding: undefined, constant: undefined, lookup });
    return ANY;
  }
  if (isMember(binding) && !checkWritable(scope, node, finding, binding)) lookUpMember(finding);
  return type;
}

/** Has the run time find a member that is known, because it does more than JavaScript would. */
export function lookUpMember(finding: Finding): void {
  const { binding } = finding;
  finding.lookup = { namesAsker: isMember(binding) && binding.namespace !== "public" };
}

function checkUndeclared(scope: Scope, node: Name, finding: Finding, subjects: Subject[]): Type {
  const { module, owner, routine } = scope;
  const qualifier = runTimeQualifier(scope, node.qualifier);
  finding.lookup = { namesAsker: true, subjects, qualifier, open: openForXml(scope, ANY) };
  if (owner && !routine.isStatic) scope.needThis(node);
  if (routine.isStatic && !qualifier && owner?.findMember(node.name, false, () => true)) {
    scope.report(node, doubt(module, `${node.name} belongs to an instance, and this code is static.`));
    return ANY;
  }
  const isExpected = qualifier || node.name === "prototype" || subjects.some((subject) => mayHaveMore(scope, subject));
  const problem = isExpected ? undefined : explainName(module, node.name, node);
  if (problem) scope.report(node, problem);
  else if (!isExpected && !owner?.isIncomplete) scope.report(node, undeclaredName(module, node.name, owner));
  return ANY;
}

/** Records a use of a definition, and gives the type of its value. */
export function checkBinding(
  scope: Scope,
  node: Expression,
  finding: Finding,
  binding: Binding,
  onThis: boolean,
): Type {
  const { access } = finding;
  finding.binding = binding;
  const isInstanceMember = isMember(binding) && !binding.isStatic;
  const usage = binding.kind === "variable" ? scope.findings.usages.get(binding) : undefined;
  if (!usage || usage.routine === scope.findings.script) scope.use(binding, node, onThis && isInstanceMember);
  if (binding.kind === "class") return binding.type;
  if (binding.kind === "variable") {
    if (binding.role === "lacking") scope.report(node, lacks(scope.module, `${binding.packageName}.${binding.name}`));
    usage?.references.push({ start: node.start, end: node.end, routine: scope.routine, writes: access === "write" });
    if (usage && access !== "call") usage.escapes = true;
    return binding.type;
  }
  if (isInstanceMember && onThis && node.kind === "Name") scope.needThis(node);
  if (access !== "write") finding.constant = constantOf(binding);
  // The run time knows how to convert the arguments of the library's methods, and which differ from JavaScript's.
  const isRunTimes = isInstanceMember || Object.hasOwn(STATIC_METHODS, binding.owner.name);
  const isLibraryClosure = binding.kind === "method" && isRunTimes && access !== "call" && !binding.owner.module;
  if (isLibraryClosure && !(node.kind === "Member" && node.object.kind === "Super")) lookUpMember(finding);
  return binding.type;
}

export function checkThis(scope: Scope, at: Span): Type {
  const { routine, owner } = scope;
  if (routine.isNested || (!owner && routine.node)) {
    routine.isClassic = true;
    routine.usesOwnThis = true;
    return ANY;
  }
  if (!owner || routine.isStatic) return ANY;
  scope.needThis(at);
  return owner.instanceType;
}

export function checkSuper(scope: Scope, at: Span): Type {
  const { routine, owner, program } = scope;
  if (routine.isStatic || routine.isNested) scope.report(at, '"super" is supported only directly in a method.');
  scope.needThis(at);
  return (owner?.base ?? program.library.classNamed("Object")).instanceType;
}
