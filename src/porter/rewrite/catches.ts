import type { Variable } from "../model/symbols.ts";
import type { Catch, Try } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { classValue, typeText } from "./types.ts";

/** JavaScript has one `catch`, for everything. Clauses that are chosen by type become the branches of an `if` in it. */
export function rewriteCatches(context: Context, { catches }: Try): void {
  const { editor, module } = context;
  if (catches.length === 0) return;
  const untyped = (): string => context.helperType("Untyped");
  const [first] = catches;
  if (catches.length === 1 && catchesAll(context, first)) {
    const { outputName, references } = first.parameter.declares as Variable;
    const head = references.length > 0 ? `catch (${outputName}: ${untyped()}) ` : "catch ";
    editor.replace(first.start, first.body.start, head);
    return;
  }

  const thrown = context.spareName("thrown");
  for (const clause of catches) {
    const { outputName, type, references } = clause.parameter.declares as Variable;
    const info = catchesAll(context, clause) ? undefined : module.program.library.classOf(type);
    const test = info ? `if (${context.helper("isType")}(${thrown}, ${classValue(context, info)})) ` : "";
    editor.replace(
      clause.start,
      clause.body.start,
      (clause === first ? `catch (${thrown}: ${untyped()}) { ` : "else ") + test,
    );
    const word = references.some(({ writes }) => writes) ? "let" : "const";
    if (references.length > 0) {
      editor.after({ end: clause.body.start + 1 }, ` ${word} ${outputName}: ${typeText(context, type)} = ${thrown};`);
    }
    if (!info) {
      const last = catches.at(-1) as Catch;
      if (clause !== last) editor.overwrite({ start: clause.end, end: last.end }, "");
      editor.after(last, " }");
      return;
    }
  }
  editor.after(catches.at(-1) as Catch, ` else throw ${thrown}; }`);
}

function catchesAll({ facts }: Context, { parameter }: Catch): boolean {
  const { type } = parameter.declares;
  const takesAnyError = type.kind === "Object" || (type.kind === "instance" && type.of.isBuiltIn("Error"));
  return type.kind === "any" || (takesAnyError && !facts.throwsAnything);
}
