// A small ray tracer: a second opinion on what each scene should look like, which shares no code with Molehill.
import { decode } from "fast-png";
import { add, cross, dot, mix, scale, subtract, unit } from "../../../scripts/assets/vector.ts";

export * from "../../../scripts/assets/vector.ts";

export const radians = (degrees) => (degrees * Math.PI) / 180;
export const multiply = (a, b) => a.map((value, index) => value * b[index]);
export const reflect = (direction, normal) => subtract(direction, scale(normal, 2 * dot(direction, normal)));

/** Rodrigues' formula. */
export function turn(point, axis, degrees) {
  const [sin, cos] = [Math.sin(radians(degrees)), Math.cos(radians(degrees))];
  return add(add(scale(point, cos), scale(cross(axis, point), sin)), scale(axis, dot(axis, point) * (1 - cos)));
}

export const [X, Y, Z] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** The ray through each pixel of an 800 x 600 view. */
export function camera({ eye, target = [0, 0, 0], fieldOfView, leftHanded = false }) {
  const forward = unit(subtract(target, eye));
  const right = unit(cross(forward, Y));
  const up = cross(right, forward);
  const perPixel = Math.tan(radians(fieldOfView / 2)) / 300;
  return (x, y) => {
    const across = scale(right, (leftHanded ? 400 - x : x - 400) * perPixel);
    return { origin: eye, direction: unit(add(forward, add(across, scale(up, (300 - y) * perPixel)))) };
  };
}

export function orbit({ yaw, pitch, distance, height, fieldOfView }) {
  const eye = add(turn(turn([0, 0, distance], X, -pitch), Y, yaw), [0, height, 0]);
  return camera({ eye, target: [0, height, 0], fieldOfView });
}

/** Where the ray meets the plane on which coordinate `axis` is `level`. */
export function meetPlane({ origin, direction }, axis, level) {
  const distance = (level - origin[axis]) / direction[axis];
  return distance > 0 ? add(origin, scale(direction, distance)) : undefined;
}

const ASSETS = import.meta.glob("./*", {
  base: "../../../ports/generated/",
  query: "?url",
  import: "default",
  eager: true,
});

export async function loadBytes(name) {
  return (await fetch(ASSETS[`./${name}`])).arrayBuffer();
}

/** A bilinear, clamped sampler. */
export async function loadTexture(name) {
  const { width, height, data } = decode(await loadBytes(`${name}.png`));
  const texel = (x, y) => {
    const at = 3 * (Math.min(height - 1, Math.max(0, y)) * width + Math.min(width - 1, Math.max(0, x)));
    return [data[at] / 255, data[at + 1] / 255, data[at + 2] / 255];
  };
  return (u, v) => {
    const [x, y] = [u * width - 0.5, v * height - 0.5];
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const row = (at) => mix(texel(left, at), texel(left + 1, at), x - left);
    return mix(row(top), row(top + 1), y - top);
  };
}

export async function loadMesh(name) {
  const bytes = await loadBytes(`${name}.mesh`);
  const [vertexCount, indexCount] = new Uint32Array(bytes, 0, 2);
  const vertices = Array.from({ length: vertexCount }, (_, index) => {
    const [x, y, z, u, v, ...normal] = new Float32Array(bytes, 8 + 32 * index, 8);
    return { position: [x, y, z], uv: [u, v, 0], normal };
  });
  return { vertices, indices: new Uint16Array(bytes, 8 + 32 * vertexCount, indexCount) };
}

/** Moves a vertex by a function of points that keeps angles. */
export function moveVertex(vertex, move) {
  const position = move(vertex.position);
  return { ...vertex, position, normal: unit(subtract(move(add(vertex.position, vertex.normal)), position)) };
}

function boxTree(triangles) {
  const [low, high] = [Math.min, Math.max].map((pick) =>
    [0, 1, 2].map((axis) =>
      triangles.reduce((best, { points }) => pick(best, ...points.map((p) => p[axis])), -pick(Infinity, -Infinity)),
    ),
  );
  if (triangles.length <= 8) return { low, high, triangles };
  const size = subtract(high, low);
  const axis = size.indexOf(Math.max(...size));
  triangles.sort((a, b) => a.points[0][axis] - b.points[0][axis]);
  const half = triangles.length >> 1;
  return { low, high, children: [boxTree(triangles.slice(0, half)), boxTree(triangles.slice(half))] };
}

function meetsBox({ origin, direction }, { low, high }) {
  let [enter, leave] = [0, Infinity];
  for (let axis = 0; axis < 3; axis++) {
    const a = (low[axis] - origin[axis] - 1e-9) / direction[axis];
    const b = (high[axis] - origin[axis] + 1e-9) / direction[axis];
    enter = Math.max(enter, Math.min(a, b));
    leave = Math.min(leave, Math.max(a, b));
  }
  return enter <= leave;
}

/** Möller and Trumbore's test. A hit has every field of the vertices, interpolated. */
function meetTriangle({ origin, direction }, { points: [a, b, c], corners, number }) {
  const [ab, ac, offset] = [subtract(b, a), subtract(c, a), subtract(origin, a)];
  const [p, q] = [cross(direction, ac), cross(offset, ab)];
  const determinant = dot(ab, p);
  const [v, w, distance] = [dot(offset, p) / determinant, dot(direction, q) / determinant, dot(ac, q) / determinant];
  if (!(v >= 0 && w >= 0 && v + w <= 1 && distance > 0)) return [];
  const hit = { distance, number, isOutside: determinant > 0 };
  for (const field in corners[0]) {
    hit[field] = add(
      scale(corners[0][field], 1 - v - w),
      add(scale(corners[1][field], v), scale(corners[2][field], w)),
    );
  }
  return [hit];
}

/** A function from a ray to its hits, nearest first, on the mesh with `change` applied to each vertex. */
export function solid({ vertices, indices }, change = (vertex) => vertex) {
  const changed = vertices.map(change);
  const tree = boxTree(
    Array.from({ length: indices.length / 3 }, (_, number) => {
      const corners = [0, 1, 2].map((corner) => changed[indices[3 * number + corner]]);
      return { number, corners, points: corners.map(({ position }) => position) };
    }),
  );
  const search = (ray, node) => {
    if (!meetsBox(ray, node)) return [];
    return (
      node.children?.flatMap((child) => search(ray, child)) ?? node.triangles.flatMap((one) => meetTriangle(ray, one))
    );
  };
  return (ray) => search(ray, tree).sort((a, b) => a.distance - b.distance);
}

export const placed = (mesh, move) => solid(mesh, (vertex) => moveVertex(vertex, move));
