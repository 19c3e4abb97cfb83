import { storedType } from "../check/expressions.ts";
import type { Variable } from "../model/symbols.ts";
import { alwaysHasType, isUntyped, type Type } from "../model/types.ts";
import { isNeverReassigned } from "../plan/locals.ts";
import type { ForIn } from "../syntax/ast.ts";
import { withoutParentheses } from "../syntax/tree.ts";
import type { Context } from "./Context.ts";
import { rewriteExpression } from "./expressions.ts";
import { isPlace, rewritePlace } from "./places.ts";
import { applyWrapping, CONDITIONAL, callOf, suffix, type Wrapping } from "./precedence.ts";
import { conversionArgument } from "./types.ts";
import { declarationOf, isDeclaredElsewhere } from "./variables.ts";

/** Rewrites the head of `for each (… in …)` or `for (… in …)` as that of a `for…of`. */
export function rewriteForIn(context: Context, node: ForIn): void {
  const { editor } = context;
  const { target, collection, keyword } = node;
  if (node.each) editor.replace(node.start, node.open, "for ");
  editor.substitute(keyword, "of");
  const type = target.kind === "Variables" ? target.declarators[0].declares.type : storedType(target);
  if (target.kind === "Variables") {
    const [declarator] = target.declarators;
    const variable = declarator.declares as Variable;
    const word = isNeverReassigned(variable, declarationOf(declarator)) ? "const " : "let ";
    editor.close(target.start, target.end, (isDeclaredElsewhere(variable) ? "" : word) + variable.outputName);
  } else if (isPlace(target)) {
    rewritePlace(context, target, "write");
  }
  applyWrapping(context, collection, rewriteExpression(context, collection), iteration(context, node, type));
}

function iteration(context: Context, { each, collection }: ForIn, variable: Type): Wrapping | undefined {
  const { type } = collection;
  const element = each && type.kind === "Vector" ? type.element : undefined;
  // The loop's variable has no annotation, so it is what TypeScript takes the elements to be.
  if (element && (alwaysHasType(element, variable) || (isUntyped(element) && isUntyped(variable)))) {
    const isNeverNull = withoutParentheses(collection).kind.endsWith("Literal") || collection.kind === "New";
    const isLiteralCast = collection.kind === "Call" && collection.callee.kind === "VectorType";
    return isNeverNull || isLiteralCast ? undefined : suffix(" ?? []", CONDITIONAL);
  }
  const isList = type.kind === "Vector" || (type.kind === "Array" && !context.facts.namesArrayEntries);
  if (!each || !isList)
    return callOf(context.helper(each ? "valuesOf" : "keysOf"), conversionArgument(context, variable));
  return callOf(
    context.helper("elementsOf"),
    variable.kind === "instance" ? "" : conversionArgument(context, variable),
  );
}
