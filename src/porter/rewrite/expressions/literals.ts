import { translatePattern } from "../../../as3/pcre.ts";
import type { RegExpLiteral, Span, StringLiteral } from "../../syntax/ast.ts";
import type { Context } from "../Context.ts";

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

/** A pattern that means the same to JavaScript stays a literal. */
export function rewriteRegExp(context: Context, node: RegExpLiteral): void {
  const { pattern, flags } = node;
  const [nativePattern, nativeFlags] = translatePattern(pattern, flags);
  const isNative = nativePattern === pattern && [...flags].sort().join("") === [...nativeFlags].sort().join("");
  if (isNative && isValid(pattern, flags)) return;
  const text =
    isValid(pattern, flags) && /^[gims]*$/.test(flags)
      ? context.editor.original(node)
      : `${JSON.stringify(pattern)}, "${flags}"`;
  context.editor.substitute(node, `${context.helper("regExp")}(${text})`);
}

function isValid(pattern: string, flags: string): boolean {
  try {
    return new RegExp(pattern, flags) !== undefined;
  } catch {
    return false;
  }
}
