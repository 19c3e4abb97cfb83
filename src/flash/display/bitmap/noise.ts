import type { Point } from "../../geom/Point.ts";
import { BitmapDataChannel } from "../BitmapDataChannel.ts";
import { clampByte, premultiply } from "./color.ts";
import type { Surface } from "./surface.ts";

const MODULUS = 2 ** 31 - 1;

/** Park and Miller's generator, seeded as Flash seeds it. */
function randomNumbers(seed: number): () => number {
  // A closure's variable would be boxed on each store, and % is slow past 32 bits.
  const state = Float64Array.of(seed > 0 ? seed : 1 - seed);
  return () => {
    const product = state[0] * 16807;
    state[0] = product - Math.floor(product / MODULUS) * MODULUS;
    return state[0] | 0;
  };
}

/**
 * Fills a surface from `sample`, which is asked for each pixel's chosen channels in the order red, green, blue, alpha.
 * `draw` counts those calls within the pixel. Channels left out are 0, or 255 for alpha.
 */
function fillChannels(
  { width, height, transparent, pixels }: Surface,
  channels: number,
  grayScale: boolean,
  sample: (draw: number, x: number, y: number) => number,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let draw = 0;
      const red = grayScale || channels & BitmapDataChannel.RED ? sample(draw++, x, y) : 0;
      const green = grayScale ? red : channels & BitmapDataChannel.GREEN ? sample(draw++, x, y) : 0;
      const blue = grayScale ? red : channels & BitmapDataChannel.BLUE ? sample(draw++, x, y) : 0;
      const alpha = transparent && channels & BitmapDataChannel.ALPHA ? sample(draw, x, y) : 255;
      pixels[y * width + x] = (alpha << 24) | (blue << 16) | (green << 8) | red;
    }
  }
}

export function noise(
  surface: Surface,
  seed: number,
  low: number,
  high: number,
  channels: number,
  grayScale: boolean,
): void {
  const random = randomNumbers(seed);
  const choices = Math.max(0, high - low) + 1;
  fillChannels(surface, channels, grayScale, () => low + (random() % choices));
  const { pixels } = surface;
  if (channels & BitmapDataChannel.ALPHA) for (let i = 0; i < pixels.length; i++) pixels[i] = premultiply(pixels[i]);
}

// Flash's Perlin noise is SVG's feTurbulence, down to the order in which the random numbers are drawn.

const LATTICE = 256;

/** Keeps lattice coordinates positive. */
const ORIGIN = 4096;

/** Later octaves are weighted by 2^-32 or less, which cannot show in a byte. */
const MAX_OCTAVES = 32;

interface Lattice {
  /** For each of four channels, a unit vector as x, y for each lattice point. */
  gradients: Float64Array[];
  shuffle: Uint8Array;
}

function createLattice(seed: number): Lattice {
  const random = randomNumbers(seed > 0 ? Math.min(seed, MODULUS - 1) : seed % (MODULUS - 1));
  const gradients = [0, 1, 2, 3].map(() => {
    const vectors = new Float64Array(2 * LATTICE);
    for (let i = 0; i < vectors.length; i += 2) {
      const x = (random() % (2 * LATTICE)) - LATTICE;
      const y = (random() % (2 * LATTICE)) - LATTICE;
      const length = Math.sqrt(x * x + y * y);
      vectors.set([x / length, y / length], i);
    }
    return vectors;
  });
  const shuffle = new Uint8Array(LATTICE).map((_, i) => i);
  for (let i = LATTICE - 1; i > 0; i--) {
    const j = random() % LATTICE;
    [shuffle[i], shuffle[j]] = [shuffle[j], shuffle[i]];
  }
  return { gradients, shuffle };
}

/** For each pixel along one axis in one octave: the lattice lines on either side, and how far it is past the first. */
interface Axis {
  before: Uint8Array;
  after: Uint8Array;
  fraction: Float64Array;
}

/** The nearest frequency that fits a whole number of cells into `size`. */
function stitchedFrequency(frequency: number, size: number): number {
  const lower = Math.floor(size * frequency) / size;
  const upper = Math.ceil(size * frequency) / size;
  return frequency / lower < upper / frequency ? lower : upper;
}

function createAxis(size: number, base: number, octave: number, offset: number, stitch: boolean): Axis {
  const wanted = base === 0 ? 0 : 1 / base;
  const frequency = (stitch ? stitchedFrequency(wanted, size) : wanted) * 2 ** octave;
  const period = stitch ? Math.round(size * frequency) : 0;
  const wrap = (line: number): number => (line >= ORIGIN + period ? line - period : line);
  const places = new Float64Array(size).map((_, i) => (i + offset) * frequency + ORIGIN);
  return {
    before: Uint8Array.from(places, (place) => wrap(Math.trunc(place))),
    after: Uint8Array.from(places, (place) => wrap(Math.trunc(place) + 1)),
    fraction: places.map((place) => place - Math.trunc(place)),
  };
}

function ease(t: number): number {
  return t * t * (3 - 2 * t);
}

function gradientNoise(g: Float64Array, shuffle: Uint8Array, across: Axis, down: Axis, x: number, y: number): number {
  const left = shuffle[across.before[x]];
  const right = shuffle[across.after[x]];
  const u = across.fraction[x];
  const v = down.fraction[y];
  const a = 2 * shuffle[(left + down.before[y]) & 255];
  const b = 2 * shuffle[(right + down.before[y]) & 255];
  const c = 2 * shuffle[(left + down.after[y]) & 255];
  const d = 2 * shuffle[(right + down.after[y]) & 255];
  const topLeft = u * g[a] + v * g[a + 1];
  const bottomLeft = u * g[c] + (v - 1) * g[c + 1];
  const top = topLeft + ease(u) * ((u - 1) * g[b] + v * g[b + 1] - topLeft);
  const bottom = bottomLeft + ease(u) * ((u - 1) * g[d] + (v - 1) * g[d + 1] - bottomLeft);
  return top + ease(v) * (bottom - top);
}

export interface PerlinOptions {
  baseX: number;
  baseY: number;
  octaves: number;
  seed: number;
  stitch: boolean;
  fractal: boolean;
  offsets: readonly Point[] | null;
}

/** Flash stores this noise as it comes, without premultiplying it, so a texture gets four independent channels. */
export function perlinNoise(surface: Surface, channels: number, grayScale: boolean, options: PerlinOptions): void {
  const { baseX, baseY, stitch, fractal, offsets } = options;
  const { gradients, shuffle } = createLattice(options.seed);
  const octaves = Array.from({ length: Math.min(options.octaves, MAX_OCTAVES) }, (_, octave) => ({
    across: createAxis(surface.width, baseX, octave, offsets?.[octave]?.x ?? 0, stitch),
    down: createAxis(surface.height, baseY, octave, offsets?.[octave]?.y ?? 0, stitch),
    weight: 2 ** -octave,
  }));
  fillChannels(surface, channels, grayScale, (draw, x, y) => {
    let sum = 0;
    for (const { across, down, weight } of octaves) {
      const value = gradientNoise(gradients[draw], shuffle, across, down, x, y);
      sum += (fractal ? value : Math.abs(value)) * weight;
    }
    // Flash adds the half that rounds before it halves, so fractal noise rounds up only from three quarters.
    return clampByte(fractal ? (sum * 255 + 255.5) / 2 : sum * 255 + 0.5);
  });
}
