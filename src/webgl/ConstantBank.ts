import { copyFloats } from "./copy-floats.ts";

/** Up to this many registers, a loop copies faster than a call to `set`. */
const SHORT_COPY = 12;

/** One stage's constant registers. They belong to the context and outlive any program. */
export class ConstantBank {
  readonly size: number;
  readonly values: Float32Array;
  readonly bytes: Uint8Array;
  /** Changes with every write, so that a program knows when its uniforms are out of date. */
  version: number = 0;
  /** Registers from here on have never been written, and so are zero. */
  top: number = 0;
  /** Views of the first registers, made once for each count. */
  readonly #heads: (Float32Array | undefined)[];

  constructor(size: number) {
    this.size = size;
    this.values = new Float32Array(size * 4);
    this.bytes = new Uint8Array(this.values.buffer);
    this.#heads = new Array(size + 1).fill(undefined);
  }

  /** Notes a write to `values` that ended before register `end`. */
  written(end: number): void {
    // Kept within V8's small integers, which need no allocation.
    this.version = (this.version + 1) & 0x3fffffff;
    if (end > this.top) this.top = end;
  }

  /** Copies the first registers. */
  copyTo(target: Float32Array, at: number, registers: number): void {
    if (registers <= SHORT_COPY) {
      copyFloats(this.values, target, at, registers * 4);
      return;
    }
    this.#heads[registers] ??= this.values.subarray(0, registers * 4);
    target.set(this.#heads[registers], at);
  }
}
