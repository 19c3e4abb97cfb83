import type { Destination, Sampler, Source } from "../bytecode/program.ts";
import { type Token, writeProgram } from "../bytecode/write.ts";
import type { Span } from "../diagnostic.ts";
import { registerCounts } from "../limits.ts";
import { OPCODES, type Opcode } from "../opcodes.ts";
import { DEPTH, IDENTITY_SWIZZLE, INSTANCE_ID, SAMPLER, type Stage, swizzled } from "../registers.ts";
import type { Flag, Line, Operand } from "./syntax.ts";
import { type FlagMeaning, MNEMONICS, REGISTER_FILES, SAMPLER_FLAGS } from "./vocabulary.ts";

/** Why Adobe's assembler stops with an error. */
export type Refusal =
  | "version"
  | "fragment-only"
  | "too-many"
  | "operand-count"
  | "register-name"
  | "register-stage"
  | "register-range"
  | "indirect-destination"
  | "index-name"
  | "index-component"
  | "index-offset";

/** How Adobe's assembler goes on, with no error, to emit something other than what was written. */
export type Misreading =
  "opcode" | "stray" | "flags-without-tex" | "flag" | "bias" | "reused-flags" | "sampler" | "index-register";

/** Each assembler words these its own way. */
export interface Finding<Kind> {
  readonly kind: Kind;
  readonly line: Line;
  /** The part of the line, if it is not the whole. */
  readonly span?: Span;
}

export interface Target {
  readonly stage: Stage;
  readonly version: number;
  /** How many registers of each type may be named. */
  readonly counts: number[];
  readonly flags: ReadonlyMap<string, FlagMeaning>;
}

export interface Encoding {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The line of each token. */
  readonly lines: readonly Line[];
  readonly refusals: readonly Finding<Refusal>[];
  readonly misreadings: readonly Finding<Misreading>[];
}

export const MAX_TOKENS = 4096;

/** The most findings kept of either sort, so that a file that is not AGAL costs little. */
export const MAX_FINDINGS = 1000;

/** Adobe's assembler leaves it to `upload` to refuse `fd` and the upper samplers in version 1. */
export function targetFor(stage: Stage, version: number): Target {
  const counts = registerCounts(stage, version);
  counts[SAMPLER] = 16;
  counts[DEPTH] = 1;
  return { stage, version, counts, flags: SAMPLER_FLAGS };
}

/** The opcode of a line that is known to have one. */
export function opcodeOf(line: Line): Opcode<string> {
  return MNEMONICS.get(line.mnemonic) as Opcode<string>;
}

export function operandCount(opcode: Opcode<string>): number {
  return opcode.sources + (opcode.writes ? 1 : 0);
}

/** The register number that Adobe's assembler reads: the first digits, which in `vc[iid.x+3]` are the offset. */
export function numberOf({ number, indirect }: Operand): number {
  return number ?? indirect?.offset ?? 0;
}

/** Letters on a destination are a set: their order and repeats do not matter. */
function toDestination({ type, index, swizzle }: Source): Destination {
  let mask = 0;
  for (let lane = 0; lane < 4; lane++) mask |= 1 << swizzled(swizzle, lane);
  return { type, index, mask };
}

const DEFAULT_SAMPLER: Sampler = { index: 0, bias: 0, dimension: 0, format: 0, filter: 0, mip: 0, wrap: 0, special: 0 };

/** Stands for a refused line, so that the tokens after it keep their numbers. No opcode has this code. */
const REFUSED: Token = { code: 0xff, sources: [] };

class Encoder {
  readonly refusals: Finding<Refusal>[] = [];
  readonly misreadings: Finding<Misreading>[] = [];
  readonly #target: Target;
  /** The latest flags on any line, which a `tex` with none of its own takes over. */
  #settings: Sampler = DEFAULT_SAMPLER;

  constructor(target: Target) {
    this.#target = target;
  }

  refuse(kind: Refusal, line: Line, span?: Span): undefined {
    if (this.refusals.length < MAX_FINDINGS) this.refusals.push({ kind, line, span });
  }

