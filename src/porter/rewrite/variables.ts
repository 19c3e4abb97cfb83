import type { Declaration, Routine, Variable } from "../model/symbols.ts";
import { isNeverReassigned } from "../plan/locals.ts";
import type { Declarator, Variables } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { rewriteExpression } from "./expressions.ts";
import { defaultValue, rewriteTypedName, typeText } from "./types.ts";

/** Whether the variable is declared elsewhere, so that a `var` of it only assigns. */
export const isDeclaredElsewhere = (variable: Variable): boolean =>
  variable.hoisted === true || variable.role !== "local";

export function declarationOf(declarator: Declarator): Declaration {
  return declarator.declaration as Declaration;
}

/** The `let` for each of a routine's variables that must be visible in all of it. */
export function hoistedDeclarations(context: Context, routine: Routine): string[] {
  return [...routine.variables.values()]
    .filter(({ hoisted }) => hoisted)
    .map(({ outputName, type }) => `let ${outputName}: ${typeText(context, type)} = ${defaultValue(type)};`);
}

/** Gives false if nothing is left of the statement. */
export function rewriteVariables(context: Context, node: Variables): boolean {
  const { editor, module } = context;
  const { declarators } = node;
  for (const { value } of declarators) if (value) rewriteExpression(context, value);
  const first = declarators[0].declares as Variable;
  if (isDeclaredElsewhere(first)) return rewriteAsAssignments(context, node);

  const isConstant = declarators.every(
    (declarator) => declarator.value && isNeverReassigned(declarator.declares as Variable, declarationOf(declarator)),
  );
  const exported = module.exports.get(first.name) === first ? "export " : "";
  editor.replace(node.start, node.keyword.end, exported + (isConstant ? "const" : "let"));
  for (const declarator of declarators) {
    const { outputName, type } = declarator.declares;
    const initial = declarator.value || type.kind === "any" ? "" : ` = ${defaultValue(type)}`;
    rewriteTypedName(context, declarator, `${outputName}: ${typeText(context, type)}${initial}`);
  }
  return true;
}

function rewriteAsAssignments(context: Context, node: Variables): boolean {
  const { editor } = context;
  const assigning = node.declarators.filter(({ value }) => value);
  const { end } = node.declarators.at(-1) as Declarator;
  if (assigning.length === 0) {
    // The body of an `if` cannot just vanish.
    if (declarationOf(node.declarators[0]).reach) editor.removeStatement(node);
    else editor.replace(node.start, node.end, "{}");
    return false;
  }
  let previousEnd = node.start;
  for (const declarator of assigning) {
    editor.replace(previousEnd, declarator.start, previousEnd === node.start ? "" : ", ");
    rewriteTypedName(context, declarator, declarator.declares.outputName);
    previousEnd = declarator.end;
  }
  editor.replace(previousEnd, end, "");
  return true;
}
