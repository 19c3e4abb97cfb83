/** Up to this many registers, a loop copies faster than a call to `set`. */
const SHORT_COPY = 12;

/** One stage's constant registers. They belong to the context and outlive any program. */
export class ConstantBank {
  readonly size: number;
  readonly values: Float32Array;
  readonly bytes: Uint8Array;
  readonly #bits: Int32Array;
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
    this.#bits = new Int32Array(this.values.buffer);
    this.#heads = new Array(size + 1).fill(undefined);
  }

  /** Notes a write to `values` that ended before register `end`. */
  written(end: number): void {
    // Kept within V8's small integers, which need no allocation.
    this.version = (this.version + 1) & 0x3fffffff;
    if (end > this.top) this.top = end;
  }

  /** Copies the first registers, and returns where they end in `target`. */
  copyTo(target: Float32Array, at: number, registers: number): number {
    const { values } = this;
    const count = registers * 4;
    if (registers > SHORT_COPY) {
      this.#heads[registers] ??= values.subarray(0, count);
      target.set(this.#heads[registers], at);
    } else {
      // Not `copyFloats`: V8 would compile that for plain arrays too.
      for (let from = 0, to = at; from < count; from += 4, to += 4) {
        target[to] = values[from];
        target[to + 1] = values[from + 1];
        target[to + 2] = values[from + 2];
        target[to + 3] = values[from + 3];
      }
    }
    return at + count;
  }

  /** Whether the first registers hold, bit for bit, what `copy` does from `at` on. */
  startsWith(copy: Int32Array, at: number, registers: number): boolean {
    const bits = this.#bits;
    let difference = 0;
    for (let index = 0; index < registers * 4; index++) difference |= bits[index] ^ copy[at + index];
    return difference === 0;
  }
}
