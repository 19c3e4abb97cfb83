import { createRequire } from "node:module";
import { type Mesh, trianglesOf } from "./mesh.ts";
import { add, cross, dot, mix, scale, subtract, type Triple, unit } from "./vector.ts";

/** Martin Newell's Utah teapot, which is in the public domain. */
const utah: { positions: Triple[]; cells: number[][] } = createRequire(import.meta.url)("teapot");

interface Surface {
  points: Triple[];
  indices: number[];
}

const AXIS_X = -1.07;

/** Runs of the package's triangles. The lid is widened to close the gap that the original has round it. */
const PARTS = [
  { name: "body", first: 0, end: 496, widen: 1, isPlain: false },
  { name: "lid", first: 752, end: 992, widen: 1.1, isPlain: true },
  { name: "handle and spout", first: 496, end: 752, widen: 1, isPlain: true },
];

/** The package repeats the points along the edges of its patches, which would show as creases. */
function weld({ first, end, widen }: (typeof PARTS)[number]): Surface {
  const points: Triple[] = [];
  const numbers = new Map<string, number>();
  const indices = utah.cells
    .slice(first, end)
    .flat()
    .map((index) => {
      const [x, y, z] = utah.positions[index];
      const key = [x, y, z].map((value) => Math.round(value * 100)).join();
      if (!numbers.has(key)) numbers.set(key, points.push(scale([(x - AXIS_X) * widen, y, z * widen], 1 / 8)) - 1);
      return numbers.get(key) as number;
    });
  return { points, indices };
}

function normalsOf({ points, indices }: Surface): Triple[] {
  const sums = points.map((): Triple => [0, 0, 0]);
  for (const triangle of trianglesOf(indices)) {
    triangle.forEach((corner, at) => {
      const [a, b] = [1, 2].map((step) => unit(subtract(points[triangle[(at + step) % 3]], points[corner])));
      sums[corner] = add(sums[corner], scale(unit(cross(a, b)), Math.acos(Math.min(1, dot(a, b)))));
    });
  }
  return sums.map(unit);
}

/** Splits each triangle in four, lifting each edge's middle onto the curve that its ends' normals imply. */
function subdivide(surface: Surface): Surface {
  const normals = normalsOf(surface);
  const points = [...surface.points];
  const middles = new Map<string, number>();
  const lift = (from: number, to: number): Triple =>
    scale(normals[from], dot(subtract(points[from], points[to]), normals[from]) / 8);
  const middle = (a: number, b: number): number => {
    const key = a < b ? `${a} ${b}` : `${b} ${a}`;
    if (!middles.has(key)) {
      middles.set(key, points.push(add(mix(points[a], points[b], 0.5), add(lift(a, b), lift(b, a)))) - 1);
    }
    return middles.get(key) as number;
  };
  const indices = trianglesOf(surface.indices).flatMap(([a, b, c]) => {
    const [ab, bc, ca] = [middle(a, b), middle(b, c), middle(c, a)];
    return [a, ab, ca, ab, b, bc, ca, bc, c, ab, bc, ca];
  });
  return { points, indices };
}

/** The column of the porcelain texture that has its bands but no flowers. */
const PLAIN_U = 0.022;

/**
 * About 4 long and 2 high, round the y axis, with its spout towards +x. The texture goes round once on each side,
 * so that it has no seam and works with `clamp`.
 */
export function teapot(): Mesh {
  const mesh: Mesh = { vertices: [], indices: [] };
  for (const part of PARTS) {
    const surface = subdivide(weld(part));
    mesh.indices.push(...surface.indices.map((index) => mesh.vertices.length + index));
    normalsOf(surface).forEach((normal, at) => {
      const position = surface.points[at];
      const u = part.isPlain ? PLAIN_U : Math.abs(Math.atan2(position[2], position[0])) / Math.PI;
      mesh.vertices.push({ position, uv: [u, 0.5 - position[1] / 2], normal });
    });
  }
  return mesh;
}
