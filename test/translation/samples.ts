import { registerCounts } from "../../agal/limits.ts";

function randomNumbers(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) / 2 ** 32 + 0.5;
  };
}

const fill = (length, make) => Array.from({ length }, (_, at) => make(at));

/** Zero, ties and equal pairs are where translations go wrong, so these come up often. */
const AWKWARD = [0, 0, 0, 1, 1, -1, 0.5, -0.5, 1.5, 2.5, 2, -2, 3, 0.25];

function mipChain(width, height, random) {
  return fill(Math.log2(width) + 1, (level) => {
    const size = { width: width >> level, height: Math.max(1, height >> level) };
    return { ...size, data: Uint8Array.from(fill(size.width * size.height * 4, () => random() * 256)) };
  });
}

const texels = randomNumbers(1);

/** Noise, with no two levels or sides alike. */
export const TEXTURES = { "2d": mipChain(16, 8, texels), cube: { sides: fill(6, () => mipChain(32, 32, texels)) } };

/** The pixels of a 2x2 group, row by row. */
export const CORNERS = fill(4, (corner) => [corner & 1, corner >> 1]);

/**
 * Inputs for every register of a program's stage, as `evaluate` takes them. Varyings are planes over the pixels,
 * on a grid coarse enough for a rasteriser to interpolate them without rounding.
 */
export function makeSamples({ stage, version, samplers, inputSeed }, count) {
  const random = randomNumbers(inputSeed);
  const pick = (values) => values[Math.floor(random() * values.length)];
  const anyFloat = () => Math.fround(random() * 8 - 4);
  const onGrid = (range) => Math.round((random() * 2 - 1) * range * 256) / 256;
  const [attributes, constants, , , varyings] = registerCounts(stage, version);

  return fill(count, (sample) => {
    const number = (other) => (random() < [0.9, 0.5, 0.1][sample % 3] ? pick(AWKWARD) : other());
    const inputs = { [`${stage[0]}c0`]: Float32Array.from(fill(4 * constants, () => number(anyFloat))) };
    for (let index = 0; index < attributes; index++) inputs[`va${index}`] = fill(4, () => number(anyFloat));
    if (stage === "vertex") return { ...inputs, iid: sample % 3 };

    for (let index = 0; index < varyings; index++) {
      const start = fill(4, () => number(() => onGrid(2)));
      const slope = pick([1 / 32, 1 / 8, 1 / 4, 1 / 2]);
      const [across, down] = fill(2, () => fill(4, () => (random() < 0.3 ? 0 : onGrid(slope))));
      inputs[`v${index}`] = (x, y) => start.map((value, lane) => value + x * across[lane] + y * down[lane]);
    }
    for (const [index, { dimension }] of samplers) inputs[`fs${index}`] = TEXTURES[dimension];
    return inputs;
  });
}
