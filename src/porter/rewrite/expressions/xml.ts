import type { Filter, Span, XmlLiteral } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";
import { rewriteExpression } from "./expressions.ts";

/** A backslash is plain text in XML, except in `\u0041`. */
const inTemplate = (text: string): string => text.replace(/\\(?!u[\da-fA-F]{4})|`|\$(?=\{|$)/g, "\\$&");

/** A literal becomes a tagged template with the same text, or a plain one where only its text is wanted. */
export function rewriteXmlLiteral(context: Context, node: XmlLiteral): void {
  const { editor } = context;
  if (node.content && context.typeOf(node).kind === "String") {
    rewriteAsString(context, node, node.content);
    return;
  }
  const isList = editor.text.startsWith("<>", node.start);
  const end = isList ? editor.text.lastIndexOf("</", node.end) : node.end;
  let copied = node.start;
  let opening = `${context.xmlHelper(isList ? "xmlList" : "xml")}\``;
  const copyTo = (to: number, closing: string, through: number): void => {
    const from = isList && copied === node.start ? copied + "<>".length : copied;
    editor.substitute({ start: copied, end: through }, opening + inTemplate(editor.text.slice(from, to)) + closing);
    opening = "";
  };
  for (const hole of node.holes) {
    rewriteExpression(context, hole.expression);
    copyTo(hole.start, "${", hole.start + 1);
    copied = hole.end;
  }
  copyTo(end, "`", node.end);
  if (editor.followsWord(node.start)) editor.before(node, " ");
}

function rewriteAsString({ editor }: Context, { start, end }: Span, content: Span): void {
  // Line breaks around the text are no part of it, so each is escaped.
  const breaks = (from: number, to: number): string =>
    editor.text.slice(from, to).replace(/[^\n]/g, "").replaceAll("\n", "\\\n");
  editor.substitute(
    { start, end },
    `\`${breaks(start, content.start)}${inTemplate(editor.original(content))}${breaks(content.end, end)}\``,
  );
}

/** `list.(test)` becomes `filter(list, (node) => test)`. */
export function rewriteFilter(context: Context, node: Filter): void {
  const { editor } = context;
  const { object, test } = node;
  rewriteExpression(context, object);
  rewriteExpression(context, test);
  if (editor.current(test).startsWith("{")) editor.wrap(test, "(", ")");
  editor.replace(object.end, test.start, `, (${context.subjectName(node)}) => `);
  editor.before(node, `${context.xmlHelper("filter")}(`);
}
