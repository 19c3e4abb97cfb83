import type { SourceClass } from "../model/declare-class.ts";
import { groupingBlock, type Module } from "../model/Module.ts";
import { className } from "../plan/names.ts";
import type { Statement } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { rewriteBaseInCycle, rewriteClass } from "./definitions/classes.ts";
import { describeClass } from "./definitions/descriptions.ts";
import { linkClass } from "./definitions/embeds.ts";
import { rewriteImportLines } from "./imports/import-lines.ts";
import { rewriteStatement } from "./statements/statements.ts";
import { hoistedDeclarations } from "./statements/variables.ts";

/** Rewrites all of a file that can be done before every file's imports are known. */
export function rewriteModule(context: Context): void {
  const { module, editor, findings } = context;
  for (const statement of module.topLevel) {
    if (statement.kind !== "Import" && statement.kind !== "Class") rewriteStatement(context, statement);
  }
  for (const statement of module.syntax.body) {
    const block = groupingBlock(statement);
    if (block === statement) editor.removeStatement({ start: block.start, end: block.start + 1 });
    if (block) editor.removeStatement({ start: block.end - 1, end: block.end });
  }
  for (const info of module.classes.values()) rewriteClass(context, info as SourceClass);
  for (const info of module.classes.values()) context.links.push(...linkClass(context, info as SourceClass));
  putOffFileCode(context);
  context.declarations.push(...hoistedDeclarations(context, findings.script));
  for (const linked of findings.linked) context.imports.effects.add(linked);
  // The codec is large, so only a program that names its methods gets it.
  if (/\b(read|write)Object\b/.test(module.text)) context.imports.effects.add("molehill/amf");
}

/** Each run of statements stays on its lines, as a function that is called when the file is first used. */
function putOffFileCode(context: Context): void {
  const { editor, module, statics } = context;
  let run: Statement[] = [];
  for (const statement of [...module.topLevel, undefined]) {
    if (statement && statics.statements.has(statement)) {
      run.push(statement);
    } else if (run.length > 0) {
      const span = { start: run[0].start, end: (run.at(-1) as Statement).end };
      editor.wrap(span, `${context.helper("afterStatics")}(() => { `, " });");
      run = [];
    }
  }
}

/** Writes the imports, and what follows the last line. `cycle` is the files that this one imports and is imported by. */
export function finishModule(context: Context, cycle: ReadonlySet<Module>): void {
  const { module, editor, findings, imports, plan } = context;
  const classes = [...module.classes.values()] as SourceClass[];
  const last = classes.map((info) => describeClass(context, info, rewriteBaseInCycle(context, info, cycle)));
  last.push(...context.links);
  for (const info of findings.namedClasses) {
    last.push(`${context.helper("nameClass")}(${imports.useClass(info, "value")}, "${info.qualifiedName}");`);
  }
  if (context.statics.isDeferred) {
    const variables = [...module.exports.values()].filter((exported) => exported.kind === "variable");
    const owners = [
      ...classes.filter(({ isInterface }) => !isInterface).map(className),
      ...variables.filter((one) => one.role === "function" || plan.isBoxed(one)).map((one) => context.nameOf(one)),
    ];
    last.push(`${context.helper("deferStatics")}(${owners.join(", ")});`);
  }
  rewriteImportLines(context);
  editor.finish(last);
}
