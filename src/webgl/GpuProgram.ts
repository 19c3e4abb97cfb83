import { writeGLSL } from "../../agal/glsl/write.ts";
import type { LinkedProgram, SamplerUse } from "../../agal/link.ts";
import { CUBE } from "../../agal/samplers.ts";
import type { ConstantBank } from "./ConstantBank.ts";
import type { GLState } from "./GLState.ts";
import { linkGLSL } from "./link-glsl.ts";
import { MergedShader } from "./merge/MergedShader.ts";
import { Shader } from "./Shader.ts";
import { packSampler } from "./vocabulary.ts";

/** How a program reads one sampler. */
export interface SamplerRead {
  readonly slot: number;
  /** From `packSampler`, or -1 for `ignoresampler`. */
  readonly state: number;
  /** The kind of texture that it needs. */
  readonly cube: boolean;
  /** 1 for dxt1, 2 for dxt5, and 0 for any other format. */
  readonly readMode: number;
  readonly isBiased: boolean;
  /** The last three as one number. */
  readonly key: number;
}

function readOf({ index, wrap, filter, mip, ignoreSampler, dimension, format, bias }: SamplerUse): SamplerRead {
  const [cube, readMode, isBiased] = [dimension === CUBE, format <= 2 ? format : 0, bias !== 0];
  const key = +cube | (+isBiased << 1) | (readMode << 2);
  return { slot: index, state: ignoreSampler ? -1 : packSampler(wrap, filter, mip), cube, readMode, isBiased, key };
}

/** A validated pair of AGAL programs and its GL forms. Program3Ds with the same bytecode share one. */
export class GpuProgram {
  readonly linked: LinkedProgram;
  readonly samplers: readonly SamplerRead[];
  readonly plain: Shader;
  readonly merged: MergedShader;
  /** The fragment registers that each draw of a run has for itself, and those that they share. One of the two is 0. */
  readonly ownFragmentRegisters: number;
  readonly sharedFragmentRegisters: number;
  readonly #state: GLState;
  readonly #vertexRegisters: number;
  readonly #directVertexRegisters: number;

  constructor(state: GLState, linked: LinkedProgram) {
    this.#state = state;
    this.linked = linked;
    this.samplers = linked.fragment.samplers.map(readOf);
    this.plain = new Shader(state, linked, linkGLSL(state.gl, writeGLSL(linked)));
    this.merged = new MergedShader(state, linked);
    this.ownFragmentRegisters = this.merged.recordedFragmentRegisters;
    this.sharedFragmentRegisters = linked.fragment.constantCount - this.ownFragmentRegisters;
    this.#vertexRegisters = linked.vertex.constantCount;
    this.#directVertexRegisters = (linked.vertex.constants.at(-1) ?? -1) + 1;
  }

  /** An index can reach any register, but of those that were never set a draw needs only one, to stand for all. */
  vertexRegistersFor(bank: ConstantBank): number {
    return Math.min(this.#vertexRegisters, Math.max(this.#directVertexRegisters, bank.top + 1));
  }

  delete(): void {
    this.#state.deleteProgram(this.plain.handle);
    this.merged.delete();
  }
}
