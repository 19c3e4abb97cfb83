import type { Program, Sampler } from "./bytecode/program.ts";
import type { Diagnostic } from "./diagnostic.ts";
import type { Profile } from "./limits.ts";
import { ATTRIBUTE, CONSTANT, DEPTH, INSTANCE_ID, OUTPUT, TEMPORARY } from "./registers.ts";
import { IGNORE_SAMPLER } from "./samplers.ts";
import { checkLinkage } from "./validator/linkage.ts";
import { type CheckedStage, checkStage, withInstruction } from "./validator/stage.ts";

export type { Diagnostic, Profile };

export interface SamplerUse extends Sampler {
  readonly ignoreSampler: boolean;
}

/** A valid program, and what it uses. */
export interface StageInfo {
  readonly program: Program;
  /** Bit N is set if `vaN` is read. */
  readonly attributes: number;
  /** The constants read directly, in order, with every row of a matrix. */
  readonly constants: readonly number[];
  readonly readsIndirectly: boolean;
  /** The highest constant read plus one, or all of them if any is read through an index. */
  readonly constantCount: number;
  /** Bit N is set if a vertex program writes `vN`, or a fragment program reads it. */
  readonly varyings: number;
  /** Bit N is set if temporary N is written. */
  readonly temporaries: number;
  /** In order of sampler number. */
  readonly samplers: readonly SamplerUse[];
  readonly colorOutputs: number;
  readonly writesDepth: boolean;
  readonly readsInstanceId: boolean;
}

declare const validated: unique symbol;

/** A pair that Flash would upload. Only the validator makes one. */
export interface LinkedProgram {
  readonly [validated]: true;
  readonly vertex: StageInfo;
  readonly fragment: StageInfo;
}

export type LinkResult = { readonly linked: LinkedProgram } | { readonly diagnostics: Diagnostic[] };

function bitMask(bits: Iterable<number>): number {
  return [...bits].reduce((mask, bit) => mask | (1 << bit), 0);
}

function describe({ program, usage }: Required<CheckedStage>["decoded"]): StageInfo {
  const { read, written, readsIndirectly } = usage;
  const constants = [...read[CONSTANT]].sort((a, b) => a - b);
  return {
    program,
    attributes: bitMask(read[ATTRIBUTE]),
    constants,
    readsIndirectly,
    constantCount: readsIndirectly ? usage.counts[CONSTANT] : (constants.at(-1) ?? -1) + 1,
    varyings: bitMask(usage.varyings.map(({ index }) => index)),
    temporaries: bitMask(written[TEMPORARY].flatMap((lanes, index) => (lanes ? index : []))),
    samplers: [...usage.samplers.values()]
      .sort((a, b) => a.index - b.index)
      .map((sampler) => ({ ...sampler, ignoreSampler: sampler.special === IGNORE_SAMPLER })),
    colorOutputs: program.stage === "fragment" ? written[OUTPUT].filter(Boolean).length : 0,
    writesDepth: written[DEPTH][0] > 0,
    readsInstanceId: read[INSTANCE_ID].size > 0,
  };
}

/** Links programs that have been checked one by one. Without both, all that can come of it is diagnostics. */
export function linkStages(vertex: CheckedStage | undefined, fragment: CheckedStage | undefined): LinkResult {
  const decoded = { vertex: vertex?.decoded, fragment: fragment?.decoded };
  const linkage = checkLinkage(decoded.vertex?.usage, decoded.fragment?.usage).map((diagnostic) => {
    const program = diagnostic.stage && decoded[diagnostic.stage]?.program;
    return program ? withInstruction(diagnostic, program) : diagnostic;
  });
  const diagnostics = [vertex?.diagnostics ?? [], fragment?.diagnostics ?? [], linkage].flat();
  if (diagnostics.length > 0 || !decoded.vertex || !decoded.fragment) return { diagnostics };
  return { linked: { vertex: describe(decoded.vertex), fragment: describe(decoded.fragment) } as LinkedProgram };
}

/** Validates a pair as `Program3D.upload` does. The first diagnostic is the error that Flash throws. */
export function linkPrograms(vertex: Uint8Array, fragment: Uint8Array, profile: Profile): LinkResult {
  return linkStages(checkStage(vertex, "vertex", profile), checkStage(fragment, "fragment", profile));
}
