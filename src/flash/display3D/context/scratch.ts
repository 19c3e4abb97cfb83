/** Enough for the largest vertex buffer, or a 2048x2048 texture. Anything larger is not kept. */
const MAX_KEPT_WORDS = 1 << 22;

let kept: Float32Array | null = null;

/** Memory in which an upload is converted on its way to GL. The next call reuses it. */
export function scratchWords(count: number): Float32Array {
  if (count > MAX_KEPT_WORDS) return new Float32Array(count);
  if (!kept || kept.length < count) kept = new Float32Array(2 ** Math.ceil(Math.log2(count)));
  return kept;
}
