import type { Diagnostic } from "../diagnostic.ts";
import type { Stage } from "../registers.ts";
import { diagnose } from "../upload-errors.ts";
import { encode, type Finding, MAX_FINDINGS, type Misreading, opcodeOf, operandCount, targetFor } from "./encode.ts";
import { describeMisreading, describeNonRegister, findNonRegister, firstWord } from "./misreadings.ts";
import { describeRefusal, firstOperand } from "./refusals.ts";
import { suggest } from "./suggestions.ts";
import { codeSpan, type Line, locate, MAX_SOURCE_LENGTH, parseLines, TOO_LONG } from "./syntax.ts";
import { type FlagMeaning, MNEMONICS, REGISTER_FILES, SAMPLER_FLAGS } from "./vocabulary.ts";

export interface Assembly {
  /** What could be assembled. With diagnostics, it is good only for finding more. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The line of each token. */
  readonly lines: readonly Line[];
  /** Whether every line became the token that it should. */
  readonly isWhole: boolean;
  readonly diagnostics: Diagnostic[];
}

/** Upload takes any texture format, so the twelve that have no name are spelt `format4` to `format15`. */
function withUnnamedFormats(): Map<string, FlagMeaning> {
  const flags = new Map(SAMPLER_FLAGS);
  for (let value = 4; value < 16; value++) flags.set(`format${value}`, { field: "format", value });
  return flags;
}

const STRICT_FLAGS = /* @__PURE__ */ withUnnamedFormats();

function describeStrictly(source: string, stage: Stage, finding: Finding<Misreading>, token: number): Diagnostic {
  const diagnostic = describeMisreading(source, stage, finding);
  const { kind, line, span = firstWord(source, line) } = finding;
  if (kind === "opcode" || kind === "flag") {
    return { ...diagnostic, message: `${diagnostic.message}: ${suggest(kind, source.slice(span.start, span.end))}` };
  }
  if (kind === "sampler" && line.operands[2].name !== "fs") {
    return { ...diagnostic, ...diagnose([3693, diagnostic.message], { stage, token, operand: 2 }) };
  }
  return diagnostic;
}

/** One diagnostic for each of these lines that has a word which is no register. Its other findings follow from that. */
function describeNonRegisters(source: string, stage: Stage, findings: Finding<string>[]): Map<Line, Diagnostic> {
  const described = new Map<Line, Diagnostic>();
  for (const line of new Set(findings.filter(({ kind }) => kind !== "opcode").map(({ line }) => line))) {
    const word = findNonRegister(source, line, operandCount(opcodeOf(line)));
    if (word)
      described.set(line, { message: describeNonRegister(source, stage, word), stage, ...locate(source, line, word) });
  }
  return described;
}

export function inTextOrder(a: Diagnostic, b: Diagnostic): number {
  return (a.span?.start ?? MAX_SOURCE_LENGTH) - (b.span?.start ?? MAX_SOURCE_LENGTH);
}

/** Assembles text, and finds all that Adobe's assembler refuses or silently misreads. */
export function assembleStrictly(stage: Stage, source: string, version: number): Assembly {
  const isTooLong = source.length > MAX_SOURCE_LENGTH;
  const parsed = isTooLong ? [] : parseLines(source);
  const target = { ...targetFor(stage, version), flags: STRICT_FLAGS };
  const { bytes, lines, refusals, misreadings } = encode(parsed, target);
  const tokenOf = (line: Line): number => lines.indexOf(line) + 1;
  const nonRegisters = describeNonRegisters(source, stage, [...refusals, ...misreadings]);
  const isOwnCause = ({ line }: Finding<string>): boolean => !nonRegisters.has(line);
  const diagnostics = [
    ...nonRegisters.values(),
    ...refusals.filter(isOwnCause).map((refusal) => describeRefusal(source, target, refusal, tokenOf(refusal.line))),
    ...misreadings
      .filter(isOwnCause)
      .map((misreading) => describeStrictly(source, stage, misreading, tokenOf(misreading.line))),
  ].sort(inTextOrder);
  if (diagnostics.length >= MAX_FINDINGS) {
    diagnostics.splice(MAX_FINDINGS, Infinity, {
      message: `stopped after ${MAX_FINDINGS} problems: is this AGAL?`,
      stage,
    });
  }
  if (isTooLong) diagnostics.push({ message: TOO_LONG, stage });
  const isWhole = !isTooLong && refusals.length + nonRegisters.size === 0 && lines.length === parsed.length;
  return { bytes, lines, isWhole, diagnostics };
}

/** Faults of no one token that show only at the end of the program. Other such faults go on its first line. */
const FOUND_AT_END = [3629, 3634, 3635, 3775];

/** Points one of the validator's diagnostics at the text that its token and operand came from. */
export function placeInText(diagnostic: Diagnostic, source: string, lines: readonly Line[]): Diagnostic {
  const { errorID = 0, token = 0, operand = -1 } = diagnostic;
  const line = lines[token - 1] ?? lines.at(FOUND_AT_END.includes(errorID) ? -1 : 0);
  if (!line) return diagnostic;
  return {
    ...diagnostic,
    ...locate(source, line, line.operands[operand - firstOperand(line)] ?? codeSpan(source, line)),
  };
}

/** The stage of the first register in the text that only one stage has. */
export function stageOfText(source: string): Stage | undefined {
  if (source.length > MAX_SOURCE_LENGTH) return undefined;
  return parseLines(source)
    .flatMap(({ mnemonic, operands }) => (MNEMONICS.has(mnemonic) ? operands : []))
    .map(({ name }) => REGISTER_FILES.get(name)?.stage)
    .find(Boolean);
}
