import type { GLState } from "../GLState.ts";
import type { GpuIndexBuffer } from "../GpuIndexBuffer.ts";
import type { GpuVertexBuffer } from "../GpuVertexBuffer.ts";
import type { Run } from "../Run.ts";
import { Replica } from "./Replica.ts";

const MAX_REPLICAS = 256;
const MAX_TOTAL_BYTES = 32 << 20;
const MAX_IDLE_FRAMES = 300;

/** Building costs about as much as this many plain draws, so a mesh that keeps changing is never built. */
const DEMAND_TO_BUILD = 48;

/** The replicated meshes, within a fixed budget. */
export class Replicas {
  readonly #state: GLState;
  readonly #all: Replica[] = [];
  #bytes: number = 0;

  constructor(state: GLState) {
    this.#state = state;
  }

  get isEmpty(): boolean {
    return this.#all.length === 0;
  }

  /** The replica of a run's mesh, if it should use one with `fewest` copies or more. */
  obtain(run: Run, fewest: number): Replica | null {
    const { draws } = run;
    const replica = this.#find(run);
    if (!replica || replica.maxCopies < fewest) return null;
    replica.lastFrame = this.#state.frame;
    replica.demand = Math.min(replica.demand + draws, DEMAND_TO_BUILD);
    if (replica.demand === DEMAND_TO_BUILD && replica.copies < Math.min(draws, replica.maxCopies)) {
      this.#grow(replica, Math.min(2 ** Math.ceil(Math.log2(draws)), replica.maxCopies));
    }
    return replica.copies > 0 ? replica : null;
  }

  forget(buffer: GpuIndexBuffer | GpuVertexBuffer): void {
    for (let at = this.#all.length - 1; at >= 0; at--) if (this.#all[at].uses(buffer)) this.#remove(at);
  }

  dropIdle(): void {
    for (let at = this.#all.length - 1; at >= 0; at--) {
      if (this.#state.frame - this.#all[at].lastFrame > MAX_IDLE_FRAMES) this.#remove(at);
    }
  }

  dispose(): void {
    for (const replica of this.#all.splice(0)) replica.delete();
  }

  #find(run: Run): Replica | null {
    const all = this.#all;
    for (let at = 0; at < all.length; at++) {
      if (!all[at].isMeshOf(run)) continue;
      if (!all[at].isOutdated()) return all[at];
      this.#remove(at);
      break;
    }
    if (all.length === MAX_REPLICAS) return null;
    const replica = new Replica(this.#state, run);
    all.push(replica);
    return replica;
  }

  #grow(replica: Replica, copies: number): void {
    const added = (copies - replica.copies) * replica.bytesPerCopy;
    if (this.#bytes + added > MAX_TOTAL_BYTES) return;
    this.#bytes += added;
    replica.build(copies);
  }

  #remove(at: number): void {
    const [replica] = this.#all.splice(at, 1);
    this.#bytes -= replica.copies * replica.bytesPerCopy;
    replica.delete();
  }
}
