import { DEPTH, registerName, type Stage } from "../registers.ts";
import type { Shader, ShaderOptions } from "../shader.ts";
import type { Vector4 } from "./arithmetic.ts";
import { planFor } from "./cache.ts";
import { type Inputs, loadInputs, type RegisterFiles } from "./inputs.ts";
import { run, type Tracer } from "./machine.ts";
import { isPixelOutput, type Plan } from "./plan.ts";

/** The options of `evaluate`. */
export interface EvaluateOptions extends ShaderOptions {
  /** Adds `trace` to the result. */
  readonly trace?: boolean;
  /** Which pixel to shade, where varyings are functions of the pixel. By default `[0, 0]`. */
  readonly pixel?: readonly [x: number, y: number];
}

/** One instruction that ran. Those in a branch that was not taken are left out. */
export interface TraceStep {
  /** Which instruction, counting from 1 as Flash does. */
  readonly token: number;
  /** From 1, if the shader is text. */
  readonly line: number | undefined;
  readonly instruction: string;
  /** Its sources after their swizzles. A matrix gives each of its rows. */
  readonly read: readonly Vector4[];
  /** The name of its destination, if it has one. */
  readonly wrote: string | undefined;
  /** Every register written so far, as this instruction left it. */
  readonly registers: Readonly<Record<string, Vector4>>;
  /** Whether a `kil` has discarded the pixel. It runs on even so, as on a GPU. */
  readonly killed: boolean;
}

/** Every register that a vertex shader wrote. It can serve as a fragment shader's inputs. */
export type VertexResult = {
  op: Vector4;
  [register: `v${number}` | `vt${number}`]: Vector4;
  trace?: TraceStep[];
};

/** Every register that a fragment shader wrote. A killed pixel has no colours and no depth. */
export interface FragmentResult {
  /** Not clamped: a half-float texture keeps values past 0 and 1. */
  oc?: Vector4;
  [register: `oc${number}` | `ft${number}`]: Vector4;
  fd?: number;
  killed: boolean;
  trace?: TraceStep[];
}

const FIRST_PIXEL = [0, 0];

function writtenRegisters(plan: Plan, files: RegisterFiles): Record<string, Vector4> {
  const registers: Record<string, Vector4> = {};
  for (const { type, index, name } of plan.written) {
    const lanes = files[type][index];
    if (lanes) registers[name] = lanes as Vector4;
  }
  return registers;
}

function traceInto(trace: TraceStep[], plan: Plan): Tracer {
  return ({ token, line, text, instruction: { destination } }, read, { files, killed }) => {
    const wrote = destination && registerName(plan.stage, destination.type, destination.index);
    trace.push({ token, line, instruction: text, read, wrote, registers: writtenRegisters(plan, files), killed });
  };
}

/**
 * Runs a shader, given as text or bytecode, for one vertex or one pixel, on the CPU and in float32.
 * It throws an AgalError for an instruction that Flash would refuse, and an Error that names any missing input.
 *
 * @example evaluate("fragment", "mul oc, v0, fc0", { v0: [1, 1, 1, 1], fc0: [1, 0.5, 0, 1] }).oc // [1, 0.5, 0, 1]
 */
export function evaluate(stage: "vertex", shader: Shader, inputs?: Inputs, options?: EvaluateOptions): VertexResult;
export function evaluate(stage: "fragment", shader: Shader, inputs?: Inputs, options?: EvaluateOptions): FragmentResult;
export function evaluate(
  stage: Stage,
  shader: Shader,
  inputs?: Inputs,
  options?: EvaluateOptions,
): VertexResult | FragmentResult;
export function evaluate(stage: Stage, shader: Shader, inputs: Inputs = {}, options: EvaluateOptions = {}): object {
  const plan = planFor(stage, shader, options);
  const { pixel = FIRST_PIXEL } = options;
  if (!Number.isInteger(pixel[0]) || !Number.isInteger(pixel[1])) {
    throw new RangeError(`The pixel must be two whole numbers, such as [0, 0], not ${JSON.stringify(pixel)}.`);
  }
  const trace: TraceStep[] | undefined = options.trace ? [] : undefined;
  const { files, killed } = run(plan, loadInputs(plan, inputs, pixel), trace && traceInto(trace, plan));

  const result: Record<string, unknown> = {};
  for (const register of plan.written) {
    const lanes = files[register.type][register.index];
    if (lanes && !(killed && isPixelOutput(register)))
      result[register.name] = register.type === DEPTH ? lanes[0] : lanes;
  }
  if (stage === "fragment") result.killed = killed;
  if (trace) result.trace = trace;
  return result;
}
