import { isBoundedStep } from "../../plan/steps.ts";
import type { Expression, Span, Statement } from "../../syntax/ast.ts";
import { innerStatements } from "../../syntax/tree.ts";
import type { Context } from "../Context.ts";
import { rewriteFunctionDeclaration } from "../definitions/functions.ts";
import { withoutDirectives } from "../Editor.ts";
import { rewriteTest } from "../expressions/conditions.ts";
import { rewriteEffect, rewriteExpression } from "../expressions/expressions.ts";
import { applyWrapping, SEQUENCE } from "../expressions/precedence.ts";
import { untyped } from "../types/conversions.ts";
import {
  areComparable,
  isLiteral,
  namesFixedAfter,
  namesFixedBy,
  referenceName,
  whileFixed,
} from "../types/narrowing.ts";
import { missingResult } from "../types/types.ts";
import { rewriteCatches } from "./catches.ts";
import { rewriteForIn } from "./loops.ts";
import { rewriteNamespace, rewriteVariables } from "./variables.ts";

/** `block` is the statement that this one stands directly in, if that is not a function's body or the file. */
export function rewriteStatement(context: Context, node: Statement, block?: Statement): void {
  const { editor, findings } = context;
  editor.mark(node);
  context.followsLessThan = false;
  switch (node.kind) {
    case "Import":
    case "UseNamespace":
      editor.removeStatement(node);
      return;
    case "Namespace": {
      const variable = findings.variableOf(node);
      rewriteNamespace(
        context,
        node,
        `${variable.home ? "export " : ""}const ${context.nameOf(variable)}`,
        variable.uri,
      );
      return;
    }
    case "DefaultNamespace":
      rewriteExpression(context, node.value);
      editor.replace(node.start, node.value.start, `${context.helper("setDefaultNamespace")}(`);
      editor.after(node.value, ")");
      terminate(context, node);
      return;
    case "Metadata":
      commentOut(context, node, true);
      return;
    case "FunctionDeclaration":
      if (context.routine.variables.get(node.name.name) !== findings.variableOf(node)) commentOut(context, node, false);
      else rewriteFunctionDeclaration(context, node, block);
      return;
    case "Variables":
      if (rewriteVariables(context, node)) terminate(context, node);
      return;
    case "ExpressionStatement":
      if (context.of(node.expression).misfit === "unfinished") commentOut(context, node.expression, false);
      else rewriteAsStatement(context, node.expression);
      terminate(context, node);
      return;
    case "Return":
      rewriteReturn(context, node, node.value);
      return;
    case "Throw":
      rewriteExpression(context, node.value, SEQUENCE);
      terminate(context, node);
      return;
    case "Jump":
      terminate(context, node);
      return;
    case "With":
      rewriteExpression(context, node.subject);
      rewriteStatement(context, node.body);
      editor.replace(node.start, node.subject.start, `{ const ${context.subjectName(node)} = `);
      editor.close(node.subject.end, node.close, ";");
      editor.after(node, " }");
      return;
    case "ForIn":
      rewriteForIn(context, node);
      rewriteStatement(context, node.body);
      return;
    case "For":
      if (node.init?.kind === "Variables") rewriteVariables(context, node.init);
      else if (node.init) rewriteEffect(context, node.init);
      if (node.test) rewriteTest(context, node.test);
      if (node.update && isBoundedStep(findings, node)) context.boundedSteps.add(node.update);
      if (node.update) rewriteEffect(context, node.update);
      whileFixed(context, node.test ? namesFixedBy(context, node.test) : [], () =>
        rewriteStatement(context, node.body),
      );
      return;
    case "If":
      whileFixed(context, [], () => {
        for (const { test, body } of node.branches) {
          rewriteTest(context, test);
          // TypeScript refuses `if (a);`.
          if (body.kind === "Empty") editor.substitute(body, " {}");
          whileFixed(context, namesFixedBy(context, test), () => rewriteStatement(context, body));
          context.fixedNames.push(...namesFixedBy(context, test, false));
        }
        if (node.otherwise) rewriteStatement(context, node.otherwise);
      });
      return;
    case "While":
    case "DoWhile":
      rewriteTest(context, node.test);
      whileFixed(context, namesFixedBy(context, node.test), () => rewriteStatement(context, node.body));
      return;
    case "Switch":
      rewriteSwitchTests(
        context,
        node.subject,
        node.cases.flatMap(({ test }) => test ?? []),
      );
      whileFixed(context, [referenceName(node.subject) ?? "?"], () => rewriteInner(context, node));
      return;
  }
  rewriteInner(context, node);
  if (node.kind === "Try") rewriteCatches(context, node);
}

function rewriteAsStatement(context: Context, node: Expression): void {
  rewriteEffect(context, node);
  // JavaScript would take these for a block and a declaration.
  if (/^(\{|function\b)/.test(context.editor.current(node))) context.editor.wrap(node, "(", ")");
}

function rewriteReturn(context: Context, node: Statement, value: Expression | null): void {
  const { editor, routine } = context;
  const result = missingResult(routine);
  const isDropped = value && dropsResult(context, value);
  if (isDropped) rewriteAsStatement(context, value);
  else if (value) rewriteExpression(context, value, SEQUENCE);
  else if (result) editor.after({ end: node.start + "return".length }, ` ${result}`);
  terminate(context, node);
  if (!isDropped) return;
  editor.replace(node.start, value.start, "{ ");
  editor.after(node, " return; }");
}

/** Nothing receives the result of a setter, a constructor or a void function. JavaScript's `new` would. */
function dropsResult({ routine: { node, owner, signature }, typeOf }: Context, value: Expression): boolean {
  const isSetter = !!node && "accessor" in node && node.accessor === "set";
  const isVoid = signature?.returns.kind === "void" && typeOf(value).kind !== "void";
  return isSetter || isVoid || node === owner?.contents.constructorNode;
}

/** TypeScript refuses a case that can never be the subject. */
function rewriteSwitchTests(context: Context, subject: Expression, tests: Expression[]): void {
  const isFlag = subject.kind !== "Keyword" && context.typeOf(subject).kind === "Boolean";
  const isKnown = isFlag || isLiteral(subject) || context.fixedNames.includes(referenceName(subject) ?? "");
  const isRefused =
    isKnown || tests.some((test) => !areComparable(context.typeOf(subject), context.typeOf(test), true));
  applyWrapping(
    context,
    subject,
    rewriteExpression(context, subject, SEQUENCE),
    isRefused ? untyped(context) : undefined,
  );
  for (const test of tests) rewriteExpression(context, test, SEQUENCE);
}

function rewriteInner(context: Context, node: Statement): void {
  rewriteStatements(context, innerStatements(node), node);
}

export function rewriteStatements(context: Context, statements: Statement[], block?: Statement): void {
  whileFixed(context, [], () => {
    for (const statement of statements) {
      rewriteStatement(context, statement, block);
      context.fixedNames.push(...namesFixedAfter(context, statement));
    }
  });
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
