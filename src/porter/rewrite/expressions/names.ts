// The text for a definition, and for the object that a bare name belongs to.

import type { Finding } from "../../check/Findings.ts";
import { type Binding, isMember, type Member, qualify, type Variable } from "../../model/symbols.ts";
import { ANY } from "../../model/types.ts";
import { className } from "../../plan/names.ts";
import type { FunctionDeclaration, FunctionExpression } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import { conversionFor } from "../types/conversions.ts";
import { classValue } from "../types/types.ts";

export function lackingValue(context: Context, name: string): string {
  return `${context.helper("lacking")}(${JSON.stringify(name)})`;
}

export function variableText(context: Context, variable: Variable): string {
  if (variable.role === "lacking") return lackingValue(context, qualify(variable.packageName, variable.name));
  return context.nameOf(variable) + (context.plan.isBoxed(variable) ? ".value" : "");
}

/** The local that stands for a field until `super()` has been called. */
export function localFor(context: Context, { name }: Member): string {
  return context.spareName(`${name}Early`);
}

/** A static is reached through the class that declares it: a store through a subclass would make a second one. */
export function homeOf(
  context: Context,
  { owner, name, isStatic }: Member,
  { within }: Pick<Finding, "within">,
): string {
  // From Flash Player 11.3 on, Number has all that Math has.
  if (isStatic && owner.isBuiltIn("Number") && name in Math) return "Math";
  if (isStatic) return owner.isBuiltIn("Array") ? context.helper("SortOption") : classValue(context, owner);
  return within ? context.subjectName(within) : context.self();
}

/** Text that reads a definition which is in scope. */
export function bindingText(context: Context, binding: Binding, finding: Pick<Finding, "within"> = {}): string {
  if (!isMember(binding))
    return binding.kind === "class" ? classValue(context, binding) : variableText(context, binding);
  const home = homeOf(context, binding, finding);
  const text = `${home}.${context.memberName(binding)}`;
  return binding.kind === "method" ? `${context.helper("bind")}(${home}, ${text})` : text;
}

/** The objects that may have a bare name, innermost first. */
export function scopesOf(context: Context, finding: Finding): string[] {
  const { subjects = [], declared } = finding.lookup ?? {};
  const { owner, isStatic } = context.routine;
  const scopes = subjects.map((subject) => context.subjectName(subject));
  if (declared) scopes.push(declaredScope(context, declared, finding));
  else if (owner) scopes.push(...(isStatic ? [] : [context.self()]), className(owner));
  return scopes;
}

/** The object that has a bare name, when only running can tell. `key` is the name as the helpers take it. */
export function scopeText(context: Context, key: string, finding: Finding): string {
  const needsNone = finding.lookup?.mayBeAbsent || finding.access === "write" || finding.access === "delete";
  return `${context.helper(needsNone ? "scopeFor" : "scopeOf")}(${[key, ...scopesOf(context, finding)].join(", ")})`;
}

function declaredScope(context: Context, binding: Binding, finding: Finding): string {
  const text = bindingText(context, binding, finding);
  const parts = [JSON.stringify(context.runTimeName(binding.name)), `() => ${text}`];
  const accepts = isMember(binding) ? binding.accepts : binding.type;
  if (finding.access === "write" && accepts) {
    const value = context.spareName("value");
    const { before = "", after = "" } = conversionFor(context, ANY, { to: accepts, by: "program" }) ?? {};
    parts.push(`(${value}) => { ${text} = ${before}${value}${after}; }`);
  }
  return `${context.helper("declared")}(${parts.join(", ")})`;
}

/** `this` means the global object wherever it is no instance, and the class in a static initialiser. */
export function thisText(context: Context): string {
  const { usesOwnThis, owner, isStatic } = context.routine;
  if (usesOwnThis) return `(this ?? ${context.helper("globalObject")})`;
  if (!owner) return context.helper("globalObject");
  return isStatic ? `(${className(owner)} as ${context.helperType("Untyped")})` : "this";
}

/** `arguments.callee`, which a module does not have, is written as the function's own name. */
export function calleeText(context: Context): string {
  const { routine, findings } = context;
  const node = routine.node as FunctionDeclaration | FunctionExpression;
  const member = node.kind === "FunctionDeclaration" ? routine.owner?.contents.declaredBy.get(node) : undefined;
  if (member && node.kind === "FunctionDeclaration" && node.accessor) {
    const home = classValue(context, member.owner) + (member.isStatic ? "" : ".prototype");
    const name = JSON.stringify(context.memberName(member));
    return `${context.helper("bindAccessor")}(${homeOf(context, member, {})}, ${home}, ${name}, "${node.accessor}")`;
  }
  const declared = member ?? findings.variables.get(node);
  if (declared) return bindingText(context, declared);
  context.selfReferring.add(routine);
  return context.spareName("callee");
}
