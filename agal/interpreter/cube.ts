/** A place on a cube map: the side, in Flash's order +X, -X, +Y, -Y, +Z, -Z, and coordinates from 0 to 1 on it. */
export interface CubePoint {
  readonly side: number;
  readonly u: number;
  readonly v: number;
}

type Direction = readonly number[];

// biome-ignore format: a table. For each side, the directions of growing u, of growing v, and out through its centre.
const AXES: readonly (readonly Direction[])[] = [
  [[0, 0, -1], [0, -1, 0], [1, 0, 0]],
  [[0, 0, 1], [0, -1, 0], [-1, 0, 0]],
  [[1, 0, 0], [0, 0, 1], [0, 1, 0]],
  [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  [[1, 0, 0], [0, -1, 0], [0, 0, 1]],
  [[-1, 0, 0], [0, -1, 0], [0, 0, -1]],
];

/** A direction in one side's own axes. */
function along(side: number, [x, y, z]: Direction): number[] {
  return AXES[side].map((axis) => axis[0] * x + axis[1] * y + axis[2] * z);
}

export function toCubePoint(direction: Direction): CubePoint {
  const [x, y, z] = direction.map(Math.abs);
  const axis = z >= x && z >= y ? 2 : y >= x ? 1 : 0;
  const side = 2 * axis + (direction[axis] < 0 ? 1 : 0);
  const [across, down, out] = along(side, direction);
  return { side, u: (across / out + 1) / 2, v: (down / out + 1) / 2 };
}

/** `u` and `v` may lie past the side's edge. */
export function toDirection({ side, u, v }: CubePoint): Direction {
  const [across, down, out] = AXES[side];
  return out.map((value, lane) => value + (2 * u - 1) * across[lane] + (2 * v - 1) * down[lane]);
}

/** How fast `u` and `v` change on a side, when the direction changes at the rate `step`. */
export function stepOnSide(side: number, direction: Direction, step: Direction): [number, number] {
  const [across, down, out] = along(side, direction);
  const [acrossStep, downStep, outStep] = along(side, step);
  const scale = 2 * out * out;
  return [(acrossStep * out - across * outStep) / scale, (downStep * out - down * outStep) / scale];
}
