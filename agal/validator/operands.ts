import type { Destination, Indirect, Instruction, Register, Sampler } from "../bytecode/program.ts";
import { OPCODES, type Opcode } from "../opcodes.ts";
import {
  ATTRIBUTE,
  CONSTANT,
  DEPTH,
  IDENTITY_SWIZZLE,
  INSTANCE_ID,
  isScalar,
  lanesOf,
  letters,
  OUTPUT,
  REGISTER_NAMES,
  registerName,
  SAMPLER,
  type Stage,
  swizzled,
  TEMPORARY,
  VARYING,
  X,
  XY,
  XYZW,
} from "../registers.ts";
import { CUBE, IGNORE_SAMPLER, SAMPLER_FIELDS } from "../samplers.ts";
import { printSampler } from "../text/print.ts";
import type { Fault } from "../upload-errors.ts";
import type { Usage } from "./usage.ts";

// By register type. Flash has no error of its own for `iid1`.
const OUT_OF_BOUNDS = [3658, 3659, 3661, 3660, 3657, 3656, 3749, 3655] as const;

const SAMPLER_MODE_ERRORS = [
  ["filter", 3665],
  ["mip", 3666],
  ["wrap", 3667],
] as const;

const DEPTH_IN_VERTEX: Fault = [3750, "only a fragment program has fd"];

export function rangeFault(
  { stage, counts, limitsName }: Pick<Usage, "stage" | "counts" | "limitsName">,
  { type, index }: Register,
): Fault | undefined {
  const count = counts[type];
  if (index < count) return undefined;
  if (count === undefined) return [3655, `there is no register type ${type}: the bytecode is damaged`];
  const name = (number: number): string => registerName(stage, type, number);
  const available =
    count > 1 ? `${REGISTER_NAMES[stage][type]}0 to ${name(count - 1)}` : count ? `only ${name(0)}` : "none";
  return [OUT_OF_BOUNDS[type], `${name(index)} is out of range: ${limitsName} has ${available}`];
}

/** Why no instruction of this stage can write a register. */
export function unwritableFault(stage: Stage, { type, index }: Register): Fault | undefined {
  const isVertex = stage === "vertex";
  const errorID = ([3651, 3652, 0, 0, isVertex ? 0 : 3650, 3649, 0, 3786] as const)[type];
  if (errorID) {
    return [
      errorID,
      `${registerName(stage, type, index)} is read-only here: write to ${isVertex ? "vt, v or op" : "ft or oc"}`,
    ];
  }
  if (type === DEPTH && isVertex) return DEPTH_IN_VERTEX;
}

/** Why no instruction of this stage can take a register as an ordinary source. */
export function unreadableFault(stage: Stage, { type, index }: Register): Fault | undefined {
  const name = registerName(stage, type, index);
  const writeOnly = `${name} is write-only here: keep the value in a temporary`;
  const vertexOnly = `only a vertex program can read ${name}: pass it on in a varying`;
  if (type === OUTPUT) return [3646, writeOnly];
  if (stage === "vertex") {
    if (type === VARYING) return [3644, writeOnly];
    if (type === SAMPLER) return [3637, "only a fragment program has samplers"];
    if (type === DEPTH) return DEPTH_IN_VERTEX;
  } else {
    if (type === ATTRIBUTE) return [3645, vertexOnly];
    if (type === INSTANCE_ID) return [3788, vertexOnly];
    if (type === SAMPLER) return [3638, `${name} can only be the last operand of tex`];
  }
}

function placementFault(usage: Usage, { type, index, mask }: Destination, opcode: Opcode): Fault | undefined {
  const name = registerName(usage.stage, type, index);
  const isColor = type === OUTPUT && usage.stage === "fragment";
  if (mask & ~opcode.writes) return [3628, `${opcode.name} gives three lanes: write to ${name}.xyz`, opcode.name];
  if (type === DEPTH && mask !== X) return [3756, "depth is one number: write to fd.x"];
  if (isColor && mask !== XYZW) return [3701, `${name} takes no mask: build the colour in a temporary`];
  if ((type === OUTPUT || type === DEPTH) && usage.blocks.length > 0) {
    return [3751, `${name} is written inside a block: write a temporary, and move it after eif`];
  }
  // This error came with AGAL 2, and nothing shows that it applies to version 1.
  if (isColor && usage.version > 1 && usage.written[type][index])
    return [3744, `${name} is written twice: write it once`];
}

