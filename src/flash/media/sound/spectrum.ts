/** How many samples a spectrum is made from, and how many values it has for each side. */
export const WINDOW = 512;
const VALUES = 256;
/** Flash pads the window with zeros to this length, and keeps only the real part of the transform. */
const PERIOD = 2048;

let cosines: Float32Array | undefined;

function strength(samples: Float32Array, bin: number): number {
  cosines ??= Float32Array.from({ length: PERIOD }, (_, i) => Math.cos((2 * Math.PI * i) / PERIOD));
  let sum = 0;
  for (let i = 0; i < WINDOW; i++) sum += samples[i] * cosines[(i * bin) & (PERIOD - 1)];
  return Math.max(Math.log(Math.abs(sum)), 0) / 4;
}

/** One side of `computeSpectrum`. A stretch of 0 takes every other value, 1 and 2 take each, and more repeat them. */
export function spectrumOf(samples: Float32Array, byFrequency: boolean, stretch: number): number[] {
  return Array.from({ length: VALUES }, (_, i) => {
    const index = stretch === 0 ? 2 * i : Math.floor(i / Math.max(stretch - 1, 1));
    return byFrequency ? strength(samples, index) : samples[index];
  });
}
