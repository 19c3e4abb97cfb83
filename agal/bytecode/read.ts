import { AgalError, type Diagnostic } from "../diagnostic.ts";
import { PROFILE_VERSIONS, type Profile, tokenLimit } from "../limits.ts";
import { OPCODES, type Opcode, SGN } from "../opcodes.ts";
import { INSTANCE_ID, SAMPLER, type Stage } from "../registers.ts";
import { SAMPLER_FIELD_NAMES, SAMPLER_FIELDS } from "../samplers.ts";
import { diagnose, type Fault, type Report } from "../upload-errors.ts";
import {
  type Destination,
  HEADER_SIZE,
  type Instruction,
  MAGIC,
  type Program,
  type Sampler,
  type Source,
  STAGE_TAG,
  TOKEN_SIZE,
} from "./program.ts";

/** AGAL 4's vertex texture fetch, the last opcode that Flash knows of. */
const TLD = 0x2e;

const OPCODES_BY_CODE: ReadonlyMap<number, Opcode> = /* @__PURE__ */ new Map(
  /* @__PURE__ */ Object.values(OPCODES).map((opcode) => [opcode.code, opcode]),
);

const DAMAGED = "the bytecode is damaged";
const RESERVED_BITS: Fault = [3654, `reserved bits are set: ${DAMAGED}`];

function wordAt(bytes: Uint8Array, at: number): number {
  return (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >>> 0;
}

export function readVersion(bytes: Uint8Array): number {
  return wordAt(bytes, 1);
}

export function readStage(bytes: Uint8Array): Stage {
  return bytes[6] ? "fragment" : "vertex";
}

export function countTokens(bytes: Uint8Array): number {
  return (bytes.length - HEADER_SIZE) / TOKEN_SIZE;
}

/** Checks the length and the header, in Flash's order. The tokens can be read only if this finds nothing. */
export function findHeaderFault(bytes: Uint8Array, stage: Stage, profile: Profile): Fault | undefined {
  const version = readVersion(bytes);
  const highest = PROFILE_VERSIONS[profile];
  const tokens = countTokens(bytes);
  if (tokens < 1) return [3615, "there is no whole instruction: a program needs at least one"];
  if (bytes[0] !== MAGIC) return [3616, "this is not AGAL bytecode, which starts with the byte A0"];
  if (version > 4) return [3617, `there is no AGAL ${version}: use 1, 2 or 3`, highest];
  if (bytes[5] !== STAGE_TAG) return [3618, `byte 5 is not A1: ${DAMAGED}`];
  if (bytes[6] > 1) return [3619, `byte 6 is not 0 or 1: ${DAMAGED}`];
  if (readStage(bytes) !== stage) {
    return [stage === "vertex" ? 3631 : 3630, `this is a ${readStage(bytes)} program: the vertex program goes first`];
  }
  if (version > highest) {
    return [3725, `${profile} stops at AGAL ${highest}: 2 needs standard, and 3 standardExtended`, version];
  }
  if (tokens % 1) return [3615, `the last instruction is cut off: ${DAMAGED}`];
  if (tokens > tokenLimit(version)) {
    return [3629, `${tokens} instructions are too many: AGAL ${version} allows ${tokenLimit(version)}`, tokens];
  }
}

function opcodeFault(code: number, stage: Stage): Fault {
  if (code > TLD) return [3620, `there is no opcode ${code}: ${DAMAGED}`, code];
  if (code === SGN.code) return [3621, "sgn assembles, but Flash never ran it: use slt and sub", SGN.name];
  if (code === TLD && stage === "vertex") return [3637, "tld is AGAL 4, which is not supported"];
  return [3621, `opcode ${code} is not part of AGAL 1 to 3`, code];
}

function readDestination(word: number, report: Report): Destination {
  if (word & 0xf0f00000) report(RESERVED_BITS, 0);
  return { type: (word >> 24) & 0xf, index: word & 0xffff, mask: (word >> 16) & 0xf };
}

function readSource(low: number, high: number, report: Report, operand: number): Source {
  const type = high & 0xf;
  const number = low & 0xffff;
  const offset = (low >> 16) & 0xff;
  const swizzle = low >>> 24;
  if (high & 0x7ffcf0f0) report(RESERVED_BITS, operand);
  if (high >>> 31) {
    const indexType = (high >> 8) & 0xf;
    const index = indexType === INSTANCE_ID ? 0 : number;
    const indirect = { type: indexType, index, component: (high >> 16) & 3, encodedIndex: number };
    return { type, index: offset, swizzle, indirect };
  }
  if (offset || high >> 8) report([3643, `a direct read has an index or an offset: ${DAMAGED}`], operand);
  return { type, index: number, swizzle };
}

function readSampler(low: number, high: number, report: Report): Sampler {
  if ((high & 0xf) !== SAMPLER) report([3693, "the last operand of tex must be a sampler, such as fs0"], 2);
  else if (low >>> 24 || high & 0xf0) report(RESERVED_BITS, 2);
  const fields = SAMPLER_FIELD_NAMES.map((name) => [name, (high >> SAMPLER_FIELDS[name].shift) & 0xf]);
  return { index: low & 0xffff, bias: ((low << 8) >> 24) / 8, ...Object.fromEntries(fields) };
}

/** Decodes one token, counting from 1, and reports what is wrong with its encoding. Unused fields are not decoded. */
export function readInstruction(bytes: Uint8Array, token: number, report: Report): Instruction | undefined {
  const word = (index: number): number => wordAt(bytes, HEADER_SIZE + (token - 1) * TOKEN_SIZE + 4 * index);
  const opcode = OPCODES_BY_CODE.get(word(0));
  if (!opcode) {
    const fault = opcodeFault(word(0), readStage(bytes));
    report(fault, fault[0] === 3637 ? 2 : undefined);
    return undefined;
  }
  const { name } = opcode;
  const destination = opcode.writes ? readDestination(word(1), report) : undefined;
  if (!destination && word(1)) report([3627, `${name} takes no destination: ${DAMAGED}`, name]);
  const sources: Source[] = [];
  let sampler: Sampler | undefined;
  for (const operand of [1, 2]) {
    const low = word(2 * operand);
    const high = word(2 * operand + 1);
    if (operand > opcode.sources) {
      if (low || high) report([3636, `${name} takes no source ${operand}: ${DAMAGED}`], operand);
    } else if (name === "tex" && operand === 2) sampler = readSampler(low, high, report);
    else sources.push(readSource(low, high, report, operand));
  }
  return { opcode: name, destination, sources, sampler };
}

/** Decodes bytecode. It throws an AgalError for a bad encoding, and leaves the rest to the validator. */
export function readProgram(bytes: Uint8Array, stage: Stage = readStage(bytes)): Program {
  const headerFault = findHeaderFault(bytes, stage, "standardExtended");
  if (headerFault) throw new AgalError([diagnose(headerFault, { stage })]);
  const diagnostics: Diagnostic[] = [];
  const instructions: Instruction[] = [];
  for (let token = 1; token <= countTokens(bytes); token++) {
    const instruction = readInstruction(bytes, token, (fault, operand) => {
      if (fault) diagnostics.push(diagnose(fault, { stage, token, operand }));
    });
    if (instruction) instructions.push(instruction);
  }
  if (diagnostics.length > 0) throw new AgalError(diagnostics);
  return { stage, version: readVersion(bytes), instructions };
}
