import { type Painter, rgb } from "./image.ts";
import { fractal, hash, noise } from "./noise.ts";
import { mix, scale, smoothstep } from "./vector.ts";

const fraction = (value: number): number => value - Math.floor(value);
/** How far a value is from the nearest whole number. */
const toEdge = (value: number): number => Math.abs(value - Math.round(value));
/** 1 where `distance` is negative and 0 where it is positive, soft over `blur`. */
const inside = (distance: number, blur: number): number => smoothstep(blur, -blur, distance);

/** Courses of sandstone blocks, lit from above. */
export const stone: Painter = (u, v) => {
  const row = Math.floor(v * 8);
  const across = u * 4 + (row % 2) / 2;
  const block = Math.floor(across) % 4;
  const grain = fractal(u * 32, v * 32, 4, 1, 32);
  const joint = Math.min(2 * toEdge(across), toEdge(v * 8)) + 0.07 * (fractal(u * 16, v * 16, 3, 2, 16) - 0.5);
  const bevel = smoothstep(0.16, 0.04, joint) * (fraction(v * 8) < 0.2 ? 0.14 : -0.2);
  const tint = mix(rgb(0xb9a385), rgb(0x8d8378), hash(block, row, 3));
  const face = scale(tint, 0.68 + 0.22 * hash(block, row, 4) + 0.36 * grain + bevel);
  return scale(mix(face, rgb(0x3d3630), inside(joint - 0.04, 0.02)), 1.05 - 0.35 * v * v);
};

/** Six by four marble tiles. They stay well short of white, which the mirror scene's blending could not darken. */
export const marble: Painter = (u, v) => {
  const [x, y] = [u * 6, v * 4];
  const tile = Math.floor(x) + 6 * Math.floor(y);
  const base = (Math.floor(x) + Math.floor(y)) % 2 === 0 ? rgb(0xbfb7a8) : rgb(0x76808c);
  const swirl = fractal(x * 1.6, y * 1.6, 5, tile);
  const vein = smoothstep(0.09, 0, toEdge(x * hash(tile, 1) + y * (hash(tile, 2) - 0.5) + 2.2 * swirl));
  const polished = scale(base, 0.9 + 0.2 * swirl - 0.11 * vein);
  const grouted = mix(polished, rgb(0x45423f), inside(Math.min(toEdge(x), toEdge(y)) - 0.01, 0.008));
  const pool = 1.04 - 0.5 * smoothstep(0.15, 0.75, Math.hypot(u - 0.5, 0.7 * (v - 0.55)));
  return scale(grouted, pool * (0.7 + 0.3 * smoothstep(0, 0.14, v)));
};

/** A pane of ice. It is pale because the mirror scene shows it squared. */
export const ice: Painter = (u, v) => {
  const streaks = smoothstep(0.5, 0.9, noise((u + 0.6 * v) * 9, 0, 5));
  const pane = mix(mix(rgb(0xa9cdec), rgb(0xdceefa), v), rgb(0xf4fbff), 0.3 * streaks + 0.2 * fractal(u * 5, v * 5, 4));
  return scale(pane, 0.86 + 0.14 * smoothstep(0, 0.04, Math.min(toEdge(u), toEdge(v))));
};

/** The mirror's frame. Its middle is black, because the pane is added to what lies under it. */
export const gilt: Painter = (u, v) => {
  const rim = Math.min(toEdge(u), toEdge(v));
  const moulding = mix(rgb(0x5f3c11), rgb(0xefc869), Math.sin((Math.PI * rim) / 0.04) ** 2);
  return scale(moulding, inside(rim - 0.038, 0.002));
};

/** Blue and white china, laid out for the teapot: the knob at the top, a band of flowers round the belly. */
export const porcelain: Painter = (u, v) => {
  const band = (from: number, to: number): number => inside(Math.max(from - v, v - to), 0.002);
  const [x, y] = [(fraction(u * 5) - 0.5) * 0.4, v - 0.58];
  const radius = Math.hypot(x, y);
  const petals = 0.075 + 0.06 * Math.abs(Math.cos(4 * Math.atan2(y, x))) ** 0.6;
  const flower = inside(Math.max(radius - petals, 0.04 - radius), 0.002) * (0.7 + 0.3 * smoothstep(0.05, 0.12, radius));
  const leaves = inside(Math.hypot(1.8 * (0.2 - Math.abs(x)), Math.abs(y) - 0.075) - 0.045, 0.003) * 0.6;
  const scallops = inside(v - 0.32 - 0.04 * Math.abs(Math.sin(u * 15 * Math.PI)), 0.002) * band(0.25, 0.4);
  const cobalt = Math.max(flower, leaves, scallops, band(0.11, 0.175), band(0.78, 0.79), band(0.81, 1.1));
  const gold = Math.max(band(-1, 0.07), band(0.225, 0.25), band(0.86, 0.875), inside(radius - 0.026, 0.002));
  const brushed = mix(rgb(0x173a96), rgb(0x2f5fc4), noise(u * 60, v * 30));
  return mix(mix(rgb(0xf7f4ec), brushed, cobalt), rgb(0xe0ac45), gold);
};

/** A molehill at sunrise. */
export const picture: Painter = (u, v) => {
  const fromSun = Math.hypot(u - 0.7, v - 0.36);
  const sky = mix(mix(rgb(0x3f8fd8), rgb(0xffdcae), smoothstep(0, 0.7, v)), rgb(0xfff3c4), 0.02 / (fromSun + 0.02));
  const layers = [
    { colour: rgb(0xfff8dc), depth: fromSun - 0.1 },
    { colour: rgb(0x7c93b8), depth: 0.42 + 0.3 * fractal(u * 4, 0, 4, 8) - v },
    { colour: rgb(0x79b356), depth: 0.7 + 0.03 * Math.sin(u * 6) - v },
    { colour: scale(rgb(0x7a5236), 0.8 + 0.4 * noise(u * 50, v * 50)), depth: 0.62 + 3.2 * (u - 0.36) ** 2 - v },
    { colour: rgb(0x4c9444), depth: 0.86 - 0.04 * noise(u * 60, 0) - v },
    { colour: rgb(0xfaf6ec), depth: Math.min(toEdge(u), toEdge(v)) - 0.035 },
  ];
  return layers.reduce((under, { colour, depth }) => mix(under, colour, inside(depth, 0.004)), sky);
};

/** Turf with daisies. It tiles. */
export const grass: Painter = (u, v) => {
  const blades = 0.6 * fractal(u * 4, v * 4, 3, 9, 4) + 0.4 * fractal(u * 64, v * 64, 2, 10, 64);
  const turf = mix(rgb(0x47882f), rgb(0x9ccb55), blades);
  const [column, row] = [Math.floor(u * 8), Math.floor(v * 8)];
  const [x, y] = [0.15 + 0.7 * hash(column, row, 1), 0.15 + 0.7 * hash(column, row, 2)];
  const radius = hash(column, row, 3) < 0.5 ? Math.hypot(fraction(u * 8) - x, fraction(v * 8) - y) : 1;
  return mix(mix(turf, rgb(0xfffdf2), inside(radius - 0.075, 0.015)), rgb(0xf6c945), inside(radius - 0.03, 0.015));
};
