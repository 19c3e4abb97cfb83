import type { SourceClass } from "../model/declare-class.ts";
import { mayNeedEmbeds } from "../plan/embeds.ts";
import { waitingStatements } from "../plan/file-code.ts";
import { flashClasses } from "../plan/untyped-stores.ts";
import type { Span } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";
import { fieldDeclaration, registration, rewriteClass } from "./classes.ts";
import { rewriteStatement } from "./statements.ts";
import { hoistedDeclarations } from "./variables.ts";

/** Rewrites all of a file but its imports, which can be written only when every file's are known. */
export function rewriteModule(context: Context): void {
  const { module, facts } = context;
  for (const statement of module.topLevel) {
    if (statement.kind !== "Import" && statement.kind !== "Class") rewriteStatement(context, statement);
  }
  for (const statement of module.body) {
    const block = module.groupingBlock(statement);
    if (block === statement) context.editor.removeStatement({ start: block.start, end: block.start + 1 });
    if (block) context.editor.removeStatement({ start: block.end - 1, end: block.end });
  }
  for (const info of module.classes.values()) rewriteClass(context, info as SourceClass);
  putOffFileCode(context);
  context.declarations.push(...hoistedDeclarations(context, module.script));

  if (module.source !== module.program.project.entry) return;
  const used = flashClasses(module.program);
  if (facts.reflects && used.length > 0) context.declarations.push(registration(context, used));
  context.declarations.push(...used.flatMap((info) => fieldDeclaration(context, info)));
}

/** Each statement stays on its line, as a function that is called after the file's last class. */
function putOffFileCode(context: Context): void {
  const { editor, module } = context;
  const statements = waitingStatements(module);
  const waitFor = (...code: Span[]): string =>
    code.some((span) => mayNeedEmbeds(module, span))
      ? `await ${context.imports.use({ from: "molehill", name: "embedsLoaded" }, "value")}(); `
      : "";
  for (const statement of module.topLevel) {
    if (statement.kind !== "Class" && !statements.includes(statement)) editor.before(statement, waitFor(statement));
  }
  const lastClass = module.topLevel.findLast(({ kind }) => kind === "Class");
  if (!lastClass || statements.length === 0) return;
  const steps = context.spareName("setUpSteps");
  context.declarations.push(`const ${steps}: (() => void)[] = [];`);
  for (const statement of statements) editor.wrap(statement, `${steps}.push(() => { `, " });");
  editor.after(lastClass, ` ${waitFor(...statements)}for (const step of ${steps}) step();`);
}
