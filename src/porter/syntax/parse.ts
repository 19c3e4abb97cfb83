import type { Directive, Span, Statement } from "./ast.ts";
import { ParseFailure } from "./build.ts";
import { parse } from "./generated/actionscript.ts";

/** The longest file that is read, in characters: several times a mesh of 500,000 numbers. */
const MAX_FILE_LENGTH = 20_000_000;

export interface Syntax {
  body: Statement[];
  comments: Span[];
  /** Each `include`, and each `a::b`, which may be a compile-time constant. By where they start. */
  directives: Map<number, Directive>;
  /** Where there is a zero-width space, which JavaScript does not take for a space. */
  oddSpaces: Set<number>;
}

/**
 * Gives every line a plain `\n`, which moves nothing to another line or column. U+2028 and U+2029 would end a `//`
 * comment in JavaScript and turn the rest of it into code, so they become escapes.
 */
export function normalizeLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);
}

/** Throws a `ParseFailure` at the first syntax error. */
export function parseActionScript(text: string): Syntax {
  if (text.length > MAX_FILE_LENGTH) {
    const limit = MAX_FILE_LENGTH.toLocaleString("en");
    throw new ParseFailure(`This file is longer than ${limit} characters. Move its data to an [Embed] file.`, 0);
  }
  const comments: Span[] = [];
  // The parser passes over a comment once for each thing that might follow it.
  const onComment = (comment: Span): void => {
    if (comment.start > (comments.at(-1)?.start ?? -1)) comments.push(comment);
  };
  const directives = new Map<number, Directive>();
  const oddSpaces = new Set<number>();
  return { body: parse(text, { onComment, directives, oddSpaces }), comments, directives, oddSpaces };
}
