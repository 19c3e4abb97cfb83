import type { Triple } from "./vector.ts";

export interface Vertex {
  position: Triple;
  uv: readonly [number, number];
  normal: Triple;
}

/** Triangles whose outsides wind anticlockwise in a right-handed view. */
export interface Mesh {
  vertices: Vertex[];
  indices: number[];
}

/** The file that ports/common/MeshData.as reads. */
export function encodeMesh({ vertices, indices }: Mesh): Uint8Array {
  const arrays = [
    Uint32Array.of(vertices.length, indices.length),
    Float32Array.from(vertices.flatMap(({ position, uv, normal }) => [...position, ...uv, ...normal])),
    Uint16Array.from(indices),
  ];
  return Buffer.concat(arrays.map((array) => new Uint8Array(array.buffer)));
}

export function quadIndices(a: number, b: number, c: number, d: number): number[] {
  return [a, b, c, a, c, d];
}

export function trianglesOf(indices: readonly number[]): number[][] {
  return Array.from({ length: indices.length / 3 }, (_, triangle) => indices.slice(3 * triangle, 3 * triangle + 3));
}
