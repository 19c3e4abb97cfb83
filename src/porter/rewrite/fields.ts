import type { SourceClass } from "../model/declare-class.ts";
import type { Member } from "../model/symbols.ts";
import { instanceFields, Reach, throughThis } from "../plan/reach.ts";
import type { Declarator, Variables } from "../syntax/ast.ts";
import { someExpression } from "../syntax/tree.ts";
import type { Context } from "./Context.ts";
import { rewriteExpression } from "./expressions.ts";
import { modifiers } from "./methods.ts";
import { terminate } from "./statements.ts";
import { defaultValue, typeText } from "./types.ts";

type Field = Member & Required<Pick<Member, "field">>;

export function rewriteFields(context: Context, info: SourceClass): void {
  const neededEarly = findFieldsNeededEarly(context, info);
  const moves: [Field, string][] = [];
  for (const statement of info.node.block.body) {
    if (statement.kind !== "Variables") continue;
    let start = statement.start;
    for (const declarator of statement.declarators) {
      const field = declarator.declares as Field;
      const separator = start === statement.start ? "" : "; ";
      const head = rewriteField(context, field, statement, declarator);
      const user = neededEarly.get(field);
      if (user) {
        moves.push([user, `${head}${declarator.value ? context.editor.current(declarator.value) : ""}; `]);
        context.editor.overwrite({ start, end: declarator.end }, `${separator}/* ${field.name} is declared above. */`);
      } else {
        context.editor.replace(start, declarator.value?.start ?? declarator.end, separator + head);
      }
      start = declarator.end;
    }
    terminate(context, statement);
  }
  for (const [user, text] of moves) context.editor.before(user.field.statement, text);
}

/** Rewrites a field's value if it has one, and gives the text that goes before it; otherwise the whole declaration. */
function rewriteField(context: Context, field: Field, statement: Variables, { value }: Declarator): string {
  const { type, owner, outputName } = field;
  const isSetByMethod = !value && context.plan.construction.get(owner) === "staged";
  const readonly = statement.keyword.name === "const" && !isSetByMethod ? "readonly " : "";
  const head = `${modifiers(field, statement)}${readonly}${outputName}: ${typeText(context, type)}`;
  if (!value) {
    const embedded = context.embeds.use(context, statement, !field.isStatic);
    // A font is often embedded on a String, of which nothing is ever read.
    if (embedded) return `${head} = ${embedded}${type.kind === "String" ? ".name" : ""}`;
    return type.kind === "any" ? head : `${head} = ${defaultValue(type)}`;
  }
  context.within(field.routines[0], () => rewriteExpression(context, value));
  if (context.plan.deferredFields.has(field)) {
    const [open, close] = context.editor.current(value).startsWith("{") ? ["(", ")"] : ["", ""];
    const meanwhile = defaultValue(type) === "null" ? "" : `, ${defaultValue(type)}`;
    context.editor.wrap(value, `${context.helper("later")}(() => ${open}`, `${close}${meanwhile})`);
  }
  return `${head} = `;
}

/**
 * In ActionScript every field has its default or its constant before any initialiser runs. Finds the fields that an
 * earlier initialiser uses, each with the first such.
 */
function findFieldsNeededEarly({ module }: Context, info: SourceClass): Map<Field, Field> {
  const neededEarly = new Map<Field, Field>();
  const reach = new Reach(info, throughThis);
  for (const user of instanceFields(info) as Field[]) {
    const { declarator } = user.field;
    if (declarator.value?.kind === "FunctionExpression") continue;
    for (const target of reach.from(user.routines)) {
      const used = target as Field;
      if (target.kind !== "field" || target.owner !== info || target.isStatic || neededEarly.has(used)) continue;
      const { start, value } = used.field.declarator;
      if (start <= declarator.start) continue;
      const isConstant =
        !value ||
        !someExpression(value, ({ kind }) => !/^(Number|String|Keyword|Unary|Binary|Parenthesized)$/.test(kind));
      if (isConstant && !module.text.slice(start, used.field.declarator.end).includes("\n"))
        neededEarly.set(used, user);
      else
        module.report(declarator, `${user.name} uses ${used.name} before that is set up. Declare ${used.name} first.`);
    }
  }
  return neededEarly;
}
