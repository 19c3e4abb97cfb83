import type { Block, Expression, Span, Statement } from "../syntax/ast.ts";
import { dottedName, innerStatements } from "../syntax/tree.ts";
import type { Context } from "./Context.ts";
import { rewriteCatches } from "./catches.ts";
import { withoutDirectives } from "./Editor.ts";
import { rewriteEffect, rewriteExpression } from "./expressions.ts";
import { rewriteFunctionDeclaration } from "./functions.ts";
import { rewriteForIn } from "./loops.ts";
import { namesFixedBy, whileFixed } from "./narrowing.ts";
import { SEQUENCE } from "./precedence.ts";
import { rewriteVariables } from "./variables.ts";

export function rewriteStatement(context: Context, node: Statement): void {
  const { editor } = context;
  const rewrite = (expression: Expression | null): unknown =>
    expression && rewriteExpression(context, expression, SEQUENCE);
  editor.mark(node);
  context.followsLessThan = false;
  switch (node.kind) {
    case "Import":
    case "UseNamespace":
    case "Namespace":
      editor.removeStatement(node);
      return;
    case "Metadata":
      commentOut(context, node, true);
      return;
    case "FunctionDeclaration":
      rewriteFunctionDeclaration(context, node);
      return;
    case "Variables":
      if (rewriteVariables(context, node)) terminate(context, node);
      return;
    case "ExpressionStatement":
      if (node.expression.kind === "Call" && node.expression.isUnfinished) commentOut(context, node.expression, false);
      else rewriteEffect(context, node.expression);
      terminate(context, node);
      return;
    case "Return":
    case "Throw":
      rewrite(node.value);
      terminate(context, node);
      return;
    case "Jump":
      terminate(context, node);
      return;
    case "With":
      // The body of one that was refused has not been checked.
      if (!("of" in node.subject.type)) return;
      rewriteExpression(context, node.subject);
      rewriteStatement(context, node.body);
      editor.replace(node.start, node.subject.start, `{ const ${context.subjectName(node)} = `);
      editor.close(node.subject.end, node.close, ";");
      editor.after(node, " }");
      return;
    case "ForIn":
      rewriteForIn(context, node);
      rewriteLoopBody(context, node.body);
      return;
    case "For":
      if (node.init?.kind === "Variables") rewriteVariables(context, node.init);
      else if (node.init) rewriteEffect(context, node.init);
      rewrite(node.test);
      if (node.update) rewriteEffect(context, node.update);
      rewriteLoopBody(context, node.body);
      return;
    case "If":
      for (const { test, body } of node.branches) {
        rewrite(test);
        // TypeScript refuses `if (a);`.
        if (body.kind === "Empty") editor.substitute(body, " {}");
        whileFixed(context, namesFixedBy(test), () => rewriteStatement(context, body));
      }
      if (node.otherwise) rewriteStatement(context, node.otherwise);
      return;
    case "While":
    case "DoWhile":
      rewrite(node.test);
      rewriteLoopBody(context, node.body);
      return;
    case "Switch":
      rewrite(node.subject);
      for (const { test } of node.cases) rewrite(test);
      whileFixed(context, [dottedName(node.subject) ?? "?"], () => rewriteInner(context, node));
      return;
    case "Block":
      reportEscapingFunctions(context, node);
      break;
    case "Class":
    case "Package":
      return;
  }
  rewriteInner(context, node);
  if (node.kind === "Try") rewriteCatches(context, node);
}

function rewriteLoopBody(context: Context, body: Statement): void {
  context.loopDepth++;
  rewriteStatement(context, body);
  context.loopDepth--;
}

function rewriteInner(context: Context, node: Statement): void {
  for (const inner of innerStatements(node)) rewriteStatement(context, inner);
}

/** Adds a missing semicolon, without which a next line that now starts with a bracket would continue this one. */
export function terminate({ editor }: Context, node: Statement): void {
  if (editor.text[node.end - 1] !== ";") editor.after(node, ";");
}

function commentOut({ editor }: Context, node: Span, mayTakeLine: boolean): void {
  const text = withoutDirectives(editor.original(node));
  const isAlone =
    mayTakeLine && !text.includes("\n") && /^[ \t]*(\n|$)/.test(editor.text.slice(node.end, node.end + 80));
  editor.substitute(node, isAlone ? `// ${text}` : `/* ${text.replaceAll("*/", "* /")} */`);
}

/** In a module, a function that is defined in a block is visible only there. */
function reportEscapingFunctions(context: Context, block: Block): void {
  for (const statement of block.body) {
    if (statement.kind !== "FunctionDeclaration") continue;
    const { name } = statement.name;
    const outside = context.routine.variables
      .get(name)
      ?.references.find(({ start }) => start < block.start || start >= block.end);
    if (outside) context.module.report(outside, `${name} is defined inside another block. Move it out of that block.`);
  }
}
