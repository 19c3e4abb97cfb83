import { translatePattern } from "../../as3/pcre.ts";
import type { RegExpLiteral, Span, StringLiteral, XmlText } from "../syntax/ast.ts";
import type { Context } from "./Context.ts";

/** `010` is ten in ActionScript, and an error in a module. */
export function rewriteNumber({ editor }: Context, node: Span): void {
  if (editor.text[node.start] === "0") editor.substitute(node, editor.original(node).replace(/^0+(?=\d)/, ""));
}

/** Drops the backslashes that mean nothing to ActionScript and something else, or an error, to JavaScript. */
export function rewriteString({ editor }: Context, node: StringLiteral): void {
  const text = editor.original(node).replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|[\s\S])/g, (sequence, code, at, all) => {
    if (code === "0") return /^(\d|\\[1-9])/.test(all.slice(at + 2, at + 4)) ? "\\x00" : sequence;
    return /^[1-9xu]$/.test(code) ? code : sequence;
  });
  editor.substitute(node, text);
}

export function rewriteXmlText({ editor }: Context, { start, end, content }: XmlText): void {
  const breaks = (from: number, to: number): string => editor.text.slice(from, to).replace(/[^\n]/g, "");
  const text = editor.original(content).replace(/[\\`]|\$(?=\{)/g, "\\$&");
  // Line breaks around the text are no part of it, so each is escaped.
  const [above, below] = [breaks(start, content.start), breaks(content.end, end)].map((gap) =>
    gap.replaceAll("\n", "\\\n"),
  );
  editor.substitute({ start, end }, `\`${above}${text}${below}\``);
}

export function rewriteRegExp({ editor, module }: Context, node: RegExpLiteral): void {
  const [pattern, flags] = translatePattern(node.pattern, node.flags);
  try {
    editor.substitute(node, String(new RegExp(pattern, flags)));
  } catch {
    module.report(node, "This regular expression uses something that JavaScript's do not have. Write it another way.");
  }
}
