import { flashError } from "../../as3/errors.ts";
import { isFixed } from "../../as3/vector-mark.ts";

/** A `Vector.<Number>` that a method writes to. An array grows as needed; a typed array is a fixed Vector. */
export type NumberVector = number[] | Float32Array | Float64Array;

/** Pads an output with zeros up to `length`. Flash never shortens one. */
export function growTo(vector: NumberVector, length: number, parameter: string): void {
  if (vector.length >= length) return;
  if (!Array.isArray(vector) || isFixed(vector)) {
    throw flashError(1126, { hint: `${parameter} holds ${vector.length} numbers and needs ${length}.` });
  }
  while (vector.length < length) vector.push(0);
}
