// `avm2.intrinsics.memory`: little-endian loads and stores in `ApplicationDomain.currentDomain.domainMemory`.
import { errorsFrom } from "../../as3/errors.ts";
import type { int } from "../../as3/types.ts";
import { EOFError } from "../errors/EOFError.ts";
import { ByteArray } from "../utils/ByteArray.ts";

export const MIN_LENGTH = 1024;

const memoryError = /* @__PURE__ */ errorsFrom({
  1504: [EOFError, "End of file."],
  1506: [RangeError, "The specified range is invalid."],
});

/** What there is until a program sets its own. */
const scratch = /* @__PURE__ */ ByteArray.from(/* @__PURE__ */ new Uint8Array(MIN_LENGTH));
let memory = scratch;

export function checkMemory({ length }: ByteArray): void {
  if (length < MIN_LENGTH) throw memoryError(1504, { hint: `It needs ${MIN_LENGTH} bytes or more, not ${length}.` });
}

export function selectMemory(bytes: ByteArray | null): void {
  memory = bytes ?? scratch;
}

function refuse(address: int, size: int): never {
  throw memoryError(1506, { hint: `${size} bytes were wanted at ${address}, in a domainMemory of ${memory.length}.` });
}

function viewOf(address: int, size: int): DataView {
  return address >= 0 && address <= memory.length - size ? memory.$view : refuse(address, size);
}

export function li8(address: int): int {
  return viewOf(address, 1).getUint8(address);
}

export function si8(value: int, address: int): void {
  viewOf(address, 1).setUint8(address, value);
}

export function li16(address: int): int {
  return viewOf(address, 2).getUint16(address, true);
}

export function si16(value: int, address: int): void {
  viewOf(address, 2).setUint16(address, value, true);
}

export function li32(address: int): int {
  return viewOf(address, 4).getInt32(address, true);
}

export function si32(value: int, address: int): void {
  viewOf(address, 4).setInt32(address, value, true);
}

export function lf32(address: int): number {
  return viewOf(address, 4).getFloat32(address, true);
}

export function sf32(value: number, address: int): void {
  viewOf(address, 4).setFloat32(address, value, true);
}

export function lf64(address: int): number {
  return viewOf(address, 8).getFloat64(address, true);
}

export function sf64(value: number, address: int): void {
  viewOf(address, 8).setFloat64(address, value, true);
}

/** Stores `value` if the memory holds `expected`, and gives what it held. */
export function casi32(address: int, expected: int, value: int): int {
  const held = li32(address);
  if (held === (expected | 0)) si32(value, address);
  return held;
}

/** Orders loads and stores between workers. With one thread they are in order already. */
export function mfence(): void {}

/** Extends the sign of the lowest bit, as `sxi8` and `sxi16` do of more. */
export function sxi1(value: int): int {
  return (value << 31) >> 31;
}

export function sxi8(value: int): int {
  return (value << 24) >> 24;
}

export function sxi16(value: int): int {
  return (value << 16) >> 16;
}
