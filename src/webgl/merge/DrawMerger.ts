import { type DrawState, FRAGMENT_REGISTERS } from "../descriptors.ts";
import type { GLState, HeldDraws } from "../GLState.ts";
import type { GpuIndexBuffer } from "../GpuIndexBuffer.ts";
import type { GpuProgram } from "../GpuProgram.ts";
import type { GpuVertexBuffer } from "../GpuVertexBuffer.ts";
import type { UniformArray } from "../Shader.ts";
import { Records } from "./Records.ts";
import { Replicas } from "./Replicas.ts";

/** Shorter runs do not repay the upload of their records. */
const SHORTEST_RUN = 6;

/** Past this many texel reads a draw (indices times reads for each vertex), the reads cost more than the call. */
const MOST_READS = 2000;

/**
 * Sends a run of draws that differ only in their constants as one draw of a replicated mesh.
 *
 * The state that a run's first draw gives GL is the run's snapshot, so a draw that is held back only records its
 * constants. GLState flushes the run before it changes anything, and a flush leaves that state as it was.
 */
export class DrawMerger implements HeldDraws {
  readonly #state: GLState;
  readonly #records: Records;
  readonly #replicas: Replicas;
  /** The fragment constants of a run whose records leave them out. */
  readonly #shared: Float32Array = new Float32Array(FRAGMENT_REGISTERS * 4);
  #sharedVersion: number = 0;
  #program!: GpuProgram;
  #indices!: GpuIndexBuffer;
  #first: number = 0;
  #count: number = 0;
  /** The draws in the run, and how many of them are held back. */
  #length: number = 0;
  #draws: number = 0;
  #vertexTop: number = 0;
  #vertexRegisters: number = 0;
  #fragmentRegisters: number = 0;
  #sharedRegisters: number = 0;

  constructor(state: GLState) {
    this.#state = state;
    this.#records = new Records(state);
    this.#replicas = new Replicas(state);
  }

  /** Takes a draw whose state GL already has. Unless it holds the draw back, the caller must send it. */
  holdBack(draw: DrawState, program: GpuProgram, indices: GpuIndexBuffer, first: number, count: number): boolean {
    const continues =
      this.#state.held !== null && indices === this.#indices && first === this.#first && count === this.#count;
    if (!continues || (this.#draws > 0 && !this.#fits(draw))) {
      this.#state.settle();
      if (count * program.merged.readsPerVertex > MOST_READS) return false;
      this.#open(program, indices, first, count);
    }
    // Recording is wasted on a short run, so after one the next must first show that it is long.
    if (++this.#length < SHORTEST_RUN && !program.merged.ranLong) return false;
    if (this.#draws === 0) this.#layOut(draw);
    this.#records.append(draw.fragmentConstants, this.#fragmentRegisters);
    this.#records.append(draw.vertexConstants, this.#vertexRegisters);
    this.#draws++;
    return true;
  }

  flush(): void {
    const draws = this.#draws;
    this.#program.merged.ranLong = this.#length >= SHORTEST_RUN;
    if (draws === 0) return;
    this.#draws = 0;
    if (draws < SHORTEST_RUN || !this.#sendMerged(draws)) this.#sendPlain(draws);
    this.#records.length = 0;
  }

  forget(buffer: GpuIndexBuffer | GpuVertexBuffer): void {
    this.#replicas.forget(buffer);
  }

  endFrame(): void {
    this.#replicas.endFrame();
    this.#records.endFrame();
    if (this.#replicas.isEmpty) this.#records.deleteTextures();
  }

  dispose(): void {
    this.#replicas.dispose();
    this.#records.deleteTextures();
  }

  #open(program: GpuProgram, indices: GpuIndexBuffer, first: number, count: number): void {
    this.#state.bindIndexBuffer(indices.handle);
    this.#program = program;
    this.#indices = indices;
    this.#first = first;
    this.#count = count;
    this.#length = 0;
    this.#state.held = this;
  }

  #layOut({ vertexConstants, fragmentConstants }: DrawState): void {
    const { vertex, fragment } = this.#program.linked;
    const readDirectly = vertex.constants.length ? vertex.constants[vertex.constants.length - 1] + 1 : 0;
    this.#vertexTop = vertexConstants.top;
    this.#vertexRegisters = Math.min(vertex.constantCount, Math.max(readDirectly, vertexConstants.top + 1));
    this.#fragmentRegisters = this.#program.merged.recordedFragmentRegisters;
    this.#sharedRegisters = fragment.constantCount - this.#fragmentRegisters;
    this.#sharedVersion = fragmentConstants.version;
    fragmentConstants.copyTo(this.#shared, 0, this.#sharedRegisters);
  }

  #fits({ vertexConstants, fragmentConstants }: DrawState): boolean {
    if (vertexConstants.top !== this.#vertexTop) return false;
    if (!this.#records.hasRoomFor(this.#fragmentRegisters + this.#vertexRegisters)) return false;
    if (this.#sharedRegisters === 0 || fragmentConstants.version === this.#sharedVersion) return true;
    // Demos often set the same material again for every object.
    const shared = this.#shared;
    for (let at = 0; at < this.#sharedRegisters * 4; at++) {
      if (!Object.is(shared[at], fragmentConstants.values[at])) return false;
    }
    this.#sharedVersion = fragmentConstants.version;
    return true;
  }

  #sendMerged(draws: number): boolean {
    const { merged, plain } = this.#program;
    const { vertexArray } = this.#state;
    const replica = this.#replicas.obtain(this.#indices, this.#first, this.#count, draws, SHORTEST_RUN);
    const shader = replica && merged.use();
    if (!replica || !shader) return false;
    this.#loadShared(shader.fragmentConstants);
    this.#records.upload();
    replica.bind();
    for (let sent = 0; sent < draws; sent += replica.copies) {
      merged.setLayout(replica.verticesPerCopy, this.#fragmentRegisters + this.#vertexRegisters, sent);
      replica.draw(Math.min(replica.copies, draws - sent));
    }
    this.#state.bindVertexArray(vertexArray);
    this.#state.useProgram(plain.handle);
    return true;
  }

  #sendPlain(draws: number): void {
    const { vertexConstants, fragmentConstants } = this.#program.plain;
    const { values } = this.#records;
    const vertexStart = this.#fragmentRegisters * 4;
    this.#loadShared(fragmentConstants);
    for (let draw = 0, at = 0; draw < draws; draw++, at += vertexStart + this.#vertexRegisters * 4) {
      fragmentConstants.load(values, at, this.#fragmentRegisters);
      vertexConstants.load(values, at + vertexStart, this.#vertexRegisters);
      this.#indices.drawTriangles(this.#first, this.#count, 0);
    }
  }

  #loadShared(uniforms: UniformArray): void {
    uniforms.load(this.#shared, 0, this.#sharedRegisters);
  }
}
