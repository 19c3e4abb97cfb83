import { type Painter, rgb } from "./image.ts";
import { fractal, noise } from "./noise.ts";
import { add, dot, mix, scale, smoothstep, type Triple, unit } from "./vector.ts";

const SUN = unit([-0.42, 0.17, -0.9]);
const [ZENITH, DUSK, HORIZON, GLOW] = [0x17356f, 0x7d7fb8, 0xffb27a, 0xffd9a0].map(rgb);
const [CLOUD_SHADE, CLOUD_LIGHT, DEEP_WATER] = [0x5c4f80, 0xffb596, 0x0b2540].map(rgb);
const RANGES = [
  { colour: rgb(0x8a6f9c), height: 0.3, seed: 3 },
  { colour: rgb(0x4b4272), height: 0.2, seed: 14 },
  { colour: rgb(0x24264a), height: 0.1, seed: 25 },
];

function air(direction: Triple): Triple {
  const [x, y, z] = direction;
  const nearSun = Math.max(0, dot(direction, SUN));
  const clear = mix(mix(HORIZON, DUSK, smoothstep(0, 0.22 + 0.2 * nearSun, y)), ZENITH, smoothstep(0.12, 0.8, y));
  const density = fractal((1.1 * x) / (y + 0.12), (2.2 * z) / (y + 0.12), 5, 7);
  const cloud = mix(CLOUD_LIGHT, CLOUD_SHADE, smoothstep(0.55, 0.78, density));
  const clouded = mix(clear, cloud, 0.9 * smoothstep(0.5, 0.66, density) * smoothstep(0.05, 0.25, y));
  return add(clouded, scale(GLOW, 0.3 * nearSun ** 30 + 0.5 * nearSun ** 500 + smoothstep(0.9993, 0.9996, nearSun)));
}

function aboveWater(direction: Triple): Triple {
  const [x, y, z] = direction;
  const around = 16 * (Math.atan2(z, x) / (2 * Math.PI) + 0.5);
  const valley = 1 - 0.6 * smoothstep(0.8, 1, dot(direction, SUN));
  let colour = air(direction);
  for (const { colour: rock, height, seed } of RANGES) {
    if (y > height) break;
    const ridge = height * valley * (1.2 * fractal(around, 0, 5, seed, 16) - 0.2);
    colour = mix(colour, mix(rock, HORIZON, 0.14 * smoothstep(ridge, 0, y)), smoothstep(0.002, -0.002, y - ridge));
  }
  return colour;
}

/** Sunset over a mountain lake. */
function view(direction: Triple): Triple {
  const [x, y, z] = direction;
  if (y >= 0) return aboveWater(direction);
  const ripple = (noise((5 * x) / (y - 0.05), (16 * z) / (y - 0.05)) - 0.5) * 0.16 * Math.min(0.5, -y);
  return mix(DEEP_WATER, aboveWater(unit([x, ripple - y, z])), 0.22 + 0.62 * (1 + y) ** 2);
}

/** For the sides of a cube texture in Stage3D's order, the direction at (s, t), each from -1 to 1. */
const SIDES: ((s: number, t: number) => Triple)[] = [
  (s, t) => [1, -t, -s],
  (s, t) => [-1, -t, s],
  (s, t) => [s, 1, t],
  (s, t) => [s, -1, -t],
  (s, t) => [s, -t, 1],
  (s, t) => [-s, -t, -1],
];

/** The six sides, one under another. */
export const sky: Painter = (u, v) => {
  const side = Math.floor(6 * v);
  return view(unit(SIDES[side](2 * u - 1, 2 * (6 * v - side) - 1)));
};
