import { assemble, evaluate } from "molehill/agal";
import { readProgram } from "../../agal/bytecode/read.ts";
import { OPCODES, opensBlock } from "../../agal/opcodes.ts";
import { lanesOf, registerName, swizzled } from "../../agal/registers.ts";
import { ERROR_RULES, HUGE, isTooClose, sum, TINY, UNKNOWN } from "./error-bounds.ts";
import { CORNERS } from "./samples.ts";
import { textureErrors } from "./texture-bounds.ts";

const LANES = [0, 1, 2, 3];

/** One vertex or pixel: the interpreter's run of it, and the errors of its registers so far. */
function startThread({ stage, text, version }, inputs, pixel) {
  const result = evaluate(stage, text, inputs, { version, pixel, trace: true });
  const steps = new Map(result.trace.map((step) => [step.token, step]));
  return { stage, inputs, pixel, result, steps, errors: {}, values: {}, isDecided: true };
}

function laneOf(thread, { type, index }, component) {
  const name = registerName(thread.stage, type, index);
  const error = thread.isDecided ? (thread.errors[name]?.[component] ?? 0) : UNKNOWN;
  return { value: thread.values[name]?.[component] ?? 0, error };
}

/** Pairs each value that a step read with its error. */
function operandsOf(thread, { opcode, sources }, read) {
  const rows = sources.flatMap((source, at) =>
    Array.from({ length: at ? OPCODES[opcode].rows : 1 }, (_, row) => ({ ...source, index: source.index + row })),
  );
  return rows.map((source, at) => {
    const address = source.indirect && laneOf(thread, source.indirect, source.indirect.component);
    const isLost = address && isTooClose(address, { value: Math.floor(address.value) + 0.5, error: 0 });
    return LANES.map((lane) => ({
      value: read[at][lane],
      error: isLost ? UNKNOWN : laneOf(thread, source, swizzled(source.swizzle, lane)).error,
    }));
  });
}

/** A GPU may take a derivative from the pixel's own row or column, or from the other one in its group. */
function derivative(group, at, stride) {
  const [own, other] = [at, at ^ (3 - stride)].map((pixel) => [group[pixel | stride][0], group[pixel & ~stride][0]]);
  return LANES.map((lane) => {
    const [mine, theirs] = [own, other].map(([to, from]) => ({
      value: to[lane].value - from[lane].value,
      error: sum(to[lane], from[lane]),
    }));
    return { value: mine.value, error: Math.max(mine.error, theirs.error) + Math.abs(mine.value - theirs.value) };
  });
}

function resultErrors(program, { opcode, destination, sampler }, group, at, result) {
  if (opcode === "ddx" || opcode === "ddy") {
    return derivative(group, at, opcode === "ddx" ? 1 : 2).map(({ error }) => error);
  }
  if (sampler) {
    const flags = program.samplers.get(sampler.index);
    return textureErrors(flags, group[at][0], derivative(group, at, 1), derivative(group, at, 2), result);
  }
  return LANES.map((lane) => destination.mask & (1 << lane) && ERROR_RULES[opcode](group[at], lane, result[lane]));
}

function settle(value, error) {
  const size = Math.abs(value);
  if (!Number.isFinite(value) || Number.isNaN(error) || (error > 0 && size > HUGE)) return UNKNOWN;
  return size > 0 && size < TINY ? error + TINY : error;
}

function follow(program, instruction, token, threads) {
  const { opcode, destination, sources } = instruction;
  // A tex in a branch needs its neighbours' coordinates, which are varyings, even if they take the other branch.
  const varyingOf = ({ inputs, pixel }) => {
    const lanes = inputs[`v${sources[0].index}`](...pixel);
    return [LANES.map((lane) => ({ value: lanes[swizzled(sources[0].swizzle, lane)], error: 0 }))];
  };
  const group = threads.map((thread) => {
    const step = thread.steps.get(token);
    return step ? operandsOf(thread, instruction, step.read) : opcode === "tex" && varyingOf(thread);
  });
  for (const [at, thread] of threads.entries()) {
    const step = thread.steps.get(token);
    if (!step) continue;
    const [a, b] = group[at];
    if (opcode === "kil" || opensBlock(opcode)) {
      if (isTooClose(a[0], b?.[0] ?? { value: 0, error: 0 })) thread.isDecided = false;
    }
    if (!destination) continue;
    const result = step.registers[step.wrote];
    const errors = resultErrors(program, instruction, group, at, result);
    thread.values = step.registers;
    thread.errors[step.wrote] ??= [0, 0, 0, 0];
    for (const lane of lanesOf(destination.mask)) thread.errors[step.wrote][lane] = settle(result[lane], errors[lane]);
  }
}

/**
 * For each sample, what the interpreter makes of its vertex or four pixels: `result`, and the `errors` that a correct
 * GPU may show in each register. `isDecided` is false if rounding could have changed a branch or a `kil`.
 */
export function predict(program, samples) {
  const { stage, text, version } = program;
  const { instructions } = readProgram(assemble(stage, text, { version }));
  return samples.map((inputs) => {
    const threads = CORNERS.slice(0, stage === "vertex" ? 1 : 4).map((pixel) => startThread(program, inputs, pixel));
    for (const [at, instruction] of instructions.entries()) follow(program, instruction, at + 1, threads);
    return threads;
  });
}
