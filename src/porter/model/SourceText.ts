import type { SourceFile } from "../project/types.ts";
import type { Span } from "../syntax/ast.ts";
import { normalizeLineEnds } from "../syntax/parse.ts";

/** From `start` on, the text is that of a file, which is then at the line `line`. */
interface Stretch {
  start: number;
  source: SourceFile;
  line: number;
  /** The files whose includes lead here. */
  includers: readonly SourceFile[];
}

export interface Edit extends Span {
  /** An included file, or text with as many lines as it replaces. */
  replacement: SourceFile | string;
}

export interface Position {
  source: SourceFile;
  /** Counted from 1. */
  line: number;
  column: number;
  /** The text of the line. */
  excerpt: string;
}

function lastAtOrBefore<T>(list: readonly T[], offset: number, startOf: (item: T) => number): number {
  let [low, high] = [0, list.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (startOf(list[middle]) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A module's text, which knows the file and line that each part came from. */
export class SourceText {
  readonly text: string;
  readonly #stretches: readonly Stretch[];
  #lineStarts: number[] | undefined;

  constructor(text: string, stretches: readonly Stretch[]) {
    this.text = text;
    this.#stretches = stretches;
  }

  static of(source: SourceFile): SourceText {
    return new SourceText(normalizeLineEnds(source.text), [{ start: 0, source, line: 1, includers: [] }]);
  }

  stretchAt(offset: number): Stretch {
    return this.#stretches[lastAtOrBefore(this.#stretches, offset, ({ start }) => start)];
  }

  get lineStarts(): readonly number[] {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)];
    return this.#lineStarts;
  }

  locate(offset: number): Position {
    const starts = this.lineStarts;
    const lineOf = (at: number): number => lastAtOrBefore(starts, at, (start) => start);
    const { source, start, line } = this.stretchAt(offset);
    const index = lineOf(offset);
    const from = Math.max(starts[index], start);
    const excerpt = this.text.slice(from, (starts[index + 1] ?? this.text.length + 1) - 1);
    return { source, line: line + index - lineOf(start), column: offset - from + 1, excerpt };
  }

  /** The edits are in order, and apart. */
  edited(edits: readonly Edit[]): SourceText {
    let text = "";
    let copied = 0;
    const stretches: Stretch[] = [];
    let next = 0;
    const copyTo = (end: number): void => {
      for (; this.#stretches[next]?.start <= end; next++) {
        const stretch = this.#stretches[next];
        stretches.push({ ...stretch, start: text.length + Math.max(0, stretch.start - copied) });
      }
      text += this.text.slice(copied, end);
    };
    for (const { start, end, replacement } of edits) {
      copyTo(start);
      copied = end;
      if (typeof replacement === "string") {
        text += replacement;
        continue;
      }
      const outer = this.stretchAt(start);
      stretches.push({
        start: text.length,
        source: replacement,
        line: 1,
        includers: [...outer.includers, outer.source],
      });
      text += `${normalizeLineEnds(replacement.text).trimEnd()}\n`;
      stretches.push({ ...outer, start: text.length, line: this.locate(end).line });
    }
    copyTo(this.text.length);
    return new SourceText(text, stretches);
  }
}
