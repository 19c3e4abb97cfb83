import type { Findings } from "../check/Findings.ts";
import { isMember, type Member, type Variable } from "../model/symbols.ts";
import { isInstanceOf, type Type } from "../model/types.ts";
import type { Declarator, Expression, Statement } from "../syntax/ast.ts";
import { isCode, someExpression } from "../syntax/tree.ts";

/** What a file puts off until one of its definitions is first used. */
export interface Statics {
  /** The initialisers of statics, and of a package's variables. */
  values: Set<Declarator>;
  /** The statements outside its classes. */
  statements: Set<Statement>;
  /** Whether there is anything, a class's own statements included. */
  isDeferred: boolean;
}

/** Whether a value of the type is data and no more: a Date reads the clock, and a dispatcher belongs to a movie. */
function isPlainData(type: Type): boolean {
  if (type.kind === "Vector") return type.element.kind !== "instance" && isPlainData(type.element);
  if (type.kind !== "instance") return true;
  return !type.of.module && !isInstanceOf(type, "Date") && !isInstanceOf(type, "EventDispatcher");
}

/** Whether a value is the same, and has no effect, whenever it is worked out. It may read the constants in `ready`. */
function isTimeless(findings: Findings, value: Expression, ready: Set<Member | Variable>): boolean {
  return !someExpression(value, (node) => {
    const finding = findings.expressions.get(node);
    if (!finding) return false;
    const { binding, lookup, type, access, conversion, named } = finding;
    if (lookup || !isPlainData(conversion?.to ?? type) || (named && !isPlainData(named))) return true;
    switch (node.kind) {
      case "Call":
      case "New":
        return !findings.typeNamedBy(node.callee) || !isPlainData(type);
      case "VectorLiteral":
        return !isPlainData(type);
      case "Name":
      case "Member":
        if (binding?.kind === "class")
          return !!binding.module && (access !== "object" || binding.module !== findings.module);
        if (isMember(binding) && !binding.owner.module) return !binding.isStatic || !binding.isConstant;
        return !binding || !(ready.has(binding) || (binding.kind === "variable" && binding.role === "library"));
      default:
        return /^(This|Index|Query|Filter|Assignment|Update|XmlLiteral)$/.test(node.kind) && type.kind !== "String";
    }
  });
}

/**
 * Flash runs a file's static initialisers, and then its other code, when one of its definitions is first used; a
 * module runs them when it loads. Each is put off unless nothing could tell.
 */
export function planStatics(findings: Findings): Statics {
  const { module } = findings;
  const plan: Statics = { values: new Set(), statements: new Set(), isDeferred: false };
  const ready = new Set<Member | Variable>();
  const isReady = (declarator: Declarator, declared: Member | Variable): boolean => {
    if (declarator.value && !isTimeless(findings, declarator.value, ready)) return false;
    if (declared.isConstant && declarator.value && /^(u?int|Number|String|Boolean)$/.test(declared.type.kind))
      ready.add(declared);
    return true;
  };

  for (const info of module.classes.values()) {
    for (const statement of info.node?.block.body ?? []) {
      plan.isDeferred ||= isCode(statement);
      for (const declarator of statement.kind === "Variables" ? statement.declarators : []) {
        const member = info.contents.declaredBy.get(declarator) as Member;
        if (member.isStatic && !isReady(declarator, member)) plan.values.add(declarator);
      }
    }
    // The file's own code may stand above the class.
    ready.clear();
  }
  for (const statement of module.topLevel) {
    if (isCode(statement)) plan.statements.add(statement);
    if (statement.kind !== "Variables") continue;
    for (const declarator of statement.declarators) {
      const variable = findings.variableOf(declarator);
      const isOnce = findings.usageOf(variable).declarations.length === 1;
      const isInTime = isOnce && plan.statements.size === 0 && isReady(declarator, variable);
      if (isInTime || !declarator.value) continue;
      if (variable.node === declarator && variable.home) plan.values.add(declarator);
      else plan.statements.add(statement);
    }
    ready.clear();
  }
  plan.isDeferred ||= plan.values.size + plan.statements.size > 0;
  return plan;
}
