import MagicString, { type SourceMap } from "magic-string";
import type { Module } from "../model/Module.ts";
import type { Span } from "../syntax/ast.ts";
import { Indentation } from "./Indentation.ts";
import { mapToFiles } from "./source-map.ts";

/** Strings are matched so that the `//` of a namespace's URL is not taken for a comment. */
const COMMENTS_BREAKS_AND_STRINGS = /\/\/[^\n]*|\/\*.*?\*\/|\n[ \t]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/gs;

/** Up to the end of a line that has no more code. */
const REST_OF_LINE = /[ \t]*(?:\/\/[^\n]*)?(?=\n)/y;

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
 * Edits a file in such a way that each statement keeps its lines, comments and blank lines. An edit to a piece of code
 * must come after the edits to the pieces inside it.
 */
export class Editor {
  readonly text: string;
  readonly indentation: Indentation;
  readonly #module: Module;
  readonly #edits: MagicString;
  /** The starts of lines whose indentation is part of an edit. */
  readonly #editedIndents: Set<number> = new Set();
  readonly #moves: [Span, to: number][] = [];

  constructor(module: Module) {
    this.text = withPlainComments(module).replace(/\u200b/g, (space, at) =>
      module.syntax.oddSpaces.has(at) ? " " : space,
    );
    this.indentation = new Indentation(module);
    this.#module = module;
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

  /** Adds statements or members after a `{` or a statement, on lines of their own unless code follows on its line. */
  addAfter(end: number, statements: readonly string[]): void {
    REST_OF_LINE.lastIndex = end;
    const rest = REST_OF_LINE.exec(this.text)?.[0];
    if (statements.length === 0) return;
    if (rest === undefined) this.after({ end }, ` ${statements.join(" ")}`);
    else {
      const indent = this.indentation.of(end - 1) + (this.text[end - 1] === "{" ? this.indentation.unit : "");
      this.after({ end: end + rest.length }, statements.map((statement) => `\n${indent}${statement}`).join(""));
    }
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
    this.overwriteLines({ start, end }, text + "\n".repeat(this.text.slice(start, end).split("\n").length - 1));
  }

  /** Replaces anything, line breaks too. */
  overwriteLines({ start, end }: Span, text: string): void {
    this.#noteIndents(start, end);
    this.#edits.overwrite(start, end, text);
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

  /** Takes out the package blocks' indentation, and adds statements below the last line. */
  finish(statements: string[]): void {
    for (const start of this.#module.origins.lineStarts) {
      // After a backslash, the line may be the rest of a string.
      const surplus =
        this.#editedIndents.has(start) || this.text[start - 2] === "\\" ? 0 : this.indentation.surplus(start);
      if (surplus > 0) this.#edits.update(start, start + surplus, "");
    }
    for (const [{ start, end }, to] of this.#moves) this.#edits.move(start, end, to);
    if (statements.length > 0) this.#edits.append(`${this.text.endsWith("\n") ? "" : "\n"}${statements.join("\n")}\n`);
  }

  toString(): string {
    return this.#edits.toString();
  }

  map(): SourceMap {
    return mapToFiles(this.#module, this.#edits.generateDecodedMap());
  }

  #keptFrom(start: number, end: number): string {
    const text = this.text.slice(start, end);
    if (!/[\n/]/.test(text)) return "";
    const kept = ({ 0: piece, index }: RegExpExecArray): string => {
      if (piece.startsWith("\n")) return `\n${piece.slice(1 + this.indentation.surplus(start + index + 1))}`;
      return /^["']/.test(piece) ? piece.replace(/[^\n]/g, "") : piece;
    };
    return Array.from(text.matchAll(COMMENTS_BREAKS_AND_STRINGS), kept).join("");
  }

  #noteIndents(start: number, end: number): void {
    for (let at = start; at < end; at++) if (this.text[at - 1] === "\n") this.#editedIndents.add(at);
  }

  #set(start: number, end: number, text: string): void {
    this.#noteIndents(start, end);
    if (start === end) this.after({ end }, text);
    else if (text !== this.text.slice(start, end)) this.#edits.update(start, end, text);
  }
}
