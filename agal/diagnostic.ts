import type { Stage } from "./registers.ts";

/** A stretch of AGAL text, in UTF-16 offsets from its start. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One problem in a shader. */
export interface Diagnostic {
  /** What is wrong, and what would be right. */
  readonly message: string;
  /** The number of the error that Flash's `Program3D.upload` throws for this, if it has one. */
  readonly errorID?: number;
  readonly errorClass?: "Error" | "ArgumentError";
  /** Flash's own text, without the leading "Error #N: ". */
  readonly flashMessage?: string;
  readonly stage?: Stage;
  /** Which instruction, counting from 1 as Flash does. */
  readonly token?: number;
  /** 0 for the destination, 1 or 2 for a source. */
  readonly operand?: number;
  /** For a shader given as text. `line` and `column` count from 1. */
  readonly span?: Span;
  readonly line?: number;
  readonly column?: number;
  /** The line of text, or for bytecode the instruction disassembled. */
  readonly sourceLine?: string;
}

const EXCERPT_WIDTH = 160;

/** Prints a diagnostic as compilers do: the place and the problem, then the line with carets under the cause. */
export function formatDiagnostic(diagnostic: Diagnostic, fileName?: string): string {
  const { message, errorID, stage, token, span, line, column = 1, sourceLine } = diagnostic;
  const place = (fileName ?? stage ?? "AGAL") + (line ? `:${line}:${column}` : token ? `, token ${token}` : "");
  const lines = [`${place}: ${message}${errorID ? ` (Error #${errorID})` : ""}`];
  if (sourceLine) {
    const from = Math.max(0, column - EXCERPT_WIDTH / 2);
    // Control characters would move the carets, or drive the reader's terminal.
    const excerpt = sourceLine.slice(from, from + EXCERPT_WIDTH).replace(/\p{Cc}/gu, " ");
    lines.push(excerpt.trimEnd());
    if (span) {
      const indent = column - 1 - from;
      lines.push(
        " ".repeat(indent) + "^".repeat(Math.max(1, Math.min(span.end - span.start, excerpt.length - indent))),
      );
    }
  }
  return lines.join("\n  ");
}

/** Thrown for a shader that cannot be used. `errorID`, `line` and `column` are those of the first diagnostic. */
export class AgalError extends Error {
  override name: string = "AgalError";
  readonly diagnostics: readonly Diagnostic[];
  readonly errorID?: number;
  readonly line?: number;
  readonly column?: number;

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map((diagnostic) => formatDiagnostic(diagnostic)).join("\n"));
    this.diagnostics = diagnostics;
    this.errorID = diagnostics[0].errorID;
    this.line = diagnostics[0].line;
    this.column = diagnostics[0].column;
  }
}
