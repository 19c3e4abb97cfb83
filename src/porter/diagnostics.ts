import { displayPath } from "./project/paths.ts";
import type { SourceFile } from "./project/types.ts";

/** Something in a demo that cannot be ported, or that is ported with a difference. */
export interface PortDiagnostic {
  severity: "error" | "warning";
  source: SourceFile;
  /** Counted from 1. */
  line: number;
  column: number;
  /** What is wrong, then what to do about it. */
  message: string;
  /** The text of the line. */
  excerpt: string;
}

const EXCERPT_REACH = 60;

/** `path:line:column: message`, then the line with a caret under the place. */
export function formatDiagnostic({ severity, source, line, column, message, excerpt }: PortDiagnostic): string {
  const from = Math.max(0, column - 1 - EXCERPT_REACH);
  // A stranger's file must not send escape codes to the terminal.
  const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");
  const shown = printable(excerpt.slice(from, column + EXCERPT_REACH));
  const indent = shown.length - shown.trimStart().length;
  const caret = `${" ".repeat(Math.max(0, column - 1 - from - indent))}^`;
  return `${displayPath(source.path)}:${line}:${column}: ${severity}: ${printable(message)}\n  ${shown.trim()}\n  ${caret}`;
}

/** Words each problem once for each file. The further lines that have it are only listed, or they would bury the rest. */
export function formatDiagnostics(diagnostics: readonly PortDiagnostic[]): string[] {
  const groups = new Map<string, { first: PortDiagnostic; lines: Set<number> }>();
  for (const diagnostic of diagnostics) {
    const key = `${diagnostic.source.path}\n${diagnostic.message}`;
    const group = groups.get(key) ?? { first: diagnostic, lines: new Set() };
    if (diagnostic.line !== group.first.line) group.lines.add(diagnostic.line);
    groups.set(key, group);
  }
  return [...groups.values()].map(({ first, lines }) => {
    const others = `\n  Also on ${lines.size === 1 ? "line" : "lines"} ${[...lines].join(", ")}.`;
    return formatDiagnostic(first) + (lines.size > 0 ? others : "");
  });
}

/** Collects one file's diagnostics by offset, and gives them their lines in one pass at the end. */
export class Problems {
  readonly #found: Map<string, { offset: number; severity: PortDiagnostic["severity"]; message: string }> = new Map();

  add(offset: number, message: string, severity: PortDiagnostic["severity"] = "error"): void {
    this.#found.set(`${offset} ${message}`, { offset, severity, message });
  }

  toDiagnostics(source: SourceFile, text: string): PortDiagnostic[] {
    if (this.#found.size === 0) return [];
    const lines = text.split("\n");
    let line = 0;
    let lineStart = 0;
    return [...this.#found.values()]
      .sort((a, b) => a.offset - b.offset)
      .map(({ offset, severity, message }) => {
        while (offset > lineStart + lines[line].length) lineStart += lines[line++].length + 1;
        return { severity, source, line: line + 1, column: offset - lineStart + 1, message, excerpt: lines[line] };
      });
  }
}
