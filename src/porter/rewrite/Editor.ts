import MagicString, { type SourceMap } from "magic-string";
import type { Module } from "../model/Module.ts";
import type { Span } from "../syntax/ast.ts";

/** Strings are matched so that the `//` of a namespace's URL is not taken for a comment. */
const COMMENTS_BREAKS_AND_STRINGS = /\/\/[^\n]*|\/\*.*?\*\/|\n[ \t]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/gs;

/** Comments that would be orders to TypeScript or a bundler, each with a harmless text of the same length. */
const DIRECTIVES: readonly [RegExp, string][] = [
  [/(source(?:Mapping)?URL)=/g, "$1:"],
  [/@ts-/g, "@ts_"],
  [/^\/\/\/(\s*<)/, "// $1"],
];

export function withoutDirectives(comment: string): string {
  return DIRECTIVES.reduce((result, [directive, plain]) => result.replace(directive, plain), comment);
}

function withPlainComments({ text, syntax: { comments } }: Module): string {
  const parts: string[] = [];
  let copied = 0;
  for (const { start, end } of comments) {
    parts.push(text.slice(copied, start), withoutDirectives(text.slice(start, end)));
    copied = end;
  }
  return parts.join("") + text.slice(copied);
}

/**
 * Edits a file in such a way that no line is added or lost. An edit to a piece of code must come after the edits to
 * the pieces inside it.
 */
export class Editor {
  readonly text: string;
  readonly #edits: MagicString;
  readonly #moves: [Span, to: number][] = [];

  constructor(module: Module) {
    this.text = withPlainComments(module).replace(/\u200b/g, (space, at) =>
      module.syntax.oddSpaces.has(at) ? " " : space,
    );
    this.#edits = new MagicString(this.text);
  }

  original({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** The code as it has been edited so far. */
  current({ start, end }: Span): string {
    return this.#edits.slice(start, end);
  }

  before({ start }: Pick<Span, "start">, text: string): void {
    if (text) this.#edits.prependRight(start, /^\w/.test(text) && this.followsWord(start) ? ` ${text}` : text);
  }

  after({ end }: Pick<Span, "end">, text: string): void {
    if (text) this.#edits.appendLeft(end, text);
  }

  wrap(span: Span, before: string, after: string): void {
    this.before(span, before);
    this.after(span, after);
  }

  /** Replaces names and punctuation. The comments and line breaks among them follow the new text. */
  replace(start: number, end: number, text: string): void {
    const kept = this.#keptFrom(start, end);
    this.#set(start, end, kept ? `${text.trimEnd()}${kept.startsWith("\n") ? "" : " "}${kept}` : text);
  }

  /** The same for a closing bracket, which follows the comments and line breaks. */
  close(start: number, end: number, text: string): void {
    this.#set(start, end, this.#keptFrom(start, end) + text);
  }

  /** Replaces anything, edits included, and keeps only the line breaks. */
  overwrite({ start, end }: Span, text: string): void {
    this.#edits.overwrite(start, end, text + "\n".repeat(this.text.slice(start, end).split("\n").length - 1));
  }

  /** Replaces text with as many lines. */
  substitute({ start, end }: Span, text: string): void {
    this.#set(start, end, text);
  }

  /** Removes a statement, and its indentation if nothing else is on the line. */
  removeStatement({ start, end }: Span): void {
    let lineStart = start;
    while (this.text[lineStart - 1] === " " || this.text[lineStart - 1] === "\t") lineStart--;
    const isAlone = (this.text[lineStart - 1] ?? "\n") === "\n" && (this.text[end] ?? "\n") === "\n";
    this.replace(isAlone ? lineStart : start, end, "");
  }

  /** Whether a name put here would run into a keyword, as in `return(a)`. */
  followsWord(start: number): boolean {
    return /\w/.test(this.text[start - 1] ?? "");
  }

  /** Whether there is a line break or a comment between two places. */
  isBroken(start: number, end: number): boolean {
    return this.#keptFrom(start, end) !== "";
  }

  /** Makes a place one that the source map leads back to exactly. */
  mark({ start }: Pick<Span, "start">): void {
    this.#edits.addSourcemapLocation(start);
  }

  /** The one edit that takes code to other lines. It is made last, so the others go by the original places. */
  move(span: Span, to: number): void {
    this.#moves.push([span, to]);
  }

  /** Adds statements below the last line. */
  finish(statements: string[]): void {
    for (const [{ start, end }, to] of this.#moves) this.#edits.move(start, end, to);
    if (statements.length > 0) this.#edits.append(`${this.text.endsWith("\n") ? "" : "\n"}${statements.join("\n")}\n`);
  }

  toString(): string {
    return this.#edits.toString();
  }

  map(source: string, file: string): SourceMap {
    return this.#edits.generateMap({ source, file, includeContent: true });
  }

  #keptFrom(start: number, end: number): string {
    const pieces = this.text.slice(start, end).match(COMMENTS_BREAKS_AND_STRINGS) ?? [];
    return pieces.map((piece) => (/^["']/.test(piece) ? piece.replace(/[^\n]/g, "") : piece)).join("");
  }

  #set(start: number, end: number, text: string): void {
    if (start === end) this.after({ end }, text);
    else if (text !== this.text.slice(start, end)) this.#edits.update(start, end, text);
  }
}
