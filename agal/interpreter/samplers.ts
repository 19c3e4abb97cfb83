import type { Sampler } from "../bytecode/program.ts";
import { CUBE, IGNORE_SAMPLER, SAMPLER_FIELDS } from "../samplers.ts";
import type { Vector4 } from "./arithmetic.ts";
import { findChainProblem, levelsOf, type MipChain } from "./images.ts";
import { checkNumbers } from "./numbers.ts";
import { type Lookup, lookUp2D, lookUpCube, type SamplerState, wrapCoordinate } from "./sampling.ts";

/** Gives red, green, blue and alpha at `[u, v]`, already clamped or repeated, or for a cube map at `[x, y, z]`. */
export type SamplerFunction = (coordinate: number[]) => ArrayLike<number>;

/** Six square sides in Flash's order: +X, -X, +Y, -Y, +Z, -Z. */
export interface CubeImages {
  readonly sides: readonly MipChain[];
}

export type TextureInput = SamplerFunction | MipChain | CubeImages;

type Flag<Field extends keyof typeof SAMPLER_FIELDS> = (typeof SAMPLER_FIELDS)[Field]["flags"][number];

/** A texture with the state that `setSamplerStateAt` gave its slot, which overrides the shader's flags. */
export interface TextureWithState {
  readonly texture: TextureInput;
  readonly wrap?: Flag<"wrap">;
  readonly filter?: Flag<"filter">;
  readonly mipfilter?: Flag<"mip">;
}

export type SamplerInput = TextureInput | TextureWithState;

function chooseFlag<Field extends "wrap" | "filter" | "mip">(
  sampler: Sampler,
  field: Field,
  override: Flag<Field> | undefined,
): Flag<Field> {
  const flags: readonly Flag<Field>[] = SAMPLER_FIELDS[field].flags;
  if (override === undefined) return flags[sampler.special & IGNORE_SAMPLER ? 0 : sampler[field]];
  if (flags.includes(override)) return override;
  throw new Error(`fs${sampler.index} has an unknown ${field} "${override}": use ${flags.join(", ")}`);
}

function stateOf(sampler: Sampler, overrides: Omit<TextureWithState, "texture">): SamplerState {
  const wrap = chooseFlag(sampler, "wrap", overrides.wrap);
  return {
    name: `fs${sampler.index}`,
    repeatsU: wrap === "repeat" || wrap === "repeat_u_clamp_v",
    repeatsV: wrap === "repeat" || wrap === "clamp_u_repeat_v",
    isLinear: chooseFlag(sampler, "filter", overrides.filter) !== "nearest",
    mipfilter: chooseFlag(sampler, "mip", overrides.mipfilter),
    bias: sampler.bias,
  };
}

function lookUpFunction(texture: SamplerFunction, state: SamplerState, isCube: boolean): Lookup {
  return ([x, y, z]) => {
    const color = texture(isCube ? [x, y, z] : [wrapCoordinate(x, state.repeatsU), wrapCoordinate(y, state.repeatsV)]);
    checkNumbers(color, `What ${state.name} returns`, 4, 4);
    return [color[0], color[1], color[2], color[3]] as Vector4;
  };
}

function findCubeProblem(sides: readonly MipChain[] | undefined): string | undefined {
  if (sides?.length !== 6) return "is sampled as a cube: give a function, or { sides } with six images";
  const problem = sides.map(findChainProblem).find(Boolean);
  if (problem) return `has a side that ${problem}`;
  const [first, ...others] = sides.map(levelsOf);
  const size = first[0].width;
  const isLikeFirst = (levels: typeof first): boolean =>
    levels.length === first.length && levels[0].width === size && levels[0].height === size;
  if (![first, ...others].every(isLikeFirst)) return "needs square sides of one size, each with the same mip levels";
}

/** Joins what the caller gave for a slot with the flags of the `tex` that reads it. */
export function bindSampler(sampler: Sampler, input: SamplerInput): Lookup {
  const { texture, ...overrides } = "texture" in Object(input) ? (input as TextureWithState) : { texture: input };
  const state = stateOf(sampler, overrides);
  const isCube = sampler.dimension === CUBE;
  if (typeof texture === "function") return lookUpFunction(texture, state, isCube);
  const sides = (texture as Partial<CubeImages> | null)?.sides;
  if (sides && !isCube) throw new Error(`${state.name} is a cube map, but is sampled as 2d: add the flag <cube>`);
  const problem = isCube ? findCubeProblem(sides) : findChainProblem(texture as MipChain);
  if (problem) throw new Error(`${state.name} ${problem}`);
  return sides ? lookUpCube(sides, state) : lookUp2D(texture as MipChain, state);
}
