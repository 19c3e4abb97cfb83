import type { NumberVector } from "./number-vector.ts";

// Copies between a matrix's storage and 16 numbers in a list, which are in columns or, if transposed, in rows.
// They are written out because engines call them for every object, and a loop takes twice as long.

export function readRaw(r: Float32Array, list: ArrayLike<number>, at: number, transposed: boolean): void {
  const row = transposed ? 4 : 1;
  const column = transposed ? 1 : 4;
  r[0] = list[at];
  r[1] = list[at + row];
  r[2] = list[at + 2 * row];
  r[3] = list[at + 3 * row];
  r[4] = list[at + column];
  r[5] = list[at + column + row];
  r[6] = list[at + column + 2 * row];
  r[7] = list[at + column + 3 * row];
  r[8] = list[at + 2 * column];
  r[9] = list[at + 2 * column + row];
  r[10] = list[at + 2 * column + 2 * row];
  r[11] = list[at + 2 * column + 3 * row];
  r[12] = list[at + 3 * column];
  r[13] = list[at + 3 * column + row];
  r[14] = list[at + 3 * column + 2 * row];
  r[15] = list[at + 3 * column + 3 * row];
}

export function writeRaw(r: Float32Array, list: NumberVector, at: number, transposed: boolean): void {
  const row = transposed ? 4 : 1;
  const column = transposed ? 1 : 4;
  list[at] = r[0];
  list[at + row] = r[1];
  list[at + 2 * row] = r[2];
  list[at + 3 * row] = r[3];
  list[at + column] = r[4];
  list[at + column + row] = r[5];
  list[at + column + 2 * row] = r[6];
  list[at + column + 3 * row] = r[7];
  list[at + 2 * column] = r[8];
  list[at + 2 * column + row] = r[9];
  list[at + 2 * column + 2 * row] = r[10];
  list[at + 2 * column + 3 * row] = r[11];
  list[at + 3 * column] = r[12];
  list[at + 3 * column + row] = r[13];
  list[at + 3 * column + 2 * row] = r[14];
  list[at + 3 * column + 3 * row] = r[15];
}
