import { KernelError } from "./KernelError.ts";

/** Reads a `.pbj` file, whose integers are little-endian and whose floats are not. */
export class Cursor {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  #position: number = 0;
  #recordStart: number = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** The opcode of the next record, if there is one. */
  nextRecord(): number | undefined {
    this.#recordStart = this.#position;
    return this.#position < this.#bytes.length ? this.u8() : undefined;
  }

  u8(): number {
    return this.#bytes[this.skip(1)];
  }

  u16(): number {
    return this.#view.getUint16(this.skip(2), true);
  }

  i16(): number {
    return this.#view.getInt16(this.skip(2), true);
  }

  i32(): number {
    return this.#view.getInt32(this.skip(4), true);
  }

  f32(): number {
    return this.#view.getFloat32(this.skip(4));
  }

  /** Text of `length` bytes or, without one, up to a NUL. */
  text(length?: number): string {
    const start = this.#position;
    const end = length === undefined ? this.#bytes.indexOf(0, start) >>> 0 : start + length;
    this.skip(length ?? end - start + 1);
    return new TextDecoder().decode(this.#bytes.subarray(start, end));
  }

  /** Moves on, and returns where it was. */
  skip(count: number): number {
    if (this.#position + count > this.#bytes.length) {
      throw new KernelError(`The kernel ends inside the record at byte ${this.#recordStart}.`, true);
    }
    this.#position += count;
    return this.#position - count;
  }

  fail(problem: string): never {
    throw new KernelError(`The kernel's record at byte ${this.#recordStart} ${problem}.`);
  }
}
