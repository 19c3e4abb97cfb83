import { SAMPLER, type Stage } from "../registers.ts";
import { SAMPLER_FIELD_NAMES, SAMPLER_FIELDS } from "../samplers.ts";
import { HEADER_SIZE, type Instruction, MAGIC, type Sampler, type Source, STAGE_TAG, TOKEN_SIZE } from "./program.ts";

/** An instruction with its opcode as a number, since the assemblers also emit one that never runs. */
export interface Token extends Omit<Instruction, "opcode"> {
  readonly code: number;
}

function writeWord(bytes: Uint8Array, at: number, word: number): void {
  bytes[at] = word;
  bytes[at + 1] = word >> 8;
  bytes[at + 2] = word >> 16;
  bytes[at + 3] = word >> 24;
}

function writeSource(bytes: Uint8Array, at: number, { type, index, swizzle, indirect }: Source): void {
  writeWord(bytes, at, (indirect ? indirect.encodedIndex | (index << 16) : index) | (swizzle << 24));
  writeWord(bytes, at + 4, indirect ? type | (indirect.type << 8) | (indirect.component << 16) | (1 << 31) : type);
}

function writeSampler(bytes: Uint8Array, at: number, sampler: Sampler): void {
  let flags = SAMPLER;
  for (const field of SAMPLER_FIELD_NAMES) flags |= sampler[field] << SAMPLER_FIELDS[field].shift;
  writeWord(bytes, at, sampler.index | (((sampler.bias * 8) & 0xff) << 16));
  writeWord(bytes, at + 4, flags);
}

/** Encodes a program as it is, valid or not. */
export function writeProgram(stage: Stage, version: number, tokens: readonly Token[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_SIZE + tokens.length * TOKEN_SIZE);
  bytes[0] = MAGIC;
  writeWord(bytes, 1, version);
  bytes[5] = STAGE_TAG;
  bytes[6] = stage === "fragment" ? 1 : 0;
  let at = HEADER_SIZE;
  for (const { code, destination, sources, sampler } of tokens) {
    bytes[at] = code;
    if (destination) writeWord(bytes, at + 4, destination.index | (destination.mask << 16) | (destination.type << 24));
    for (let index = 0; index < sources.length; index++) writeSource(bytes, at + 8 + 8 * index, sources[index]);
    if (sampler) writeSampler(bytes, at + 16, sampler);
    at += TOKEN_SIZE;
  }
  return bytes;
}
