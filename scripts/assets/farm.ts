import { type Painter, rgb } from "./image.ts";
import type { Mesh } from "./mesh.ts";
import { add, cross, scale, subtract, type Triple, unit } from "./vector.ts";

const COLOURS = {
  grass: 0x8cc056,
  soil: 0x8a5f3e,
  rock: 0x8e8a88,
  pine: 0x3f8752,
  leaves: 0x6aa83f,
  blossom: 0xe9973d,
  wood: 0x7b5538,
  fence: 0xe9dcc3,
  plaster: 0xf4ead8,
  roof: 0xc4503c,
  canvas: 0xfffaf0,
} as const;

type Colour = keyof typeof COLOURS;

export const PALETTE_SIZE = 16;

/** One texel for each of the farm's colours. */
export const palette: Painter = (u) => rgb(Object.values(COLOURS)[Math.floor(u * PALETTE_SIZE)] ?? 0);

/** Adds a flat-shaded convex polygon. */
function addFace(mesh: Mesh, colour: Colour, corners: Triple[]): void {
  const normal = unit(cross(subtract(corners[2], corners[0]), subtract(corners[3], corners[1])));
  const uv = [(Object.keys(COLOURS).indexOf(colour) + 0.5) / PALETTE_SIZE, 0.5] as const;
  const first = mesh.vertices.length;
  mesh.vertices.push(...corners.map((position) => ({ position, uv, normal })));
  for (let corner = 2; corner < corners.length; corner++) mesh.indices.push(first, first + corner - 1, first + corner);
}

/** Turns an outline of [radius, height] pairs, listed from the bottom up, round an upright axis. */
function addLathe(mesh: Mesh, colour: Colour, base: Triple, sides: number, outline: number[][]): void {
  const at = ([radius, height]: number[], side: number): Triple => {
    const angle = (2 * Math.PI * (side + 0.5)) / sides;
    return add(base, [radius * Math.sin(angle), height, radius * Math.cos(angle)]);
  };
  for (let step = 1; step < outline.length; step++) {
    const [low, high] = [outline[step - 1], outline[step]];
    for (let side = 0; side < sides; side++) {
      addFace(mesh, colour, [at(low, side), at(low, side + 1), at(high, side + 1), at(high, side)]);
    }
  }
}

/** Adds a box from its centre and three right-handed half-edges. */
function addBox(mesh: Mesh, colour: Colour, centre: Triple, ...halves: [Triple, Triple, Triple]): void {
  for (let axis = 0; axis < 3; axis++) {
    for (const sign of [1, -1]) {
      const middle = add(centre, scale(halves[axis], sign));
      const [u, v] = [scale(halves[(axis + 1) % 3], sign), halves[(axis + 2) % 3]];
      const [rising, falling] = [add(u, v), subtract(u, v)];
      const corners = [subtract(middle, rising), add(middle, falling), add(middle, rising), subtract(middle, falling)];
      addFace(mesh, colour, corners);
    }
  }
}

function addPine(mesh: Mesh, base: Triple, size: number): void {
  addLathe(mesh, "wood", base, 6, [
    [0.13 * size, 0],
    [0.1 * size, size],
  ]);
  for (let tier = 0; tier < 3; tier++) {
    const [radius, bottom] = [(0.95 - 0.22 * tier) * size, (0.6 + 0.7 * tier) * size];
    addLathe(mesh, "pine", base, 7, [
      [0, bottom],
      [radius, bottom],
      [0, bottom + 1.3 * size],
    ]);
  }
}

