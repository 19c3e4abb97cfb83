import type { Module } from "../model/Module.ts";
import type { Span } from "../syntax/ast.ts";

const TAB_WIDTH = 4;
const BLANKS = /[ \t]*/y;

const widthOf = (blanks: string): number => blanks.replaceAll("\t", " ".repeat(TAB_WIDTH)).length;

/** How a file is indented, and how it will be once its package blocks are gone. */
export class Indentation {
  /** One level, in the file's own style. */
  readonly unit: string;
  readonly #text: string;
  readonly #packages: (Span & { width: number })[];

  constructor({ text, packages }: Module) {
    this.#text = text;
    const indents = packages.map(({ block: { body } }) => {
      const first = body.find(({ kind }) => kind === "Class") ?? body.at(-1);
      return first ? this.#blanksAt(this.lineStart(first.start)) : "";
    });
    this.#packages = packages.map(({ start, end }, i) => ({ start, end, width: widthOf(indents[i]) }));
    this.unit = indents[0] || (/^[ \t]+(?=\w)/m.exec(text)?.[0] ?? "  ");
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.#text.lastIndexOf("\n", offset - 1) + 1;
  }

  /** How many characters the line that starts at `start` loses. A blank line loses all. */
  surplus(start: number): number {
    const blanks = this.#blanksAt(start);
    if (this.#text[start + blanks.length] === "\n") return blanks.length;
    const width = this.#packages.find((block) => start > block.start && start < block.end)?.width ?? 0;
    let count = 0;
    while (count < blanks.length && widthOf(blanks.slice(0, count + 1)) <= width) count++;
    return count;
  }

  /** The indentation that the line around `offset` will have. */
  of(offset: number): string {
    const start = this.lineStart(offset);
    return this.#blanksAt(start).slice(this.surplus(start));
  }

  #blanksAt(start: number): string {
    BLANKS.lastIndex = start;
    return BLANKS.exec(this.#text)?.[0] ?? "";
  }
}
