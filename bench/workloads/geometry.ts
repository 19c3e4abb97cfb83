export interface Mesh {
  readonly vertices: number[];
  readonly indices: number[];
  /** The floats in each of a vertex's attributes. */
  readonly layout: readonly (1 | 2 | 3 | 4)[];
}

export const wordsOf = ({ layout }: Mesh): number => layout.reduce<number>((sum, size) => sum + size, 0);

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

/** A number from 0 to 1 that looks random and depends only on the arguments. */
export function noise(index: number, channel: number): number {
  const mixed = Math.imul(index + 1, 0x9e3779b1) ^ Math.imul(channel + 1, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}

export const noises = (index: number, count: number): number[] => range(count).map((channel) => noise(index, channel));

/** Two triangles over four corners given in reading order. */
export const quadIndices = (a: number, b: number, c: number, d: number): number[] => [a, b, c, c, b, d];

/** Position and colour. */
export function cube(): Mesh {
  const corners = range(8).map((corner) => [corner & 1, (corner >> 1) & 1, corner >> 2]);
  const sides = [
    [0, 1, 2, 3],
    [5, 4, 7, 6],
    [4, 0, 6, 2],
    [1, 5, 3, 7],
    [4, 5, 0, 1],
    [2, 3, 6, 7],
  ];
  return {
    vertices: corners.flatMap((corner) => [...corner.map((x) => x * 2 - 1), ...corner.map((x) => 0.5 + x / 2)]),
    indices: sides.flatMap(([a, b, c, d]) => quadIndices(a, b, c, d)),
    layout: [3, 3],
  };
}

/** A rippled sheet with this even number of triangles. Position and colour. */
export function sheet(triangles: number): Mesh {
  const quads = triangles / 2;
  const columns = Math.ceil(Math.sqrt(quads));
  const rows = Math.ceil(quads / columns);
  const vertices = range((columns + 1) * (rows + 1)).flatMap((i) => {
    const [u, v] = [(i % (columns + 1)) / columns, Math.floor(i / (columns + 1)) / rows];
    return [u * 2 - 1, v * 2 - 1, Math.sin(u * 5) * Math.cos(v * 5) * 0.3, 0.5 + u / 2, 0.5 + v / 2, 1];
  });
  const indices = range(quads).flatMap((quad) => {
    const corner = quad + Math.floor(quad / columns);
    return quadIndices(corner, corner + 1, corner + columns + 1, corner + columns + 2);
  });
  return { vertices, indices, layout: [3, 3] };
}

/** A square about the origin. Position and texture coordinates. */
export function square(radius: number): Mesh {
  return {
    vertices: [-radius, radius, 0, 0, radius, radius, 1, 0, -radius, -radius, 0, 1, radius, -radius, 1, 1],
    indices: quadIndices(0, 1, 2, 3),
    layout: [2, 2],
  };
}

/** An opaque pattern of 4 x 4 cells, as ARGB. Red equals blue, as the peers disagree on the order of a texture's bytes. */
export function cellColor(x: number, y: number, size: number, seed: number): number {
  const cell = seed * 16 + Math.floor((y * 4) / size) * 4 + Math.floor((x * 4) / size);
  return (0xff000000 | (Math.floor(noise(cell, 0) * 256) * 0x10001) | ((noise(cell, 1) * 256) << 8)) >>> 0;
}

/** `cellColor` for every pixel, which on a little-endian machine is both BGRA and RGBA. */
export function cellPixels(size: number, seed: number): Uint32Array {
  return new Uint32Array(size * size).map((_, i) => cellColor(i % size, Math.floor(i / size), size, seed));
}

/** A copy made by pushing, as Flash code makes its vectors. V8 boxes each number of an array that `flatMap` made. */
export function pushed(values: Iterable<number>): number[] {
  const copy: number[] = [];
  for (const value of values) copy.push(value);
  return copy;
}
