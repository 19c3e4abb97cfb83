import type { GLState } from "../GLState.ts";
import type { GpuIndexBuffer } from "../GpuIndexBuffer.ts";
import type { GpuVertexBuffer } from "../GpuVertexBuffer.ts";
import type { Run } from "../Run.ts";
import { RecordTextures } from "./RecordTextures.ts";
import { Replicas } from "./Replicas.ts";

/** Shorter runs do not repay the upload of their records. */
const SHORTEST_RUN = 6;

/** Past this many texel reads a draw (indices times reads for each vertex), the reads cost more than the call. */
const MOST_READS = 2000;

/** Sends a run as one draw of a replicated mesh, whose copies read their constants from a texture. */
export class DrawMerger {
  readonly #records: RecordTextures;
  readonly #replicas: Replicas;

  constructor(state: GLState) {
    this.#records = new RecordTextures(state);
    this.#replicas = new Replicas(state);
  }

  /** Sends nothing, and says so, unless the run gains by merging and all that it takes is ready. */
  send(run: Run, floats: Float32Array): boolean {
    const { program, draws, recordRegisters } = run;
    const { merged } = program;
    if (draws < SHORTEST_RUN || run.count * merged.readsPerVertex > MOST_READS) return false;
    if (run.instances > 0 || run.wireframe) return false;
    const replica = this.#replicas.obtain(run, SHORTEST_RUN);
    const shader = replica && merged.use();
    if (!replica || !shader) return false;
    shader.fragmentConstants.load(floats, run.start, program.sharedFragmentRegisters, run.fragmentVersion, false);
    this.#records.upload(floats, run.recordsStart, draws * recordRegisters);
    replica.bind();
    for (let sent = 0; sent < draws; sent += replica.copies) {
      merged.setLayout(replica.verticesPerCopy, recordRegisters, sent);
      replica.draw(Math.min(replica.copies, draws - sent));
    }
    return true;
  }

  forget(buffer: GpuIndexBuffer | GpuVertexBuffer): void {
    this.#replicas.forget(buffer);
  }

  endFrame(): void {
    this.#replicas.dropIdle();
    this.#records.endFrame();
    if (this.#replicas.isEmpty) this.#records.deleteTextures();
  }

  dispose(): void {
    this.#replicas.dispose();
    this.#records.deleteTextures();
  }
}
