import { BONE_NAMES, type BoneName } from "../../ports/skinning/skeleton.ts";
import { type Painter, rgb } from "./image.ts";
import type { Mesh } from "./mesh.ts";
import { solidNoise } from "./noise.ts";
import { blend, ellipsoid, limb, normalOf, type Shape, skinOf } from "./surface.ts";
import { mix, saturate, smoothstep, type Triple } from "./vector.ts";

interface Part {
  bone: BoneName;
  shape: Shape;
  /** How widely it melts into the parts before it. */
  fillet: number;
  /** Without one, the part has patches. */
  colour?: "black" | "white" | "pink" | "horn";
}

const part = (bone: BoneName, fillet: number, shape: Shape, colour?: Part["colour"]): Part => ({
  bone,
  shape,
  fillet,
  colour,
});

// In metres, facing +x, on y = 0.
const MIDDLE: Part[] = [
  part("body", 0.1, ellipsoid([-0.1, 0.96, 0], [0.66, 0.4, 0.38])),
  part("body", 0.12, ellipsoid([0.42, 1.01, 0], [0.34, 0.39, 0.26])),
  part("body", 0.12, ellipsoid([-0.64, 1.12, 0], [0.29, 0.26, 0.25])),
  part("body", 0.14, limb([-0.8, 1.3, 0], 0.07, [0.48, 1.32, 0], 0.08)),
  part("body", 0.05, ellipsoid([-0.43, 0.6, 0], [0.2, 0.18, 0.16]), "pink"),
  part("neck", 0.1, limb([0.58, 1.15, 0], 0.22, [0.98, 1.34, 0], 0.15)),
  part("neck", 0.14, limb([0.66, 0.86, 0], 0.07, [0.98, 1.16, 0], 0.035)),
  part("head", 0.06, limb([1.09, 1.43, 0], 0.165, [1.35, 1.25, 0], 0.105)),
  part("head", 0.06, limb([1.09, 1.3, 0], 0.12, [1.35, 1.14, 0], 0.06)),
  part("head", 0.05, limb([1.07, 1.56, -0.07], 0.06, [1.07, 1.56, 0.07], 0.06)),
  part("head", 0.03, ellipsoid([1.41, 1.205, 0], [0.11, 0.1, 0.135]), "pink"),
  part("tail", 0.05, limb([-0.84, 1.35, 0], 0.045, [-0.99, 1.26, 0], 0.034)),
  part("tail", 0.01, limb([-0.99, 1.26, 0], 0.034, [-1.04, 0.92, 0], 0.028), "white"),
  part("tuft", 0.01, limb([-1.04, 0.92, 0], 0.028, [-1.05, 0.7, 0], 0.028), "white"),
  part("tuft", 0.04, ellipsoid([-1.05, 0.6, 0], [0.06, 0.15, 0.06]), "black"),
];

function sideParts(side: "left" | "right"): Part[] {
  const z = side === "left" ? -1 : 1;
  const at = (x: number, y: number, out: number): Triple => [x, y, out * z];
  return [
    part("body", 0.1, limb(at(-0.52, 1.3, 0.19), 0.06, at(-0.86, 1.26, 0.1), 0.055)),
    part("body", 0.02, limb(at(-0.34, 0.5, 0.07), 0.03, at(-0.32, 0.37, 0.085), 0.025), "pink"),
    part("body", 0.02, limb(at(-0.5, 0.5, 0.07), 0.03, at(-0.5, 0.36, 0.08), 0.025), "pink"),
    part("head", 0.04, ellipsoid(at(1.02, 1.45, 0.28), [0.036, 0.075, 0.145]), "black"),
    part("head", 0.02, ellipsoid(at(1.225, 1.44, 0.114), [0.04, 0.04, 0.04]), "black"),
    part("head", 0.02, limb(at(1.07, 1.58, 0.11), 0.042, at(1.09, 1.62, 0.22), 0.034), "horn"),
    part("head", 0.01, limb(at(1.09, 1.62, 0.22), 0.034, at(1.14, 1.74, 0.26), 0.02), "horn"),
    part(`${side}Foreleg`, 0.08, limb(at(0.48, 1.05, 0.15), 0.14, at(0.45, 0.72, 0.18), 0.1)),
    part(`${side}Foreleg`, 0.02, limb(at(0.45, 0.72, 0.18), 0.1, at(0.47, 0.42, 0.18), 0.058)),
    part(`${side}Forefoot`, 0.02, ellipsoid(at(0.475, 0.39, 0.18), [0.068, 0.07, 0.064]), "white"),
    part(`${side}Forefoot`, 0.02, limb(at(0.47, 0.36, 0.18), 0.05, at(0.46, 0.13, 0.18), 0.054), "white"),
    part(`${side}Forefoot`, 0.01, limb(at(0.47, 0.07, 0.18), 0.062, at(0.49, 0, 0.18), 0.082), "black"),
    part(`${side}HindLeg`, 0.08, limb(at(-0.68, 1.08, 0.13), 0.19, at(-0.64, 0.8, 0.19), 0.135)),
    part(`${side}HindLeg`, 0.03, limb(at(-0.64, 0.8, 0.19), 0.13, at(-0.78, 0.5, 0.2), 0.06)),
    part(`${side}HindFoot`, 0.03, limb(at(-0.8, 0.48, 0.2), 0.058, at(-0.76, 0.13, 0.2), 0.054), "white"),
    part(`${side}HindFoot`, 0.01, limb(at(-0.75, 0.07, 0.2), 0.062, at(-0.73, 0, 0.2), 0.082), "black"),
  ];
}

