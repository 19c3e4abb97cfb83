import type { LinkedProgram } from "../../agal/link.ts";
import type { GLState } from "./GLState.ts";
import { GpuProgram } from "./GpuProgram.ts";

const MAX_IDLE_PROGRAMS = 32;

export interface ProgramLease {
  readonly key: string;
  readonly program: GpuProgram;
  users: number;
  idleSince: number;
}

/**
 * Programs by their bytecode, since linking is most of the cost of an upload. One that nobody uses is kept to the end
 * of the next frame, for the demos that make and dispose the same program on every frame.
 */
export class ProgramCache {
  readonly #state: GLState;
  readonly #leases: Map<string, ProgramLease> = new Map();
  /** Oldest first. */
  readonly #idle: ProgramLease[] = [];
  // Any single-byte encoding gives each byte a character of its own.
  readonly #decoder: TextDecoder = new TextDecoder("latin1");

  constructor(state: GLState) {
    this.#state = state;
  }

  /** Calls `validate` only for bytecode that is not in the cache. */
  acquire(vertex: Uint8Array, fragment: Uint8Array, validate: () => LinkedProgram): ProgramLease {
    const key = `${vertex.length}:${this.#decoder.decode(vertex)}${this.#decoder.decode(fragment)}`;
    let lease = this.#leases.get(key);
    if (!lease) {
      const linked = validate();
      lease = { key, program: new GpuProgram(this.#state, linked), users: 0, idleSince: 0 };
      this.#leases.set(key, lease);
    } else if (lease.users === 0) {
      this.#idle.splice(this.#idle.indexOf(lease), 1);
    }
    lease.users++;
    return lease;
  }

  release(lease: ProgramLease): void {
    if (--lease.users > 0) return;
    lease.idleSince = this.#state.frame;
    if (this.#idle.push(lease) > MAX_IDLE_PROGRAMS) this.#dropOldest();
  }

  endFrame(): void {
    while (this.#idle.length > 0 && this.#idle[0].idleSince < this.#state.frame) this.#dropOldest();
  }

  dispose(): void {
    while (this.#idle.length > 0) this.#dropOldest();
  }

  #dropOldest(): void {
    const [{ key, program }] = this.#idle.splice(0, 1);
    this.#leases.delete(key);
    program.delete();
  }
}