function addBall(mesh: Mesh, colour: Colour, centre: Triple, radius: number): void {
  const outline = [0, 1, 2, 3, 4, 5].map((ring) => {
    const angle = (Math.PI * ring) / 5;
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
  addLathe(mesh, colour, centre, 7, outline);
}

function addTree(mesh: Mesh, colour: Colour, base: Triple): void {
  addLathe(mesh, "wood", base, 6, [
    [0.18, 0],
    [0.1, 1.8],
  ]);
  addBall(mesh, colour, add(base, [0, 2.2, 0]), 0.95);
  addBall(mesh, colour, add(base, [0.65, 1.75, 0.25]), 0.6);
  addBall(mesh, colour, add(base, [-0.55, 1.8, 0.35]), 0.55);
}

function addFence(mesh: Mesh, radius: number, fromAngle: number, posts: number): void {
  const postAt = (post: number): Triple => {
    const angle = fromAngle + 0.2 * post;
    return [radius * Math.sin(angle), 0, radius * Math.cos(angle)];
  };
  for (let post = 0; post < posts; post++) {
    addLathe(mesh, "fence", postAt(post), 4, [
      [0.09, 0],
      [0.09, 0.85],
      [0, 0.96],
    ]);
    if (post === 0) continue;
    const half = scale(subtract(postAt(post - 1), postAt(post)), 0.5);
    const depth = scale(unit(cross(half, [0, 1, 0])), 0.025);
    for (const y of [0.33, 0.66])
      addBox(mesh, "fence", add(add(postAt(post), half), [0, y, 0]), half, [0, 0.05, 0], depth);
  }
}

function addMill(mesh: Mesh, base: Triple): void {
  addLathe(mesh, "rock", base, 8, [
    [1.4, 0],
    [1.35, 0.45],
    [0, 0.45],
  ]);
  addLathe(mesh, "plaster", base, 8, [
    [1.28, 0.45],
    [0.85, 3.7],
  ]);
  addLathe(mesh, "roof", base, 8, [
    [0, 3.7],
    [1.08, 3.7],
    [0.8, 4.5],
    [0, 5.1],
  ]);
  addBox(mesh, "wood", add(base, [0, 0.65, 1.2]), [0.3, 0, 0], [0, 0.65, 0], [0, 0, 0.12]);
  addBox(mesh, "wood", add(base, [0, 2.4, 0.9]), [0.17, 0, 0], [0, 0.24, 0], [0, 0, 0.1]);
}

/** A round island of radius 7 whose grass is at y = 0, with a windmill's tower at x = -1.5, z = -3. */
export function farm(): Mesh {
  const mesh: Mesh = { vertices: [], indices: [] };
  addLathe(mesh, "grass", [0, 0, 0], 28, [
    [6.8, -0.35],
    [7.1, -0.3],
    [7, 0],
    [0, 0],
  ]);
  addLathe(mesh, "soil", [0, 0, 0], 14, [
    [0, -3.2],
    [4, -2.4],
    [6.2, -1.3],
    [6.85, -0.3],
  ]);
  addMill(mesh, [-1.5, 0, -3]);
  addFence(mesh, 6.4, -0.9, 13);
  addPine(mesh, [2.4, 0, -5], 1.25);
  addPine(mesh, [4.2, 0, -3.8], 0.9);
  addPine(mesh, [-5.6, 0, 1], 0.8);
  addTree(mesh, "blossom", [5.1, 0, -1.2]);
  addTree(mesh, "leaves", [-5.2, 0, -2]);
  addBall(mesh, "rock", [1.2, 0.05, -2.6], 0.4);
  addBall(mesh, "rock", [1.75, 0, -2.3], 0.25);
  const molehills: Triple[] = [
    [-0.3, 0, 4.9],
    [0.6, 0, 5.2],
    [-3.9, 0, 3.3],
  ];
  for (const base of molehills)
    addLathe(mesh, "soil", base, 7, [
      [0.36, 0],
      [0.18, 0.2],
      [0, 0.26],
    ]);
  return mesh;
}

/** The windmill's four sails, which turn about z. */
export function sails(): Mesh {
  const mesh: Mesh = { vertices: [], indices: [] };
  addBox(mesh, "wood", [0, 0, -0.25], [0.13, 0, 0], [0, 0.13, 0], [0, 0, 0.4]);
  for (let sail = 0; sail < 4; sail++) {
    const out: Triple = [Math.cos((sail * Math.PI) / 2), Math.sin((sail * Math.PI) / 2), 0];
    const side = cross([0, 0, 1], out);
    const addPlank = (colour: Colour, along: number, across: number, [long, wide, deep]: Triple): void =>
      addBox(mesh, colour, add(scale(out, along), scale(side, across)), scale(out, long), scale(side, wide), [
        0,
        0,
        deep,
      ]);
    addPlank("wood", 1.3, 0, [1.3, 0.05, 0.05]);
    for (let slat = 0; slat < 5; slat++) addPlank("canvas", 0.8 + 0.4 * slat, 0.36, [0.16, 0.31, 0.02]);
  }
  return mesh;
}
