import type { Instruction, Program, Register, Sampler } from "../bytecode/program.ts";
import { registerCounts } from "../limits.ts";
import { OPCODES, opensBlock } from "../opcodes.ts";
import {
  CONSTANT,
  DEPTH,
  lanesOf,
  OUTPUT,
  registerName,
  type Stage,
  swizzled,
  TEMPORARY,
  XY,
  XYZ,
  XYZW,
} from "../registers.ts";
import { CUBE } from "../samplers.ts";
import { printInstruction } from "../text/print.ts";

/** One vector that an instruction reads: a source, or one row of a matrix. */
export interface Operand extends Register {
  /** The component that goes in each lane. */
  readonly components: readonly number[];
  /** How many numbers the register must have been given: up to the last that the result depends on. */
  readonly length: number;
  readonly indirect?: Register & { readonly component: number };
}

export interface Step {
  readonly instruction: Instruction;
  readonly text: string;
  /** From 1. */
  readonly token: number;
  readonly line: number | undefined;
  readonly operands: readonly Operand[];
  /** For a conditional or `els`, the token of the `els` or `eif` that ends its branch. */
  branchEnd: number;
}

export interface NamedRegister extends Register {
  readonly name: string;
}

/** What is worked out once for a shader, however often it runs. */
export interface Plan {
  readonly stage: Stage;
  readonly steps: readonly Step[];
  /** An indirect read past this gives zeros. */
  readonly constantCount: number;
  /** The inputs that it reads directly, each with the first step that needs as much of it. */
  readonly inputs: readonly (NamedRegister & { readonly length: number; readonly step: Step })[];
  readonly samplers: readonly { readonly sampler: Sampler; readonly step: Step }[];
  readonly written: readonly NamedRegister[];
}

/** The lanes of its sources on which an instruction's result depends. */
function lanesUsed({ opcode, destination, sampler }: Instruction): number {
  const { reads, rows } = OPCODES[opcode];
  if (sampler) return sampler.dimension === CUBE ? XYZ : XY;
  if (opcode === "dp3") return XYZ;
  const worksPerLane = reads === XYZW && rows === 1 && opcode !== "dp4";
  return worksPerLane && destination ? destination.mask : reads;
}

function operandsOf(instruction: Instruction): Operand[] {
  const { opcode, destination, sources } = instruction;
  return sources.flatMap(({ type, index, swizzle, indirect }, position) => {
    const components = lanesOf(XYZW).map((lane) => swizzled(swizzle, lane));
    const length = Math.max(...lanesOf(lanesUsed(instruction)).map((lane) => components[lane])) + 1;
    const rows = position === 1 ? OPCODES[opcode].rows : 1;
    return Array.from({ length: rows }, (_, row) => {
      const isMaskedOff = rows > 1 && !((destination?.mask ?? 0) & (1 << row));
      return { type, index: index + row, components, length: isMaskedOff ? 0 : length, indirect };
    });
  });
}

function matchBranches(steps: readonly Step[]): void {
  const open: Step[] = [];
  for (const step of steps) {
    const { opcode } = step.instruction;
    const ended = opcode === "els" || opcode === "eif" ? open.pop() : undefined;
    if (ended) ended.branchEnd = step.token;
    if (opcode === "els" || opensBlock(opcode)) open.push(step);
  }
}

export function planProgram({ stage, version, instructions }: Program, lines: readonly number[] | undefined): Plan {
  const steps = instructions.map((instruction, at) => ({
    instruction,
    text: printInstruction(instruction, stage),
    token: at + 1,
    line: lines?.[at],
    operands: operandsOf(instruction),
    branchEnd: 0,
  }));
  matchBranches(steps);

  const named = ({ type, index }: Register): NamedRegister => ({ type, index, name: registerName(stage, type, index) });
  const inputs = new Map<string, Plan["inputs"][number]>();
  const samplers = new Map<number, Plan["samplers"][number]>();
  const written = new Map<string, NamedRegister>();
  for (const step of steps) {
    const { destination, sampler } = step.instruction;
    for (const operand of step.operands) {
      const register = named(operand.indirect ?? operand);
      const length = operand.indirect ? operand.indirect.component + 1 : operand.length;
      const isLonger = length > (inputs.get(register.name)?.length ?? 0);
      if (register.type !== TEMPORARY && isLonger) inputs.set(register.name, { ...register, length, step });
    }
    if (sampler && !samplers.has(sampler.index)) samplers.set(sampler.index, { sampler, step });
    if (destination) written.set(named(destination).name, named(destination));
  }
  return {
    stage,
    steps,
    constantCount: registerCounts(stage, version)[CONSTANT],
    inputs: [...inputs.values()],
    samplers: [...samplers.values()],
    written: [...written.values()],
  };
}

/** Whether a register goes to the render target, which a killed pixel never reaches. */
export function isPixelOutput({ type }: Register): boolean {
  return type === OUTPUT || type === DEPTH;
}

/** Names a step for a message: `line 3 (mul ft0, v0, fc0)`. */
export function describeStep({ line, token, text }: Step): string {
  return `${line ? `line ${line}` : `token ${token}`} (${text})`;
}
