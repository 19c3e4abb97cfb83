import type { Destination } from "../bytecode/program.ts";
import { CONSTANT, DEPTH } from "../registers.ts";
import { CONDITIONS, difference, OPERATIONS, roundIndex, saturate, type Vector4 } from "./arithmetic.ts";
import { describeLack, type LoadedInputs, type RegisterFiles } from "./inputs.ts";
import type { Operand, Plan, Step } from "./plan.ts";

/** One vertex or pixel on its way through a shader. */
export interface Thread {
  readonly files: RegisterFiles;
  /** It passes over the steps before this token. */
  resumesAt: number;
  /** A killed pixel runs on, because its neighbours' derivatives need it. */
  killed: boolean;
}

/** Told of each step that the chosen thread has run, and of what that step read. */
export type Tracer = (step: Step, operands: Vector4[], thread: Thread) => void;

const ZEROS: readonly number[] = [0, 0, 0, 0];

function readIndirect(plan: Plan, step: Step, files: RegisterFiles, operand: Operand, at: number): readonly number[] {
  const index = roundIndex(at) + operand.index;
  if (!(index >= 0 && index < plan.constantCount) || operand.length === 0) return ZEROS;
  const given = files[CONSTANT][index];
  if (given && given.length >= operand.length) return given;
  throw new Error(describeLack(`vc${index}`, given, operand.length, step));
}

function readOperands(plan: Plan, step: Step, files: RegisterFiles): Vector4[] {
  return step.operands.map((operand) => {
    const { indirect, components } = operand;
    const { type, index } = indirect ?? operand;
    // A temporary that only a branch not taken wrote is still zero.
    let lanes = files[type][index] ?? ZEROS;
    if (indirect) lanes = readIndirect(plan, step, files, operand, lanes[indirect.component]);
    return [lanes[components[0]] ?? 0, lanes[components[1]] ?? 0, lanes[components[2]] ?? 0, lanes[components[3]] ?? 0];
  });
}

function write(files: RegisterFiles, { type, index, mask }: Destination, result: Vector4): void {
  const old = files[type][index] ?? ZEROS;
  // Adding 0 turns -0 into 0. No opcode can tell them apart, but a test's toEqual can.
  const lane = (at: number): number => (mask & (1 << at) ? Math.fround(result[at]) + 0 : old[at]);
  files[type][index] = [type === DEPTH ? saturate(lane(0)) : lane(0), lane(1), lane(2), lane(3)];
}

/** The change in source 1 across a 2x2 group, along the row (`stride` 1) or the column (2) of the pixel `at`. */
function derivative(group: readonly Vector4[][], at: number, stride: number): Vector4 {
  return group.length > 1 ? difference(group[at | stride][0], group[at & ~stride][0]) : [0, 0, 0, 0];
}

/** Runs a step for the thread `at`, given what each thread of its group has read. Returns the result, if it has one. */
function execute(
  step: Step,
  thread: Thread,
  group: Vector4[][],
  at: number,
  inputs: LoadedInputs,
): Vector4 | undefined {
  const { opcode, sampler } = step.instruction;
  const operands = group[at];
  switch (opcode) {
    case "ife":
    case "ine":
    case "ifg":
    case "ifl":
      if (!CONDITIONS[opcode](operands[0][0], operands[1][0])) thread.resumesAt = step.branchEnd + 1;
      return undefined;
    case "els":
      thread.resumesAt = step.branchEnd + 1;
      return undefined;
    case "eif":
      return undefined;
    case "kil":
      thread.killed ||= operands[0][0] < 0;
      return undefined;
    case "ddx":
      return derivative(group, at, 1);
    case "ddy":
      return derivative(group, at, 2);
    case "tex":
      return sampler && inputs.lookups[sampler.index](operands[0], derivative(group, at, 1), derivative(group, at, 2));
    default:
      return OPERATIONS[opcode](operands);
  }
}

/** Runs the whole group in step, as a GPU does, and returns the thread that was asked for. */
export function run(plan: Plan, inputs: LoadedInputs, tracer: Tracer | undefined): Thread {
  const threads: Thread[] = inputs.group.map((files) => ({ files, resumesAt: 0, killed: false }));
  const chosen = threads[inputs.chosen];
  const group: Vector4[][] = [];
  for (const step of plan.steps) {
    if (threads.every((thread) => step.token < thread.resumesAt)) continue;
    // Pixels outside the branch read too: a tex inside it takes its mip level from them.
    for (let at = 0; at < threads.length; at++) group[at] = readOperands(plan, step, threads[at].files);
    for (let at = 0; at < threads.length; at++) {
      const thread = threads[at];
      if (step.token < thread.resumesAt) continue;
      const result = execute(step, thread, group, at, inputs);
      if (result && step.instruction.destination) write(thread.files, step.instruction.destination, result);
      if (thread === chosen) tracer?.(step, group[at], thread);
    }
  }
  return chosen;
}
