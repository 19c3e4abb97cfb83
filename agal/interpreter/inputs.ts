import { registerCounts } from "../limits.ts";
import { ATTRIBUTE, CONSTANT, INSTANCE_ID, registerName, SAMPLER, type Stage, VARYING } from "../registers.ts";
import { checkNumbers } from "./numbers.ts";
import { describeStep, type NamedRegister, type Plan, type Step } from "./plan.ts";
import { bindSampler, type SamplerInput } from "./samplers.ts";
import type { Lookup } from "./sampling.ts";

/**
 * Four numbers to a register, running on into the next ones as with `setProgramConstantsFromVector`. A Matrix3D
 * fills four registers as `setProgramConstantsFromMatrix(…, true)` does, so that `m44` transforms by it.
 */
export type ConstantInput = ArrayLike<number> | { readonly rawData: ArrayLike<number> };

/** The same in every pixel, or a function of the pixel, which `ddx`, `ddy` and mip levels need. y grows downward. */
export type VaryingInput = ArrayLike<number> | ((x: number, y: number) => ArrayLike<number>);

/** Registers by name. Those of the other stage are passed over, so a vertex result can be spread in here. */
export interface Inputs {
  /** One to four numbers. Missing lanes read 0, 0, 1, as from a narrow vertex stream. */
  readonly [attribute: `va${number}`]: ArrayLike<number>;
  readonly [constant: `vc${number}` | `fc${number}`]: ConstantInput;
  readonly [varying: `v${number}`]: VaryingInput;
  readonly [sampler: `fs${number}`]: SamplerInput;
  /** The instance's number, from 0. One number goes in all four lanes. */
  readonly iid?: number | ArrayLike<number>;
}

/** By register type, then by number. An input may be shorter than four lanes. */
export type RegisterFiles = (readonly number[] | undefined)[][];

export interface LoadedInputs {
  /** One pixel or vertex; or, if a varying changes, the four pixels of a 2x2 group, row by row. */
  readonly group: RegisterFiles[];
  /** The one in `group` that was asked for. */
  readonly chosen: number;
  /** By sampler number. */
  readonly lookups: Lookup[];
}

const INPUT_TYPES = { vertex: [ATTRIBUTE, CONSTANT, INSTANCE_ID], fragment: [VARYING, CONSTANT, SAMPLER] };

function registersOf(stage: Stage): NamedRegister[] {
  return registerCounts(stage, 3).flatMap((count, type) =>
    Array.from({ length: count }, (_, index) => ({ type, index, name: registerName(stage, type, index) })),
  );
}

/** What each allowed name means to a stage: an input, or null for a name that belongs to the other stage. */
function nameTable(stage: Stage, other: Stage): Map<string, NamedRegister | null> {
  const table = new Map<string, NamedRegister | null>([["trace", null]]);
  for (const { name } of registersOf(other)) table.set(name, null);
  for (const register of registersOf(stage)) {
    if (INPUT_TYPES[stage].includes(register.type)) table.set(register.name, register);
  }
  return table;
}

const NAMES = {
  vertex: /* @__PURE__ */ nameTable("vertex", "fragment"),
  fragment: /* @__PURE__ */ nameTable("fragment", "vertex"),
};

function unknownName(stage: Stage, name: string): Error {
  const counts = registerCounts(stage, 3);
  const ranges = INPUT_TYPES[stage].map((type) =>
    [...new Set([0, counts[type] - 1])].map((index) => registerName(stage, type, index)).join(" to "),
  );
  return new Error(`${JSON.stringify(name)} is not an input: a ${stage} shader takes ${ranges.join(", ")}`);
}

function float32s(numbers: ArrayLike<number>, start: number): number[] {
  const lanes: number[] = [];
  for (let at = start; at < start + 4 && at < numbers.length; at++) lanes.push(Math.fround(numbers[at]));
  return lanes;
}

function readVector(value: unknown, subject: string): number[] {
  checkNumbers(value, subject, 1, 4);
  return float32s(value, 0);
}

function rowsOf(matrix: unknown, name: string): number[] {
  checkNumbers(matrix, `${name}.rawData`, 16, 16);
  return Array.from({ length: 16 }, (_, at) => matrix[4 * (at % 4) + (at >> 2)]);
}

