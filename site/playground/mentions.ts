import type { Span } from "molehill/agal";
import { registersFrom } from "./constants.ts";

/** A place in a shader's text. */
export interface Mention {
  readonly text: string;
  readonly span: Span;
  readonly line: number;
  readonly opcode: string;
}

/** A register that the playground has to supply. */
export interface Read extends Mention {
  /** The register named, and for a matrix those after it. */
  readonly registers: string[];
}

const MATRIX_ROWS: Readonly<Record<string, number>> = { m33: 3, m34: 3, m44: 4 };

/** Where a global pattern matches, outside comments. It works on a shader with errors, too. */
export function findMentions(shader: string, pattern: RegExp): Mention[] {
  let lineStart = 0;
  return shader.split("\n").flatMap((whole, at) => {
    const [code] = whole.split("//", 1);
    const opcode = code.trimStart().slice(0, 3);
    const offset = lineStart;
    lineStart += whole.length + 1;
    return Array.from(code.matchAll(pattern), ({ 0: text, index }) => {
      const start = offset + index;
      return { text, span: { start, end: start + text.length }, line: at + 1, opcode };
    });
  });
}

/** The attributes, constants and samplers that a shader reads directly. */
export function findReads(shader: string): Read[] {
  const mentions = findMentions(shader, /\b(?:[vf][acts]?\d{0,3}|op|oc)\b(?!\[)\]?(?:\.[xyzw](?:\+\d+)?\])?/g);
  return mentions.flatMap((mention, at) => {
    const [name, bank, number] = /^(va|vc|fc|fs)(\d*)/.exec(mention.text) ?? [];
    if (!name) return [];
    const isMatrix = mentions[at + 1]?.line !== mention.line && mention.text === name;
    const rows = (isMatrix && MATRIX_ROWS[mention.opcode]) || 1;
    const span = { start: mention.span.start, end: mention.span.start + name.length };
    return { ...mention, text: name, span, registers: registersFrom(bank + Number(number), rows) };
  });
}
