import { evaluate } from "molehill/agal";
import { UNKNOWN } from "./error-bounds.ts";
import { printFlags } from "./programs.ts";
import { TEXTURES } from "./samples.ts";

/** Samplers work in fixed point: GPUs promise about 8 bits within a texel, and blend in about 8 bits. */
const COORDINATE_ERROR = 2 ** -11;
const BLEND_ERROR = 2 / 255;

/**
 * GLSL ES lets a GPU estimate a pixel's size in texels by its longer side, which is up to half a level short, and
 * take a rough logarithm. On a cube it may also add the sides, and measure them at another pixel of the group.
 * These are the offsets, in levels, that we try.
 */
const LEVEL_OFFSETS = {
  "2d": [-0.625, -0.5, -0.375, -0.25, -0.125, 0, 0.125],
  cube: [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1, 1.25, 1.5],
};

const valuesOf = (lanes) => lanes.map(({ value }) => value);
const largest = (numbers) => Math.max(...numbers.map(Math.abs));

/** The error of each lane of a texture read: how much it changes as the coordinate and the mip level vary. */
export function textureErrors(flags, coordinate, ddx, ddy, result) {
  const used = flags.dimension === "cube" ? 3 : 2;
  const center = valuesOf(coordinate).slice(0, used);
  const scale = flags.dimension === "cube" ? largest(center) : 1;
  const reach = largest(coordinate.slice(0, used).map(({ error }) => error)) + COORDINATE_ERROR * scale;
  const slopes = [...ddx.slice(0, used), ...ddy.slice(0, used)];
  const hasMips = flags.mip !== "mipnone";
  const steepest = largest(valuesOf(slopes));
  // Over a wide angle, a cube's differences and its derivatives part company, and a GPU may use either.
  const isLevelKnown = slopes.every(({ error }) => error <= 0.01 * steepest) && (used === 2 || steepest < scale / 4);
  // GL leaves open which side of a cube a direction on an edge selects.
  const isOnEdge = used === 3 && center.filter((value) => Math.abs(value) > scale - 2 * reach).length > 1;
  const isPlaceKnown = reach < 0.01 * scale && largest(center) < 100 && !isOnEdge;
  if (!isPlaceKnown || (hasMips && !isLevelKnown)) return Array(4).fill(UNKNOWN);

  const shader = `tex oc, v0, fs0 ${printFlags(flags)}`;
  const spread = [0, 0, 0, 0];
  for (let corner = 0; corner < 2 ** used; corner++) {
    const start = center.map((value, lane) => value + (corner & (1 << lane) ? reach : -reach));
    for (const offset of hasMips ? LEVEL_OFFSETS[flags.dimension] : [0]) {
      const at = (x, y) =>
        start.map((value, lane) => value + 2 ** offset * (x * ddx[lane].value + y * ddy[lane].value));
      const { oc } = evaluate("fragment", shader, { v0: hasMips ? at : start, fs0: TEXTURES[flags.dimension] });
      for (const lane of spread.keys()) spread[lane] = Math.max(spread[lane], Math.abs(oc[lane] - result[lane]));
    }
  }
  return spread.map((error) => 1.25 * error + BLEND_ERROR);
}