  #misread(kind: Misreading, line: Line, span?: Span): undefined {
    if (this.misreadings.length < MAX_FINDINGS) this.misreadings.push({ kind, line, span });
  }

  token(line: Line, opcode: Opcode<string> | undefined): Token | undefined {
    const { operands, flags, strays } = line;
    if (flags) this.#settings = this.#readFlags(line, flags, opcode === OPCODES.tex);
    if (!opcode) return this.#misread("opcode", line);
    if (opcode.since > 1 && this.#target.version < opcode.since) return this.refuse("version", line);
    if (opcode.fragmentOnly && this.#target.stage === "vertex") return this.refuse("fragment-only", line);
    if (operands.length !== operandCount(opcode)) return this.refuse("operand-count", line);
    if (strays) for (const stray of strays) this.#misread("stray", line, stray);
    if (flags && opcode !== OPCODES.tex) this.#misread("flags-without-tex", line, flags[0]);

    const sources: Source[] = [];
    let destination: Destination | undefined;
    let sampler: Sampler | undefined;
    let isWhole = true;
    for (let position = 0; position < operands.length; position++) {
      const isDestination = position === 0 && opcode.writes !== 0;
      const source = this.#source(line, operands[position], isDestination);
      if (!source) isWhole = false;
      else if (isDestination) destination = toDestination(source);
      else if (position === 2 && opcode === OPCODES.tex) sampler = this.#sampler(line, source);
      else sources.push(source);
    }
    return isWhole ? { code: opcode.code, destination, sources, sampler } : undefined;
  }

  #source(line: Line, operand: Operand, isDestination: boolean): Source | undefined {
    const { stage, counts } = this.#target;
    const { swizzle, indirect } = operand;
    const file = REGISTER_FILES.get(operand.name);
    if (!file) return this.refuse("register-name", line, operand);
    if (file.stage && file.stage !== stage) return this.refuse("register-stage", line, operand);
    const { type } = file;
    const number = numberOf(operand);
    // The number of `iid` means nothing, so any that fits will do.
    if (number >= (indirect?.name === "iid" ? 0x10000 : counts[type]))
      return this.refuse("register-range", line, operand);
    if (!indirect) return { type, index: number, swizzle, indirect: undefined };

    const { component, offset } = indirect;
    const indexFile = REGISTER_FILES.get(indirect.name);
    if (isDestination) return this.refuse("indirect-destination", line, operand);
    if (!indexFile) return this.refuse("index-name", line, operand);
    if (component === null) return this.refuse("index-component", line, operand);
    if (offset > 0xff) return this.refuse("index-offset", line, operand);
    const index = indexFile.type === INSTANCE_ID ? 0 : number;
    if (indexFile.stage === "fragment" || (operand.number === null && index > 0))
      this.#misread("index-register", line, operand);
    return { type, index: offset, swizzle, indirect: { type: indexFile.type, index, component, encodedIndex: number } };
  }

  #sampler(line: Line, { type, index, swizzle }: Source): Sampler {
    if (type !== SAMPLER || swizzle !== IDENTITY_SWIZZLE) this.#misread("sampler", line, line.operands[2]);
    if (!line.flags && Object.values(this.#settings).some(Boolean)) this.#misread("reused-flags", line);
    return { ...this.#settings, index };
  }

  #readFlags(line: Line, flags: readonly Flag[], isTex: boolean): Sampler {
    const settings = { ...DEFAULT_SAMPLER };
    for (const flag of flags) {
      const meaning = this.#target.flags.get(flag.word);
      if (meaning) {
        settings[meaning.field] = meaning.value | (meaning.field === "special" ? settings.special : 0);
        continue;
      }
      // Any other word is taken for the bias, so a misspelt flag also undoes a bias before it.
      const bias = Number(flag.word);
      if (isTex && !(bias >= -16 && bias < 16)) this.#misread(Number.isNaN(bias) ? "flag" : "bias", line, flag);
      settings.bias = bias;
    }
    return settings;
  }
}

/**
 * The editions before AGAL 2, which most demos carry, did not take the letter i for an operand, so they let
 * `fs0<2d,linear` pass. A line that only they could assemble is read their way.
 */
function asFirstEdition(line: Line, opcode: Opcode<string>): Line {
  const isStray = ({ name, number }: Operand): boolean => number === null && /^i[^o]*$/i.test(name);
  const operands = line.operands.filter((operand) => !isStray(operand));
  if (operands.length !== operandCount(opcode)) return line;
  return { ...line, operands, strays: line.strays ?? line.operands.filter(isStray) };
}

/** Gives the bytes that Adobe's assembler gives, but goes on past an error to find the others. */
export function encode(parsed: readonly Line[], target: Target): Encoding {
  const encoder = new Encoder(target);
  const tokens: Token[] = [];
  const lines: Line[] = [];
  for (let line of parsed) {
    const opcode = MNEMONICS.get(line.mnemonic);
    if (opcode && target.version === 1 && line.operands.length > operandCount(opcode)) {
      line = asFirstEdition(line, opcode);
    }
    const token = encoder.token(line, opcode) ?? REFUSED;
    if (!opcode) continue;
    if (tokens.length === MAX_TOKENS) {
      encoder.refuse("too-many", line);
      break;
    }
    tokens.push(token);
    lines.push(line);
  }
  const { refusals, misreadings } = encoder;
  return { bytes: writeProgram(target.stage, target.version, tokens), lines, refusals, misreadings };
}
