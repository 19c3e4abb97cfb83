const SLAB_SIZE = 8192;
const LARGEST_SHARE = 512;

let slab: ArrayBuffer | undefined;
let used = 0;

/**
 * Zeroed bytes, aligned for any typed array. Small runs share a buffer: making one is slow, and a 2D engine keeps
 * two ByteArrays for each sprite, which it reads in the order that it made them.
 */
export function allocate(length: number): Uint8Array {
  if (length > LARGEST_SHARE) return new Uint8Array(length);
  if (!slab || used + length > SLAB_SIZE) {
    slab = new ArrayBuffer(SLAB_SIZE);
    used = 0;
  }
  const bytes = new Uint8Array(slab, used, length);
  used += (length + 7) & ~7;
  return bytes;
}
