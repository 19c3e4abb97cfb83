import { flashError, requireArgument, wrongType } from "../../../as3/errors.ts";
import { SLOT_COUNT } from "../../../webgl/descriptors.ts";
import type { ByteArray } from "../../utils/ByteArray.ts";
import { stage3DError } from "../errors.ts";

/** A ByteArray or the web's own bytes. They are always read as little-endian, and `position` is left alone. */
export type Bytes = ByteArray | ArrayBuffer | ArrayBufferView;

/** A ByteArray and a Vector3D have a `length` too, and would be read as NaN or as nothing. */
export function requireNumbers(data: ArrayLike<number>): void {
  if (Array.isArray(data) || ArrayBuffer.isView(data)) return;
  requireArgument(data, "data");
  throw wrongType(data, "Vector");
}

export function bytesOf(data: Bytes, parameter: string): Uint8Array {
  requireArgument(data, parameter);
  if (data instanceof Uint8Array) return data;
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (!data.$bytes) throw wrongType(data, "flash.utils.ByteArray");
  return data.$bytes();
}

export function checkSlot(slot: number): void {
  if (slot >>> 0 >= SLOT_COUNT) throw flashError(2006, { hint: `There is no slot ${slot}: they run from 0 to 15.` });
}

/** Throws unless a source of `length` units holds `needed` of them from `offset` on. */
export function checkSource(length: number, offset: number, needed: number, units: "bytes" | "numbers"): void {
  if (needed >= 0 && offset >= 0 && offset + needed <= length) return;
  throw stage3DError(3669, `The call needs ${needed} ${units} from offset ${offset}, and the data has ${length}.`);
}

export function checkDestination(capacity: number, start: number, count: number, units: "vertices" | "indices"): void {
  if (count >= 0 && start >= 0 && start + count <= capacity) return;
  throw stage3DError(3669, `${count} ${units} from ${start} on do not fit a buffer of ${capacity}.`);
}
