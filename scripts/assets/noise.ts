/** A repeatable number from 0 to 1 for each point of the integer lattice. */
export function hash(x: number, y: number, z: number = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(z, 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 2 ** 24;
}

const ease = (t: number): number => t * t * (3 - 2 * t);
const lerp = (a: number, b: number, t: number): number => a + (b - a) * t;

/** Value noise from 0 to 1. Each integer `seed` gives another pattern, which repeats after `period`, a power of two. */
export function noise(x: number, y: number, seed: number = 0, period: number = 1 << 16): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = column & (period - 1);
  const right = (column + 1) & (period - 1);
  const top = row & (period - 1);
  const bottom = (row + 1) & (period - 1);
  const across = ease(x - column);
  return lerp(
    lerp(hash(left, top, seed), hash(right, top, seed), across),
    lerp(hash(left, bottom, seed), hash(right, bottom, seed), across),
    ease(y - row),
  );
}

/** Octaves of `noise`, each twice as fine and half as strong as the last. */
export function fractal(x: number, y: number, octaves: number, seed: number = 0, period: number = 1 << 16): number {
  let sum = 0;
  for (let octave = 0; octave < octaves; octave++) {
    const frequency = 1 << octave;
    sum += noise(x * frequency, y * frequency, seed + 31 * octave, period * frequency) / frequency;
  }
  return sum / (2 - 2 / (1 << octaves));
}

/** `noise` through space: one pattern for each whole z, blended. */
export function solidNoise(x: number, y: number, z: number): number {
  const layer = Math.floor(z);
  return lerp(noise(x, y, layer), noise(x, y, layer + 1), ease(z - layer));
}
