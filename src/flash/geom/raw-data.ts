import type { NumberVector } from "./number-vector.ts";

// Copies between a matrix's storage and 16 numbers in a list, which are in columns or, if transposed, in rows.
// Engines call them for every object, and a loop over single numbers takes twice as long.

export function readRaw(r: Float32Array, list: ArrayLike<number>, at: number, transposed: boolean): void {
  const row = transposed ? 4 : 1;
  for (let column = 0; column < 4; column++) {
    const from = at + (transposed ? column : 4 * column);
    r[4 * column] = list[from];
    r[4 * column + 1] = list[from + row];
    r[4 * column + 2] = list[from + 2 * row];
    r[4 * column + 3] = list[from + 3 * row];
  }
}

export function writeRaw(r: Float32Array, list: NumberVector, at: number, transposed: boolean): void {
  const row = transposed ? 4 : 1;
  for (let column = 0; column < 4; column++) {
    const to = at + (transposed ? column : 4 * column);
    list[to] = r[4 * column];
    list[to + row] = r[4 * column + 1];
    list[to + 2 * row] = r[4 * column + 2];
    list[to + 3 * row] = r[4 * column + 3];
  }
}
