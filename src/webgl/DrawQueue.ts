import { type DrawState, FRAGMENT_REGISTERS, VERTEX_REGISTERS } from "./descriptors.ts";
import type { GLState, HeldDraws } from "./GLState.ts";
import type { GpuIndexBuffer } from "./GpuIndexBuffer.ts";
import type { GpuProgram } from "./GpuProgram.ts";
import { DrawMerger } from "./merge/DrawMerger.ts";
import { MOST_TEXELS, ROW_TEXELS } from "./merge/RecordTextures.ts";
import { Run } from "./Run.ts";
import { Samplers } from "./Samplers.ts";

/** Few enough that the snapshots are still in the processor's cache when they are sent. */
const MAX_RUNS = 256;

/** Leaves room for the constants of any draw. */
const MAX_FLOATS = (MOST_TEXELS - VERTEX_REGISTERS - FRAGMENT_REGISTERS) * 4;

/**
 * Holds draws back, to merge them and to make their GL calls together: when our code and the browser's take turns call
 * by call, both run much slower. Whatever changes the target, or something that a held draw reads, settles it first.
 */
export class DrawQueue implements HeldDraws {
  readonly #state: GLState;
  readonly #samplers: Samplers;
  /** Null if every draw is sent as it comes. */
  readonly merger: DrawMerger | null;
  readonly #runs: Run[] = [];
  /** Records are uploaded in whole rows, so the last may reach past the end. */
  readonly #floats: Float32Array = new Float32Array((MOST_TEXELS + ROW_TEXELS) * 4);
  readonly #bits: Int32Array = new Int32Array(this.#floats.buffer);
  #runCount: number = 0;
  #floatCount: number = 0;

  constructor(state: GLState, mergeDraws: boolean) {
    this.#state = state;
    this.#samplers = new Samplers(state);
    this.merger = mergeDraws ? new DrawMerger(state) : null;
  }

  add(
    draw: DrawState,
    program: GpuProgram,
    indices: GpuIndexBuffer,
    first: number,
    count: number,
    instances: number,
  ): void {
    if (this.#floatCount > MAX_FLOATS) this.#state.settle();
    const { vertexConstants, fragmentConstants } = draw;
    const vertexRegisters = program.vertexRegistersFor(vertexConstants);
    let run = this.#runCount > 0 ? this.#runs[this.#runCount - 1] : null;
    if (
      run !== null &&
      (!draw.changed || run.hasState(draw, program)) &&
      indices === run.indices &&
      first === run.first &&
      count === run.count &&
      instances === run.instances &&
      vertexRegisters === run.vertexRegisters &&
      (fragmentConstants.version === run.fragmentVersion ||
        // Engines set the same material again for every object.
        fragmentConstants.startsWith(this.#bits, run.start, program.sharedFragmentRegisters))
    ) {
      run.draws++;
      run.vertexVaries ||= vertexConstants.version !== run.vertexVersion;
      run.fragmentVaries ||= fragmentConstants.version !== run.fragmentVersion && program.ownFragmentRegisters > 0;
    } else {
      run = this.#nextRun();
      run.takeState(draw, program);
      run.indices = indices;
      run.first = first;
      run.count = count;
      run.instances = instances;
      run.vertexRegisters = vertexRegisters;
      this.#floatCount = fragmentConstants.copyTo(this.#floats, run.start, program.sharedFragmentRegisters);
    }
    run.vertexVersion = vertexConstants.version;
    run.fragmentVersion = fragmentConstants.version;
    const vertexStart = fragmentConstants.copyTo(this.#floats, this.#floatCount, program.ownFragmentRegisters);
    this.#floatCount = vertexConstants.copyTo(this.#floats, vertexStart, vertexRegisters);
    if (this.merger === null) this.#state.settle();
  }

  flush(): void {
    const state = this.#state;
    const runCount = this.#runCount;
    this.#runCount = this.#floatCount = 0;
    for (let index = 0; index < runCount; index++) {
      const run = this.#runs[index];
      const reads = run.program.samplers;
      for (let at = 0; at < reads.length; at++) {
        const { kind, handle } = run.textures[at];
        state.bindTexture(reads[at].slot, kind, handle);
        state.bindSampler(reads[at].slot, this.#samplers.get(run.samplers[at]));
      }
      state.raster.apply(run.raster);
      if (run.draws === 1 || !this.merger?.send(run, this.#floats)) this.#sendPlain(run);
    }
  }

  dispose(): void {
    this.merger?.dispose();
    this.#samplers.dispose();
  }

  #nextRun(): Run {
    if (this.#runCount === MAX_RUNS) this.#state.settle();
    if (this.#runCount === this.#runs.length) this.#runs.push(new Run());
    const run = this.#runs[this.#runCount++];
    run.draws = 1;
    run.start = this.#floatCount;
    run.vertexVaries = run.fragmentVaries = false;
    this.#state.held = this;
    return run;
  }

  #sendPlain(run: Run): void {
    const { program, indices, first, count, instances } = run;
    const { handle, vertexConstants, fragmentConstants } = program.plain;
    const floats = this.#floats;
    const fragmentRegisters = program.sharedFragmentRegisters + program.ownFragmentRegisters;
    this.#state.useProgram(handle);
    this.#state.bindVertexArray(run.vertexArray);
    for (let draw = 0, at = run.start; draw < run.draws; draw++, at += run.recordRegisters * 4) {
      fragmentConstants.load(floats, at, fragmentRegisters, run.fragmentVersion, run.fragmentVaries);
      vertexConstants.load(
        floats,
        at + fragmentRegisters * 4,
        run.vertexRegisters,
        run.vertexVersion,
        run.vertexVaries,
      );
      if (run.wireframe) indices.drawEdges(first, count, instances);
      else indices.drawTriangles(first, count, instances);
    }
  }
}
