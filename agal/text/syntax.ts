import type { Diagnostic, Span } from "../diagnostic.ts";
import { parse } from "./generated/agal.ts";

export interface Operand extends Span {
  /** As written, so perhaps no register's name. */
  readonly name: string;
  /** In an indirect operand, the number of the index register. */
  readonly number: number | null;
  readonly swizzle: number;
  readonly indirect: { readonly name: string; readonly component: number | null; readonly offset: number } | null;
}

export interface Flag extends Span {
  readonly word: string;
}

/** A whole line, with its indent and its comment. */
export interface Line extends Span {
  /** Counting from 1. */
  readonly number: number;
  /** Its first three letters or digits, or as many as it starts with. */
  readonly mnemonic: string;
  readonly operands: readonly Operand[];
  /** The words from `<` on, if a `>` follows. */
  readonly flags: readonly Flag[] | null;
  /** What is neither an operand nor a separator. */
  readonly strays: readonly Span[] | null;
}

/** The longest text that we assemble. The longest program, with a comment on each line, is about a fifth of it. */
export const MAX_SOURCE_LENGTH = 1024 * 1024;

export const TOO_LONG = `the source is longer than the limit of ${MAX_SOURCE_LENGTH} characters`;

/** The lines that hold more than a comment. */
export function parseLines(source: string): Line[] {
  return parse(`${source}\n`, {}) as Line[];
}

/** A line without its indent and its comment. */
export function codeSpan(source: string, line: Line): Span {
  const [code] = source.slice(line.start, line.end).split("//", 1);
  return { start: line.start + code.length - code.trimStart().length, end: line.start + code.trimEnd().length };
}

/** The fields of a diagnostic that place it in the text. */
export function locate(source: string, line: Line, { start, end }: Span): Partial<Diagnostic> {
  const sourceLine = source.slice(line.start, line.end);
  return { span: { start, end }, line: line.number, column: start - line.start + 1, sourceLine };
}
