import { SwfError } from "./SwfError.ts";

/** In twips, twenty to a pixel. */
export interface Bounds {
  xMin: number;
  xMax: number;
  yMin: number;
  yMax: number;
}

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Reads SWF's little-endian numbers and bit fields, never past the end. Reading bytes drops the rest of a begun byte. */
export class Reader {
  position = 0;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #what: string;
  #bitsLeft = 0;

  /** `what` is the subject of the error: "shape 12" gives "shape 12 is cut off". */
  constructor(bytes: Uint8Array, what: string) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.#what = what;
  }

  get remaining(): number {
    return this.#bytes.length - this.position;
  }

  /** Throws "`what` is corrupt: `problem`". */
  fail(problem: string): never {
    throw new SwfError(`${this.#what} is corrupt: ${problem}`);
  }

  /** Passes over `length` bytes, and returns where they start. */
  skip(length: number): number {
    if (length < 0 || length > this.remaining) throw new SwfError(`${this.#what} is cut off`);
    this.#bitsLeft = 0;
    this.position += length;
    return this.position - length;
  }

  align(): void {
    this.#bitsLeft = 0;
  }

  /** A view, not a copy. All the rest by default. */
  bytes(length: number = this.remaining): Uint8Array {
    return this.#bytes.subarray(this.skip(length), this.position);
  }

  u8(): number {
    return this.#bytes[this.skip(1)];
  }

  i8(): number {
    return this.#view.getInt8(this.skip(1));
  }

  u16(): number {
    return this.#view.getUint16(this.skip(2), true);
  }

  i16(): number {
    return this.#view.getInt16(this.skip(2), true);
  }

  i24(): number {
    return this.u16() | (this.i8() << 16);
  }

  u32(): number {
    return this.#view.getUint32(this.skip(4), true);
  }

  i32(): number {
    return this.#view.getInt32(this.skip(4), true);
  }

  f32(): number {
    return this.#view.getFloat32(this.skip(4), true);
  }

  f64(): number {
    return this.#view.getFloat64(this.skip(8), true);
  }

  /** Signed 8.8 fixed point. */
  fixed8(): number {
    return this.i16() / 0x100;
  }

  /** Signed 16.16 fixed point. */
  fixed16(): number {
    return this.i32() / 0x10000;
  }

  /** EncodedU32: one to five bytes of seven bits each. */
  varint(): number {
    let value = 0;
    for (let shift = 0; shift < 35; shift += 7) {
      const byte = this.u8();
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) break;
    }
    return value >>> 0;
  }

  /** UTF-8, of `length` bytes or else up to a zero byte. */
  string(length?: number): string {
    if (length !== undefined) return utf8.decode(this.bytes(length));
    const text = this.string(this.#bytes.indexOf(0, this.position) - this.position);
    this.skip(1);
    return text;
  }

  /** An unsigned field of up to 32 bits, the highest first. */
  bits(count: number): number {
    let value = 0;
    for (let wanted = count; wanted > 0; ) {
      if (this.#bitsLeft === 0) {
        this.skip(1);
        this.#bitsLeft = 8;
      }
      const taken = Math.min(wanted, this.#bitsLeft);
      this.#bitsLeft -= taken;
      wanted -= taken;
      value = (value << taken) | ((this.#bytes[this.position - 1] >> this.#bitsLeft) & ((1 << taken) - 1));
    }
    return value >>> 0;
  }

  signedBits(count: number): number {
    return (this.bits(count) << (32 - count)) >> (32 - count);
  }

  flag(): boolean {
    return this.bits(1) === 1;
  }

  /** A RECT record. */
  bounds(): Bounds {
    this.align();
    const size = this.bits(5);
    const [xMin, xMax, yMin, yMax] = Array.from({ length: 4 }, () => this.signedBits(size));
    this.align();
    return { xMin, xMax, yMin, yMax };
  }
}
