import type { ByteArray } from "../ByteArray.ts";
import { Endian } from "../Endian.ts";

/** AMF is big-endian, whatever the array is. */
export function inNetworkOrder<T>(bytes: ByteArray, task: () => T): T {
  const { endian } = bytes;
  bytes.endian = Endian.BIG_ENDIAN;
  try {
    return task();
  } finally {
    bytes.endian = endian;
  }
}

/** The reader or writer that has handed an array to an IExternalizable, whose own objects must share its tables. */
export class Lenders<Lender> {
  readonly #byArray: WeakMap<ByteArray, Lender | undefined> = new WeakMap();

  of(bytes: ByteArray): Lender | undefined {
    return this.#byArray.get(bytes);
  }

  lend(bytes: ByteArray, lender: Lender, task: () => void): void {
    const outer = this.of(bytes);
    this.#byArray.set(bytes, lender);
    try {
      inNetworkOrder(bytes, task);
    } finally {
      this.#byArray.set(bytes, outer);
    }
  }
}