const PARTS = [...MIDDLE, ...sideParts("left"), ...sideParts("right")];

const nostril = ellipsoid([1.505, 1.235, 0.068], [0.035, 0.022, 0.022]);
const nostrils: Shape = ([x, y, z]) => nostril([x, y, Math.abs(z)]);

const cowShape: Shape = (point) => {
  let distance = 10;
  for (const { shape, fillet } of PARTS) distance = blend(distance, shape(point), fillet);
  return -blend(blend(-distance, nostrils(point), 0.02), point[1], 0.01);
};

function distanceTo(point: Triple, parts: Part[]): number {
  return Math.min(...parts.map(({ shape }) => shape(point)));
}

/**
 * A place on `hide`. Both coordinates vary smoothly over the skin and the texture has the edges, so that
 * markings stay sharp between vertices.
 */
function markingsAt(point: Triple): [number, number] {
  const [x, y, z] = point;
  const share = (colour: Part["colour"]): number => {
    const own = distanceTo(
      point,
      PARTS.filter((part) => part.colour === colour),
    );
    const others = distanceTo(
      point,
      PARTS.filter((part) => part.colour !== colour),
    );
    return saturate(0.5 + 12 * (others - own));
  };
  const patches = solidNoise(4.2 * x + 11.3, 4.2 * y + 5.2, 3.4 * z + 7.4) + 0.16 * solidNoise(9 * x, 9 * y, 9 * z);
  const flank = patches - 0.12 - 0.5 * smoothstep(0.8, 0.55, y);
  const hood = 0.5 + 6 * (Math.hypot(x - 1.38, y - 1.3, 1.2 * z) - 0.33);
  const coat = flank + (hood - flank) * smoothstep(0.8, 1.05, x);
  const inNostril = saturate(0.7 - 16 * nostrils(point));
  const blackness = Math.max(Math.min(coat, 1 - share("white")), share("black"), inNostril);
  return [saturate(blackness), 0.5 + 0.5 * (share("horn") - Math.min(share("pink"), 1 - inNostril))];
}

/** White to black along u; pink, coat and horn down v. */
export const hide: Painter = (u, v) => {
  const coat = mix(rgb(0xfaf5ea), rgb(0x2e2a2c), smoothstep(0.48, 0.52, u));
  return mix(mix(coat, rgb(0xf2a7a0), smoothstep(0.28, 0.22, v)), rgb(0xe6cf9c), smoothstep(0.72, 0.78, v));
};

export function cow(): Mesh {
  const { points, indices } = skinOf(cowShape, [-1.2, -0.05, -0.512], [1.6, 1.84, 0.512], 0.032);
  const vertices = points.map((position) => ({
    position,
    uv: markingsAt(position),
    normal: normalOf(cowShape, position),
  }));
  return { vertices, indices };
}

/** Four bytes for each vertex: the numbers of its two nearest bones, then their weights, which add up to 255. */
export function cowSkin({ vertices }: Mesh): Uint8Array {
  const partsOfBones = BONE_NAMES.map((name) => PARTS.filter(({ bone }) => bone === name));
  return Uint8Array.from(
    vertices.flatMap(({ position }) => {
      const [first, second] = partsOfBones
        .map((parts, bone) => ({ bone, distance: distanceTo(position, parts) }))
        .sort((a, b) => a.distance - b.distance);
      // Flesh stretches far round the hips and shoulders, but only a little at a knee.
      const reach = 0.03 + 0.09 * smoothstep(0.55, 0.9, position[1]);
      const weight = Math.round(255 * smoothstep(-reach, reach, second.distance - first.distance));
      return [first.bone, second.bone, weight, 255 - weight];
    }),
  );
}
