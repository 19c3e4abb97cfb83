import type { Position, SourceText } from "./model/SourceText.ts";
import { displayPath } from "./project/paths.ts";

export type Severity = "error" | "warning";

/** Problems with one cause, in any number of files, are worded once under `heading`, with a line for each `item`. */
export interface Group {
  heading: string;
  item: string;
}

export interface Problem {
  severity: Severity;
  /** What is wrong, then what to do about it. */
  message: string;
  group?: Group;
}

/** Something in a program that cannot be ported, or that may not work once it is. */
export type PortDiagnostic = Problem & Position;

const EXCERPT_REACH = 60;
const MOST_ITEMS = 30;

/** A stranger's file must not send escape codes to the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");

const placeOf = ({ source, line, column }: Position): string => `${displayPath(source.path)}:${line}:${column}`;

/** `path:line:column: message`, then the line with a caret under the place. */
export function formatDiagnostic(diagnostic: PortDiagnostic): string {
  const { severity, column, message, excerpt } = diagnostic;
  const from = Math.max(0, column - 1 - EXCERPT_REACH);
  const shown = printable(excerpt.slice(from, column + EXCERPT_REACH));
  const indent = shown.length - shown.trimStart().length;
  const caret = `${" ".repeat(Math.max(0, column - 1 - from - indent))}^`;
  return `${placeOf(diagnostic)}: ${severity}: ${printable(message)}\n  ${shown.trim()}\n  ${caret}`;
}

function formatRepeated([first, ...others]: PortDiagnostic[]): string {
  const lines = new Set(others.map(({ line }) => line).filter((line) => line !== first.line));
  const also = `\n  Also on ${lines.size === 1 ? "line" : "lines"} ${[...lines].join(", ")}.`;
  return formatDiagnostic(first) + (lines.size > 0 ? also : "");
}

function formatGroup(members: PortDiagnostic[]): string {
  const firsts = new Map(members.toReversed().map((member) => [member.group?.item, member]));
  const lines = [...firsts].map(([item, member]) => `  ${item} (${placeOf(member)})`).sort();
  const more = lines.length > MOST_ITEMS ? [`  and ${lines.length - MOST_ITEMS} more.`] : [];
  const heading = `${members[0].severity}: ${members[0].group?.heading}`;
  return [heading, ...lines.slice(0, MOST_ITEMS), ...more].map(printable).join("\n");
}

/** Words each problem once for each file, and each group once in all, or they would bury the rest. */
export function formatDiagnostics(diagnostics: readonly PortDiagnostic[]): string[] {
  const alike = new Map<string, PortDiagnostic[]>();
  for (const diagnostic of diagnostics) {
    const key = diagnostic.group?.heading ?? `${diagnostic.source.path}\n${diagnostic.message}`;
    const members = alike.get(key) ?? [];
    members.push(diagnostic);
    alike.set(key, members);
  }
  return [...alike.values()].map((members) => (members[0].group ? formatGroup(members) : formatRepeated(members)));
}

/** Collects one file's problems by offset, and gives them their lines at the end. */
export class Problems {
  readonly #found: Map<string, Problem & { offset: number }> = new Map();

  add({ start }: { start: number }, problem: Problem | string): void {
    const full: Problem = typeof problem === "string" ? { severity: "error", message: problem } : problem;
    this.#found.set(`${start} ${full.message}`, { ...full, offset: start });
  }

  /** Those of this and of other passes over the same text, in its order. */
  toDiagnostics(text: SourceText, more: (Problems | undefined)[]): PortDiagnostic[] {
    return [...new Map([this, ...more].flatMap((pass) => (pass ? [...pass.#found] : []))).values()]
      .sort((a, b) => a.offset - b.offset)
      .map(({ offset, ...problem }) => ({ ...problem, ...text.locate(offset) }));
  }
}
