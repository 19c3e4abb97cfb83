/**
 * Copies the first `count` numbers of `from`. For a plain array this takes half the time of `to.set(from)`, and for a
 * few numbers it saves the call. Reading four before writing any spares the compiler three checks of the array.
 */
export function copyFloats(from: ArrayLike<number>, to: Float32Array, start: number, count: number): void {
  let at = 0;
  for (; at + 3 < count; at += 4) {
    const x = from[at];
    const y = from[at + 1];
    const z = from[at + 2];
    const w = from[at + 3];
    to[start + at] = x;
    to[start + at + 1] = y;
    to[start + at + 2] = z;
    to[start + at + 3] = w;
  }
  for (; at < count; at++) to[start + at] = from[at];
}
