import type { Diagnostic, Span } from "../diagnostic.ts";
import type { Stage } from "../registers.ts";
import type { Finding, Misreading } from "./encode.ts";
import { codeSpan, type Line, locate } from "./syntax.ts";
import { REGISTER_FILES } from "./vocabulary.ts";

const REGISTER_LISTS = { vertex: "va, vc, vt, v, op and iid", fragment: "v, fc, ft, fs, oc and fd" };

const isRegister = (word: string): boolean => REGISTER_FILES.has(word.replace(/\d+$/, ""));

/** Says that a word is no register, and what would be one. */
export function describeNonRegister(source: string, stage: Stage, span: Span): string {
  const word = source.slice(span.start, span.end);
  // The letters that look like digits.
  const meant = word.replace(/(?<=^(?:[vf][acts]|v))[\dOoIl]+$/, (tail) =>
    tail.replace(/o/gi, "0").replace(/\D/g, "1"),
  );
  const advice =
    meant !== word && isRegister(meant)
      ? `did you mean ${meant}?`
      : `a ${stage} program has ${REGISTER_LISTS[stage]}, in lower case`;
  return `${quote(source, span)} is not a register: ${advice}`;
}

/**
 * The first word in an operand's place that is no register. Adobe's assembler finds operands inside any word, so to
 * it `fto` is two of them, and `ftl` is `ft0` and a stray.
 */
export function findNonRegister(source: string, line: Line, operandCount: number): Span | undefined {
  const { start, end } = codeSpan(source, line);
  const words = source
    .slice(start, end)
    .split(/[<;[]/, 1)[0]
    .matchAll(/[^\s,]+/g);
  for (let place = 0; place <= operandCount; place++) {
    const found = words.next().value;
    const [name] = /^[a-z]\w*/i.exec(found?.[0] ?? "") ?? [];
    if (found && name && place > 0 && !isRegister(name)) {
      return { start: start + found.index, end: start + found.index + name.length };
    }
  }
}

/** What would be right in place of a stray. */
export function adviseOnStray(source: string, line: Line, { start, end }: Span): string {
  const stray = source.slice(start, end);
  if (stray[0] === "<") return "close the flags with >";
  if (/[[\]]/.test(stray)) return "write vc4, or in a vertex program vc[va0.x+4]: no spaces, no minus, offset last";
  if (/^-?\.?\d/.test(stray)) return "there are no literals, and no space inside a register's name";
  if (stray === "-") return "negate with neg or sub";
  if (stray[0] === "." || line.operands.some((operand) => operand.end === start)) {
    return "a register is followed directly by a dot and up to four of x, y, z and w";
  }
  return start - 3 === codeSpan(source, line).start ? `write ${line.mnemonic}` : "a comment starts with //";
}

/** The first word of a line, which should be an opcode. */
export function firstWord(source: string, line: Line): Span {
  const { start, end } = codeSpan(source, line);
  return { start, end: start + Math.max(1, `${source.slice(start, end)} `.search(/[\s,]/)) };
}

/** A stretch of the source in quotes, cut short and with control characters escaped. */
export function quote(source: string, { start, end }: Span): string {
  return JSON.stringify(source.slice(start, Math.min(end, start + 40)));
}

const MESSAGES: Record<Exclude<Misreading, "stray">, string> = {
  opcode: "is not an opcode, so Adobe's assembler drops this bad line",
  "flags-without-tex": "is ignored: only tex takes flags",
  flag: "is not a sampler flag, so Adobe's assembler takes it for a bias of 0",
  bias: "wraps round: a bias runs from -16 to 15.875",
  "reused-flags": "has no flags, so it takes those of an earlier line: give it its own, such as <2d>",
  sampler: "is read only for its number: write a plain sampler, such as fs0",
  "index-register": "reads another index register than it names: use va, vc or vt with a number",
};

/** A warning for AGALMiniAssembler, and an error for the strict assembler. */
export function describeMisreading(source: string, stage: Stage, finding: Finding<Misreading>): Diagnostic {
  const { kind, line, span = firstWord(source, line) } = finding;
  const problem =
    kind === "stray" ? `is ignored by Adobe's assembler: ${adviseOnStray(source, line, span)}` : MESSAGES[kind];
  return { message: `${quote(source, span)} ${problem}`, stage, ...locate(source, line, span) };
}