export function checkDestination(usage: Usage, destination: Destination, opcode: Opcode): Fault | undefined {
  if (!destination.mask) return [3653, "the write mask is empty: name at least one lane"];
  return (
    unwritableFault(usage.stage, destination) ??
    rangeFault(usage, destination) ??
    placementFault(usage, destination, opcode)
  );
}

export function recordWrite(usage: Usage, { type, index, mask }: Destination): void {
  if (!(index < usage.counts[type])) return;
  usage.written[type][index] |= mask;
  if (type === VARYING && usage.stage === "vertex") {
    usage.varyings.push({ index, lanes: mask, stage: usage.stage, token: usage.token, operand: 0 });
  }
}

function checkRead(usage: Usage, register: Register, lanes: number, operand: number): Fault | undefined {
  const { stage, token } = usage;
  const { type, index } = register;
  const fault = unreadableFault(stage, register) ?? rangeFault(usage, register);
  if (fault) return fault;
  if (type === DEPTH) return [3655, "fd is write-only here: keep the value in a temporary"];
  usage.read[type].add(index);
  if (type === VARYING) usage.varyings.push({ index, lanes, stage, token, operand });
  const written = usage.written[type][index];
  if (type !== TEMPORARY || !(lanes & ~written)) return undefined;
  const name = registerName(stage, type, index);
  if (!written) return [3647, `${name} is read before it is written: write it first`];
  const missing = `${name}.${letters(lanes & ~written)}`;
  return [3648, `${missing} is read before it is written: write it first, or read only ${name}.${letters(written)}`];
}

function checkIndirect(usage: Usage, type: number, indirect: Indirect, operand: number): Fault | undefined {
  if (usage.stage !== "vertex") return [3639, "only a vertex program can read through an index"];
  if (type !== CONSTANT) return [3640, "only vc can be read through an index"];
  if (indirect.type > TEMPORARY && !(indirect.type === INSTANCE_ID && usage.version > 2)) {
    return [3642, "an index must be in va, vc or vt, or in AGAL 3 iid"];
  }
  usage.readsIndirectly = true;
  return checkRead(usage, indirect, 1 << indirect.component, operand);
}

/** Checks source 1 or 2 of an instruction, and records what it reads. */
export function checkSource(usage: Usage, instruction: Instruction, operand: number): Fault | undefined {
  const opcode = OPCODES[instruction.opcode];
  const { type, index, swizzle, indirect } = instruction.sources[operand - 1];
  const rows = operand === 2 ? opcode.rows : 1;
  const reads = instruction.sampler && instruction.sampler.dimension !== CUBE ? XY : opcode.reads;
  const lanes = lanesOf(reads).reduce((mask, lane) => mask | (1 << swizzled(swizzle, lane)), 0);
  let fault = indirect && checkIndirect(usage, type, indirect, operand);
  for (let row = 0; row < rows && !indirect && !fault; row++) {
    fault = checkRead(usage, { type, index: index + row }, lanes, operand);
    if (fault && row > 0) return [fault[0], `${fault[1]} (${opcode.name} reads ${rows} registers)`];
  }
  if (fault) return fault;
  if (reads === X && !isScalar(swizzle)) return [3703, `${opcode.name} tests one lane: name one, such as .x`];
  if (rows > 1 && swizzle !== IDENTITY_SWIZZLE) return [3689, "a matrix takes no swizzle: remove it"];
}

/** Checks the sampler of a `tex`, and records its first use. */
export function checkSampler(usage: Usage, sampler: Sampler): Fault | undefined {
  const { index, dimension, special } = sampler;
  const fault = rangeFault(usage, { type: SAMPLER, index });
  if (fault) return fault;
  if (dimension > CUBE) return [3664, "a texture is 2d or cube", dimension];
  for (const [field, errorID] of SAMPLER_MODE_ERRORS) {
    const { flags } = SAMPLER_FIELDS[field];
    if (!flags[sampler[field]]) return [errorID, `the ${field} must be one of ${flags.join(", ")}`, sampler[field]];
  }
  if (special & ~IGNORE_SAMPLER) return [3668, "Flash refuses centroid and single: remove the flag", special];
  if (dimension === CUBE && sampler.wrap) return [3662, "a cube map cannot repeat: use clamp"];
  const first = usage.samplers.get(index) ?? sampler;
  usage.samplers.set(index, first);
  // Nothing shows that Flash compares the formats.
  if (printSampler({ ...sampler, format: first.format }) !== printSampler(first)) {
    return [3696, `the first use was ${printSampler(first)}: repeat those flags, or use another sampler`];
  }
}
