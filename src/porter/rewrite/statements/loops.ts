import { storedType } from "../../check/expressions.ts";
import { alwaysHasType, isSameType, isUntyped, type Type } from "../../model/types.ts";
import type { ForIn, Place } from "../../syntax/ast.ts";
import { withoutParentheses } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { rewriteExpression } from "../expressions/expressions.ts";
import { variableText } from "../expressions/names.ts";
import { rewritePlace } from "../expressions/places.ts";
import { applyWrapping, CONDITIONAL, callOf, suffix, type Wrapping } from "../expressions/precedence.ts";
import { conversionArgument } from "../types/conversions.ts";
import { typeText } from "../types/types.ts";
import { declarationWord, isDeclaredElsewhere } from "./variables.ts";

/** Rewrites the head of `for each (… in …)` or `for (… in …)` as that of a `for…of`. */
export function rewriteForIn(context: Context, node: ForIn): void {
  const { editor, findings } = context;
  const { target, collection, keyword } = node;
  if (node.each) editor.replace(node.start, node.open, "for ");
  // A target that ends in a type, as in `var key:*in table`, ends in a name once that is gone.
  editor.substitute(keyword, keyword.start === target.end ? " of" : "of");
  let type: Type;
  if (target.kind === "Variables") {
    const variable = findings.variableOf(target.declarators[0]);
    const word = isDeclaredElsewhere(context, target) ? "" : `${declarationWord(context, target.declarators)} `;
    editor.close(target.start, target.end, word + variableText(context, variable));
    type = variable.type;
  } else {
    rewriteTarget(context, withoutParentheses(target) as Place);
    type = storedType(findings, target);
  }
  applyWrapping(context, collection, rewriteExpression(context, collection), iteration(context, node, type));
}

/** A place that takes a call to store to is stood in for by a setter. */
function rewriteTarget(context: Context, target: Place): void {
  const { form } = rewritePlace(context, target, "write");
  if (!form) return;
  const value = context.spareName("value");
  const start = `${context.helper("declared")}("next", () => null, (${value}) => `;
  context.editor.wrap(target, start, `${value}${form.close}).next`);
}

function iteration(context: Context, { each, collection }: ForIn, variable: Type): Wrapping | undefined {
  const type = context.typeOf(collection);
  const element = each && type.kind === "Vector" ? type.element : undefined;
  // The loop's variable has no annotation, so it is what TypeScript takes the elements to be.
  if (element && (alwaysHasType(element, variable) || (isUntyped(element) && isUntyped(variable)))) {
    const isNeverNull = withoutParentheses(collection).kind.endsWith("Literal") || collection.kind === "New";
    const isLiteralCast = collection.kind === "Call" && collection.callee.kind === "VectorType";
    const orNone = isNeverNull || isLiteralCast ? "" : " ?? []";
    if (element.kind === "instance" && !isSameType(element, variable)) {
      return suffix(` as ${typeText(context, variable)}[]${orNone}`, CONDITIONAL);
    }
    return orNone ? suffix(orNone, CONDITIONAL) : undefined;
  }
  return callOf(context.helper(each ? "valuesOf" : "keysOf"), conversionArgument(context, variable));
}
