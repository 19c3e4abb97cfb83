import { type Mesh, quadIndices } from "./mesh.ts";
import { add, cross, scale, subtract, type Triple, unit } from "./vector.ts";

const RINGS = 200;
const SIDES = 24;
const THICKNESS = 0.36;

function trefoil(angle: number): Triple {
  const radius = 1.12 + 0.52 * Math.cos(3 * angle);
  return [radius * Math.sin(2 * angle), radius * Math.cos(2 * angle), 0.56 * Math.sin(3 * angle)];
}

/** A tube tied in a trefoil knot, of radius 2. */
export function knot(): Mesh {
  const mesh: Mesh = { vertices: [], indices: [] };
  for (let ring = 0; ring <= RINGS; ring++) {
    const angle = (2 * Math.PI * ring) / RINGS;
    const forward = subtract(trefoil(angle + 0.001), trefoil(angle - 0.001));
    const right = unit(cross(forward, [0, 0, 1]));
    const up = unit(cross(right, forward));
    for (let side = 0; side <= SIDES; side++) {
      const turn = (2 * Math.PI * side) / SIDES;
      const normal = add(scale(right, Math.cos(turn)), scale(up, Math.sin(turn)));
      const position = add(trefoil(angle), scale(normal, THICKNESS));
      const at = mesh.vertices.push({ position, uv: [ring / RINGS, side / SIDES], normal }) - 1;
      if (ring < RINGS && side < SIDES) mesh.indices.push(...quadIndices(at, at + SIDES + 1, at + SIDES + 2, at + 1));
    }
  }
  return mesh;
}
