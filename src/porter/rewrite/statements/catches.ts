import type { Catch, Try } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import { conversionArgument } from "../types/conversions.ts";
import { typeText } from "../types/types.ts";

/** JavaScript has one `catch`, for everything. Clauses that are chosen by type become the branches of an `if` in it. */
export function rewriteCatches(context: Context, { catches }: Try): void {
  const { editor, findings } = context;
  const untyped = (): string => context.helperType("Untyped");
  const [first] = catches;
  if (catches.length === 1) {
    const variable = findings.variableOf(first.parameter);
    const name = context.nameOf(variable);
    const isIgnored = variable.type.kind === "any" && findings.usageOf(variable).references.length === 0;
    editor.replace(first.start, first.body.start, isIgnored ? "catch " : `catch (${name}: ${untyped()}) `);
    if (isIgnored) return;
    const test = ` ${context.helper("catchOnly")}(${name}${conversionArgument(context, variable.type)});`;
    editor.after({ end: first.body.start + 1 }, test);
    return;
  }

  const thrown = context.spareName("thrown");
  for (const clause of catches) {
    const variable = findings.variableOf(clause.parameter);
    const { references } = findings.usageOf(variable);
    const test = `if (${context.helper("isCaught")}(${thrown}${conversionArgument(context, variable.type)})) `;
    editor.replace(
      clause.start,
      clause.body.start,
      (clause === first ? `catch (${thrown}: ${untyped()}) { ` : "else ") + test,
    );
    if (references.length === 0) continue;
    const word = references.some(({ writes }) => writes) ? "let" : "const";
    const declaration = ` ${word} ${context.nameOf(variable)}: ${typeText(context, variable.type)} = ${thrown};`;
    editor.after({ end: clause.body.start + 1 }, declaration);
  }
  if (first) editor.after(catches.at(-1) as Catch, ` else throw ${thrown}; }`);
}
