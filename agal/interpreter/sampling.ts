import type { Vector4 } from "./arithmetic.ts";
import { stepOnSide, toCubePoint, toDirection } from "./cube.ts";
import { levelsOf, type MipChain, readTexel } from "./images.ts";

/** How one sampler slot reads its texture. */
export interface SamplerState {
  /** The slot, such as "fs1". */
  readonly name: string;
  readonly repeatsU: boolean;
  readonly repeatsV: boolean;
  /** The anisotropic filters count as linear: what they add differs from GPU to GPU. */
  readonly isLinear: boolean;
  readonly mipfilter: "mipnone" | "mipnearest" | "miplinear";
  readonly bias: number;
}

/** A texture bound to a slot. `ddx` and `ddy` are the coordinate's change from one pixel to the next. */
export type Lookup = (coordinate: Vector4, ddx: Vector4, ddy: Vector4) => Vector4;

type TexelReader = (x: number, y: number) => Vector4;

function mix(from: Vector4, to: Vector4, share: number): Vector4 {
  return from.map((value, lane) => value + (to[lane] - value) * share) as Vector4;
}

/** Brings a coordinate into 0 to 1. One that is not a number samples the first texel, as GPUs do. */
export function wrapCoordinate(value: number, repeats: boolean): number {
  return (repeats ? value - Math.floor(value) : Math.min(Math.max(value, 0), 1)) || 0;
}

function wrapTexel(index: number, size: number, repeats: boolean): number {
  return repeats ? (index + size) % size : Math.min(Math.max(index, 0), size - 1);
}

/** Filters at `u`, `v` from 0 to 1. A linear filter asks for texels up to one past each edge. */
function filter(state: SamplerState, width: number, height: number, u: number, v: number, texel: TexelReader): Vector4 {
  if (!state.isLinear) {
    return texel(Math.min(Math.floor(u * width), width - 1), Math.min(Math.floor(v * height), height - 1));
  }
  const x = u * width - 0.5;
  const y = v * height - 0.5;
  const left = Math.floor(x);
  const top = Math.floor(y);
  const row = (at: number): Vector4 => mix(texel(left, at), texel(left + 1, at), x - left);
  return mix(row(top), row(top + 1), y - top);
}

/** Samples the one or two mip levels that suit a pixel which covers `texelsPerPixel` of level 0. */
function filterMips(
  state: SamplerState,
  chain: MipChain,
  texelsPerPixel: number,
  sample: (level: number) => Vector4,
): Vector4 {
  if (state.mipfilter === "mipnone") return sample(0);
  const levels = levelsOf(chain);
  const smallest = Math.floor(Math.log2(Math.max(levels[0].width, levels[0].height)));
  const detail = Math.min(Math.max(Math.log2(texelsPerPixel) + state.bias, 0), smallest) || 0;
  const level = state.mipfilter === "mipnearest" ? Math.max(0, Math.ceil(detail - 0.5)) : detail;
  if (level > levels.length - 1) {
    throw new Error(`${state.name} has no mip level ${Math.ceil(level)}: give an array of levels, largest first`);
  }
  return level % 1 ? mix(sample(Math.floor(level)), sample(Math.ceil(level)), level % 1) : sample(level);
}

export function lookUp2D(chain: MipChain, state: SamplerState): Lookup {
  const levels = levelsOf(chain);
  const texels = ([u, v]: Vector4): number => Math.hypot(u * levels[0].width, v * levels[0].height);
  return ([u, v], ddx, ddy) =>
    filterMips(state, chain, Math.max(texels(ddx), texels(ddy)), (level) => {
      const { width, height } = levels[level];
      const { repeatsU, repeatsV } = state;
      return filter(state, width, height, wrapCoordinate(u, repeatsU), wrapCoordinate(v, repeatsV), (x, y) =>
        readTexel(levels[level], wrapTexel(x, width, repeatsU), wrapTexel(y, height, repeatsV)),
      );
    });
}

/** Reads across the seams, as WebGL2 always does: past an edge lies the next side, and at a corner three meet. */
function readCubeTexel(sides: readonly MipChain[], level: number, side: number, x: number, y: number): Vector4 {
  const size = levelsOf(sides[0])[level].width;
  const insideX = wrapTexel(x, size, false);
  const insideY = wrapTexel(y, size, false);
  if (x !== insideX && y !== insideY) {
    const texel: TexelReader = (column, row) => readCubeTexel(sides, level, side, column, row);
    return mix(mix(texel(x, insideY), texel(insideX, y), 1 / 2), texel(insideX, insideY), 1 / 3);
  }
  const point = toCubePoint(toDirection({ side, u: (x + 0.5) / size, v: (y + 0.5) / size }));
  return readTexel(levelsOf(sides[point.side])[level], Math.floor(point.u * size), Math.floor(point.v * size));
}

export function lookUpCube(sides: readonly MipChain[], state: SamplerState): Lookup {
  const levels = levelsOf(sides[0]);
  return (direction, ddx, ddy) => {
    const { side, u, v } = toCubePoint(direction);
    const texels = (step: Vector4): number => Math.hypot(...stepOnSide(side, direction, step)) * levels[0].width;
    return filterMips(state, sides[0], Math.max(texels(ddx), texels(ddy)), (level) => {
      const size = levels[level].width;
      return filter(state, size, size, wrapCoordinate(u, false), wrapCoordinate(v, false), (x, y) =>
        readCubeTexel(sides, level, side, x, y),
      );
    });
  };
}