const CONSTANT_COUNTS = {
  vertex: /* @__PURE__ */ registerCounts("vertex", 3)[CONSTANT],
  fragment: /* @__PURE__ */ registerCounts("fragment", 3)[CONSTANT],
};

function loadConstants(
  file: RegisterFiles[number],
  stage: Stage,
  { name, index }: NamedRegister,
  value: unknown,
): void {
  const matrix = (value as { rawData?: unknown } | null)?.rawData;
  const numbers = matrix ? rowsOf(matrix, name) : value;
  checkNumbers(numbers, name, 1, 4 * (CONSTANT_COUNTS[stage] - index));
  for (let row = 0; 4 * row < numbers.length; row++) {
    if (file[index + row]) {
      const twice = registerName(stage, CONSTANT, index + row);
      throw new Error(`${twice} is given twice: a matrix, or more than four numbers, fills the next registers too`);
    }
    file[index + row] = float32s(numbers, 4 * row);
  }
}

/** Why a register, as given, will not do for a step that needs `length` lanes of it. */
export function describeLack(name: string, given: readonly number[] | undefined, length: number, step: Step): string {
  if (!given) return `${name} is missing from the inputs: ${describeStep(step)} reads it`;
  return `${name} stops at ${"xyzw"[given.length - 1]}, but ${describeStep(step)} reads ${name}.${"xyzw"[length - 1]}`;
}

function checkComplete(plan: Plan, files: RegisterFiles, samplers: readonly unknown[]): void {
  const lacks: string[] = [];
  for (const { type, index, name, length, step } of plan.inputs) {
    const given = files[type][index];
    if (!given || given.length < length) lacks.push(describeLack(name, given, length, step));
  }
  for (const { sampler, step } of plan.samplers) {
    if (samplers[sampler.index] === undefined) lacks.push(describeLack(`fs${sampler.index}`, undefined, 4, step));
  }
  if (lacks.length > 0) throw new Error(lacks.join("\n"));
}

type ChangingVarying = readonly [NamedRegister, (x: number, y: number) => unknown];

/** GPUs shade pixels in 2x2 groups that start at even coordinates. */
function groupAround(files: RegisterFiles, changing: ChangingVarying[], x: number, y: number): RegisterFiles[] {
  return [0, 1, 2, 3].map((corner) => {
    const own = files.map((file, type) => (type === CONSTANT ? file : [...file]));
    for (const [{ index, name }, at] of changing) {
      own[VARYING][index] = readVector(at((x & ~1) + (corner & 1), (y & ~1) + (corner >> 1)), `What ${name} returns`);
    }
    return own;
  });
}

/** Checks the inputs against what the shader reads, and copies them into registers. */
export function loadInputs(plan: Plan, inputs: Inputs, [x, y]: readonly number[]): LoadedInputs {
  const files: RegisterFiles = [[], [], [], [], [], [], [], []];
  const samplers: SamplerInput[] = [];
  const changing: ChangingVarying[] = [];
  const names = NAMES[plan.stage];
  for (const name in inputs) {
    const register = names.get(name);
    const value: unknown = inputs[name as keyof Inputs];
    if (register === undefined) throw unknownName(plan.stage, name);
    if (register === null || value === undefined) continue;
    const { type, index } = register;
    if (type === CONSTANT) loadConstants(files[type], plan.stage, register, value);
    else if (type === SAMPLER) samplers[index] = value as SamplerInput;
    else if (type === INSTANCE_ID && typeof value === "number") files[type][index] = [value, value, value, value];
    else if (type === VARYING && typeof value === "function") changing.push([register, value as ChangingVarying[1]]);
    else {
      const lanes = readVector(value, name);
      while (type === ATTRIBUTE && lanes.length < 4) lanes.push(lanes.length === 3 ? 1 : 0);
      files[type][index] = lanes;
    }
  }
  const group = changing.length > 0 ? groupAround(files, changing, x, y) : [files];
  for (const member of group) checkComplete(plan, member, samplers);
  const lookups: Lookup[] = [];
  for (const { sampler } of plan.samplers) lookups[sampler.index] = bindSampler(sampler, samplers[sampler.index]);
  return { group, chosen: group.length > 1 ? 2 * (y & 1) + (x & 1) : 0, lookups };
}
