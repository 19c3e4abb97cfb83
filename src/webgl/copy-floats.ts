/**
 * Copies the first `count` numbers of `from`. For a plain array this takes little over half the time of `to.set(from)`,
 * and for a few numbers it saves the call. Reading four before writing any, and the `| 0`s, spare the compiler checks.
 */
export function copyFloats(from: ArrayLike<number>, to: Float32Array, start: number, count: number): void {
  const odd = count & 3;
  for (let at = 0; at < odd; at++) to[start + at] = from[at];
  for (let at = odd; at < count; at += 4) {
    const target = (start + at) | 0;
    const x = from[at];
    const y = from[(at + 1) | 0];
    const z = from[(at + 2) | 0];
    const w = from[(at + 3) | 0];
    to[target] = x;
    to[(target + 1) | 0] = y;
    to[(target + 2) | 0] = z;
    to[(target + 3) | 0] = w;
  }
}
