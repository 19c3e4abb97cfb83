import type { Field } from "../../check/reach.ts";
import type { SourceClass } from "../../model/declare-class.ts";
import type { Type } from "../../model/types.ts";
import type { Declarator } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import { rewriteExpression } from "../expressions/expressions.ts";
import { terminate } from "../statements/statements.ts";
import { declaredType, defaultValue } from "../types/types.ts";
import { embeddedClass } from "./embeds.ts";
import { modifiers } from "./methods.ts";

export function rewriteFields(context: Context, info: SourceClass): void {
  const { editor, plan } = context;
  const moves: [Field, string][] = [];
  for (const statement of info.node.block.body) {
    if (statement.kind !== "Variables") continue;
    let start = statement.start;
    for (const declarator of statement.declarators) {
      const field = info.contents.declaredBy.get(declarator) as Field;
      const separator = start === statement.start ? "" : "; ";
      const head = rewriteField(context, field);
      const { value } = declarator;
      const early = plan.constructions.neededEarly.get(field);
      if (early?.hasValue || (early && !value)) {
        moves.push([early.user, `${head}${value ? editor.current(value) : ""}; `]);
        editor.overwrite({ start, end: declarator.end }, `${separator}/* ${field.name} is declared above. */`);
      } else if (early && value) {
        // A class has no statements among its fields, so the store is the value of one that nothing can see.
        const name = context.memberName(field);
        moves.push([early.user, `${head}${defaultValue(field.type)}; `]);
        editor.replace(start, value.start, `${separator}#${name}: unknown = this.${name} = `);
      } else {
        editor.replace(start, value?.start ?? declarator.end, separator + head);
      }
      start = declarator.end;
    }
    terminate(context, statement);
  }
  for (const [user, text] of moves) editor.before(user.field.statement, text);
}

/** Rewrites a field's value if it has one, and gives the text that goes before it; otherwise the whole declaration. */
function rewriteField(context: Context, field: Field): string {
  const { type, isConstant, isStatic } = field;
  const { statement, declarator } = field.field;
  const { value } = declarator;
  const embedded = value
    ? undefined
    : embeddedClass(context, statement, `${field.owner.qualifiedName}_${field.name}`, !isStatic);
  // A constant with no value is given one by the constructor, which may be a method here.
  const isSetLater = context.plan.constructions.neededEarly.get(field)?.hasValue === false;
  const readonly = isConstant && (value || embedded) && !isSetLater ? "readonly " : "";
  const head = `${modifiers(field, statement)}${readonly}${context.memberName(field)}: ${declaredType(context, field)}`;
  // A font is often embedded on a String, of which nothing is ever read.
  if (embedded) return `${head} = ${embedded}${type.kind === "String" ? ".name" : ""}`;
  if (!value) return type.kind === "any" ? head : `${head} = ${defaultValue(type)}`;

  const routine = context.findings.routineOf(declarator);
  context.within(routine, () => rewriteExpression(context, value));
  if (context.aliased.has(routine)) context.editor.wrap(value, `((${context.spareName("self")}) => (`, "))(this)");
  putOff(context, declarator, type);
  return `${head} = `;
}

/** Has a value that is rewritten already wait until its file is first used, if it must. */
export function putOff(context: Context, declarator: Declarator, type: Type): void {
  const { value } = declarator;
  if (!value || !context.statics.values.has(declarator)) return;
  const [open, close] = context.editor.current(value).startsWith("{") ? ["(", ")"] : ["", ""];
  const meanwhile = defaultValue(type) === "null" ? "" : `, ${defaultValue(type)}`;
  // To TypeScript, a function that returns a bare null has no type.
  const returns = /^(null|undefined)$/.test(context.editor.current(value)) ? ": null" : "";
  context.editor.wrap(value, `${context.helper("later")}(()${returns} => ${open}`, `${close}${meanwhile})`);
}
