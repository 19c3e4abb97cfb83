import { flashError } from "../../../as3/errors.ts";
import type { ConstantBank } from "../../../webgl/ConstantBank.ts";
import { copyFloats } from "../../../webgl/copy-floats.ts";
import { writeRaw } from "../../geom/raw-data.ts";
import { checkSource } from "../checks/arguments.ts";
import { badChoice } from "../checks/choices.ts";
import type { ContextState } from "./ContextState.ts";

/** Up to this many numbers, a loop copies faster than a call to `set`. */
const SHORT_COPY = 64;

export function bankOf(state: ContextState, programType: string): ConstantBank {
  if (programType === "vertex") return state.vertexConstants;
  if (programType === "fragment") return state.fragmentConstants;
  throw badChoice(programType, "programType", ["vertex", "fragment"]);
}

function checkRegisters(bank: ConstantBank, first: number, count: number): void {
  if (first >= 0 && first + count <= bank.size) return;
  throw flashError(2006, { hint: `Registers ${first} to ${first + count - 1} are not all in 0 to ${bank.size - 1}.` });
}

export function writeVector(bank: ConstantBank, first: number, data: ArrayLike<number>, count: number): void {
  const floats = count * 4;
  checkSource(data.length, 0, floats, "numbers");
  checkRegisters(bank, first, count);
  const isLongTyped = floats > SHORT_COPY && floats === data.length && data instanceof Float32Array;
  if (isLongTyped) bank.values.set(data, first * 4);
  else copyFloats(data, bank.values, first * 4, floats);
  bank.written(first + count);
}

/** Transposed, a register gets a row of the matrix, which is what `m44` needs to act as `transformVector` does. */
export function writeMatrix(bank: ConstantBank, first: number, raw: Float32Array, transposed: boolean): void {
  checkRegisters(bank, first, 4);
  writeRaw(raw, bank.values, first * 4, transposed);
  bank.written(first + 4);
}

export function writeBytes(bank: ConstantBank, first: number, count: number, bytes: Uint8Array, offset: number): void {
  checkSource(bytes.length, offset, count * 16, "bytes");
  checkRegisters(bank, first, count);
  copyBytes(bytes, offset, bank.bytes, first * 16, count * 16);
  bank.written(first + count);
}

function copyBytes(from: Uint8Array, start: number, to: Uint8Array, at: number, length: number): void {
  if (length > SHORT_COPY) to.set(length === from.length ? from : from.subarray(start, start + length), at);
  else for (let byte = 0; byte < length; byte++) to[at + byte] = from[start + byte];
}
