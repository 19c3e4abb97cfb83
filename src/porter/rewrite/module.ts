import type { SourceClass } from "../model/declare-class.ts";
import type { Context } from "./Context.ts";
import { registration, rewriteClass } from "./classes.ts";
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
  context.declarations.push(...hoistedDeclarations(context, module.script));

  const flashClasses = [...facts.libraryClasses].filter((info) => info.receiver === "flash" && !info.isInterface);
  const isRoot = module.source === module.program.project.entry;
  if (isRoot && facts.reflects && flashClasses.length > 0)
    context.declarations.push(registration(context, flashClasses));
}
