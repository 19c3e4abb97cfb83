import { quadIndices } from "./mesh.ts";
import { add, dot, length, mix, saturate, scale, subtract, type Triple, unit } from "./vector.ts";

/** A solid, as the distance from a point to its skin: negative inside. */
export type Shape = (point: Triple) => number;

export function ellipsoid(centre: Triple, radii: Triple): Shape {
  return (point) => {
    const [x, y, z] = subtract(point, centre);
    const reach = length([x / radii[0], y / radii[1], z / radii[2]]);
    const slope = length([x / radii[0] ** 2, y / radii[1] ** 2, z / radii[2] ** 2]);
    return slope === 0 ? -Math.min(...radii) : (reach * (reach - 1)) / slope;
  };
}

/** A rod with round ends that tapers from one radius to the other. */
export function limb(from: Triple, fromRadius: number, to: Triple, toRadius: number): Shape {
  const axis = subtract(to, from);
  return (point) => {
    const offset = subtract(point, from);
    const along = saturate(dot(offset, axis) / dot(axis, axis));
    return length(subtract(offset, scale(axis, along))) - fromRadius - (toRadius - fromRadius) * along;
  };
}

/** The union of two distances, with the crease between them filled over `width`. */
export function blend(a: number, b: number, width: number): number {
  const overlap = Math.max(0, width - Math.abs(a - b));
  return Math.min(a, b) - (overlap * overlap) / (4 * width);
}

export function normalOf(shape: Shape, point: Triple): Triple {
  const change = (step: Triple): number => shape(add(point, step)) - shape(subtract(point, step));
  return unit([change([0.008, 0, 0]), change([0, 0.008, 0]), change([0, 0, 0.008])]);
}

const AXES: readonly Triple[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** Surface nets: a vertex in each grid cell that the skin passes through, and a quad round each edge that it cuts. */
export function skinOf(shape: Shape, low: Triple, high: Triple, cell: number): { points: Triple[]; indices: number[] } {
  const [columns, rows, layers] = subtract(high, low).map((extent) => Math.ceil(extent / cell) + 1);
  const strides = [1, columns, columns * rows];
  const nodeAt = (node: number): Triple =>
    add(low, scale([node % columns, Math.floor(node / columns) % rows, Math.floor(node / strides[2])], cell));

  const distances = new Float32Array(columns * rows * layers);
  for (let node = 0; node < distances.length; node++) {
    // Far from the skin only the sign matters, and the node before has it.
    const before = node % columns === 0 ? 0 : distances[node - 1];
    distances[node] = Math.abs(before) > 3 * cell ? before - Math.sign(before) * cell : shape(nodeAt(node));
  }

  const cuts: Triple[][] = [];
  const vertexOfCell = new Map<number, number>();
  const addCut = (cellNode: number, cut: Triple): number => {
    const vertex = vertexOfCell.get(cellNode) ?? cuts.push([]) - 1;
    vertexOfCell.set(cellNode, vertex);
    cuts[vertex].push(cut);
    return vertex;
  };

  const indices: number[] = [];
  for (let node = 0; node < distances.length - strides[2]; node++) {
    for (let axis = 0; axis < 3; axis++) {
      const here = distances[node];
      const next = distances[node + strides[axis]];
      if (here < 0 === next < 0) continue;
      const cut = add(nodeAt(node), scale(AXES[axis], (cell * here) / (here - next)));
      const u = strides[(axis + 1) % 3];
      const v = strides[(axis + 2) % 3];
      const [a, b, c, d] = [node - u - v, node - v, node, node - u].map((cellNode) => addCut(cellNode, cut));
      indices.push(...(here < 0 ? quadIndices(a, b, c, d) : quadIndices(a, d, c, b)));
    }
  }

  const points = cuts.map((cellCuts) => {
    const middle = cellCuts.reduce((mean, cut, count) => mix(mean, cut, 1 / (count + 1)));
    return subtract(middle, scale(normalOf(shape, middle), shape(middle)));
  });
  return { points, indices };
}
