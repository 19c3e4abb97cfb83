import type { Declaration } from "../../check/Findings.ts";
import type { Routine } from "../../check/Routine.ts";
import { isNeverReassigned } from "../../plan/locals.ts";
import type { Declarator, NamespaceDefinition, Variables } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import { embeddedClass } from "../definitions/embeds.ts";
import { putOff } from "../definitions/fields.ts";
import { rewriteAssignment } from "../expressions/assignments.ts";
import { rewriteExpression } from "../expressions/expressions.ts";
import { variableText } from "../expressions/names.ts";
import { declaredType, defaultValue, rewriteTypedName, typeText } from "../types/types.ts";

/** Whether a statement's variables are declared elsewhere, so that it only assigns. */
export function isDeclaredElsewhere({ findings, hoisted }: Context, { declarators: [first] }: Variables): boolean {
  const variable = findings.variableOf(first);
  return hoisted.has(variable) || variable.role !== "local" || (variable.home !== undefined && variable.node !== first);
}

export function declarationWord({ findings }: Context, declarators: Declarator[]): "const" | "let" {
  const isConstant = (declarator: Declarator): boolean => {
    const declaration = findings.declarations.get(declarator) as Declaration;
    const usage = findings.usageOf(findings.variableOf(declarator));
    return (declarator.value !== null || declaration.isLoopVariable) && isNeverReassigned(usage, declaration);
  };
  return declarators.every(isConstant) ? "const" : "let";
}

/** The declaration of each of a routine's variables that must be visible in all of it. */
export function hoistedDeclarations(context: Context, { variables }: Routine): string[] {
  return [...variables.values()].flatMap((variable) => {
    const { role, type } = variable;
    if (role !== "arguments" && !context.hoisted.has(variable)) return [];
    const value = role === "arguments" ? "Array.from(arguments)" : defaultValue(type);
    return `let ${context.nameOf(variable)}: ${typeText(context, type)} = ${value};`;
  });
}

/** Gives false if nothing is left of the statement. */
export function rewriteVariables(context: Context, node: Variables): boolean {
  const { editor, findings, plan } = context;
  const { declarators } = node;
  if (isDeclaredElsewhere(context, node)) return rewriteAsAssignments(context, node);

  const isExported = findings.variableOf(declarators[0]).home !== undefined;
  editor.replace(node.start, node.keyword.end, isExported ? "export const" : declarationWord(context, declarators));
  for (const declarator of declarators) {
    const { value } = declarator;
    const variable = findings.variableOf(declarator);
    const { type } = variable;
    if (value) rewriteExpression(context, value);
    putOff(context, declarator, type);
    const initial = value
      ? ""
      : (embeddedClass(context, node, `_${variable.name}`, context.routine !== findings.script) ?? defaultValue(type));
    if (plan.isBoxed(variable)) {
      if (value) editor.wrap(value, "{ value: ", " }");
      const rest = value ? "" : ` = { value: ${initial} }`;
      rewriteTypedName(
        context,
        declarator,
        `${context.nameOf(variable)}: { value: ${typeText(context, type)} }${rest}`,
      );
    } else {
      const rest = value || (initial === "undefined" && !isExported) ? "" : ` = ${initial}`;
      rewriteTypedName(context, declarator, `${context.nameOf(variable)}: ${declaredType(context, variable)}${rest}`);
    }
  }
  return true;
}

function rewriteAsAssignments(context: Context, node: Variables): boolean {
  const { editor, findings } = context;
  const assigning = node.declarators.filter(({ value }) => value);
  const { end } = node.declarators.at(-1) as Declarator;
  if (assigning.length === 0) {
    // The body of an `if` cannot just vanish, nor the semicolon of a `for`.
    const { reach } = findings.declarations.get(node.declarators[0]) as Declaration;
    if (reach) editor.removeStatement(node);
    else editor.replace(node.start, node.end, "{}");
    return false;
  }
  let previousEnd = node.start;
  for (const declarator of assigning) {
    editor.replace(previousEnd, declarator.start, previousEnd === node.start ? "" : ", ");
    const assignment = findings.assignments.get(declarator);
    if (assignment) {
      rewriteAssignment(context, assignment);
    } else if (declarator.value) {
      rewriteExpression(context, declarator.value);
      rewriteTypedName(context, declarator, variableText(context, findings.variableOf(declarator)));
    }
    previousEnd = declarator.end;
  }
  editor.replace(previousEnd, end, "");
  return true;
}

/** A namespace is a constant. `head` is all that stands before its value. */
export function rewriteNamespace(
  context: Context,
  node: NamespaceDefinition,
  head: string,
  uri: string | undefined,
): void {
  // The line breaks are kept, but a URL must not become a comment.
  context.editor.overwrite(node, `${head} = new ${context.helper("Namespace")}(${JSON.stringify(uri)});`);
}
