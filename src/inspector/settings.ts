import type { LinkedProgram } from "../../agal/link.ts";
import type { Core } from "../flash/display3D/context/Core.ts";
import type { TextureBase } from "../flash/display3D/textures/TextureBase.ts";
import type { GpuTexture } from "../webgl/GpuTexture.ts";
import * as packed from "../webgl/RasterState.ts";
import {
  BLEND_FACTORS,
  COMPARE_MODES,
  FACES,
  filterOf,
  MIP_FILTERS,
  mipOf,
  STENCIL_ACTIONS,
  STREAM_FORMATS,
  TEXTURE_FILTERS,
  WRAP_MODES,
  wrapOf,
} from "../webgl/vocabulary.ts";

export type CompareMode = keyof typeof COMPARE_MODES;
export type StencilAction = keyof typeof STENCIL_ACTIONS;
export type BlendFactor = keyof typeof BLEND_FACTORS;

export interface FaceSettings {
  readonly compare: CompareMode;
  readonly onBothPass: StencilAction;
  readonly onDepthFail: StencilAction;
  readonly onStencilFail: StencilAction;
}

/** The state of one draw, in Flash's words. It holds on to no resource. */
export interface Settings {
  readonly hasDepthAndStencil: boolean;
  readonly program: string;
  readonly culling: keyof typeof FACES;
  readonly depthWrite: boolean;
  readonly depthCompare: CompareMode;
  readonly front: FaceSettings;
  readonly back: FaceSettings;
  readonly reference: number;
  readonly readMask: number;
  readonly writeMask: number;
  readonly blendSource: BlendFactor;
  readonly blendDestination: BlendFactor;
  readonly channels: readonly string[];
  readonly scissor: string | undefined;
  readonly wireframe: boolean;
  /** What is bound to each stream and sampler, by register name. */
  readonly bindings: Readonly<Record<string, string>>;
}

export const CHANNELS = ["red", "green", "blue", "alpha"];

const CUBE_SIDES = ["+X", "-X", "+Y", "-Y", "+Z", "-Z"];

function wordFor<Word extends string>(table: Readonly<Record<Word, number>>, value: number): Word {
  return (Object.keys(table) as Word[]).find((word) => table[word] === value) as Word;
}

/** Numbers resources of each kind in the order that they are first seen. */
export class Names {
  readonly #names: WeakMap<object, string> = new WeakMap();
  readonly #counts: Record<string, number> = {};

  of(kind: string, resource: object): string {
    if (!this.#names.has(resource)) {
      this.#counts[kind] = (this.#counts[kind] ?? 0) + 1;
      this.#names.set(resource, `${kind} ${this.#counts[kind]}`);
    }
    return this.#names.get(resource) as string;
  }
}

/** Names the current target, with its side if it is a cube. */
export function describeTarget({ outputs }: Core, names: Names): string {
  const bound = outputs.slots.flatMap(({ texture, side }) =>
    texture ? names.of("texture", texture) + (texture.$gpu.cube ? ` side ${CUBE_SIDES[side]}` : "") : [],
  );
  return bound.join(", ") || "back buffer";
}

export function linkedProgram({ state }: Core): LinkedProgram | undefined {
  return state.program?.$gpu?.linked;
}

function describeFace(face: number): FaceSettings {
  return {
    compare: wordFor(COMPARE_MODES, packed.compareOf(face)),
    onBothPass: wordFor(STENCIL_ACTIONS, packed.bothPassOf(face)),
    onDepthFail: wordFor(STENCIL_ACTIONS, packed.depthFailOf(face)),
    onStencilFail: wordFor(STENCIL_ACTIONS, packed.stencilFailOf(face)),
  };
}

function describeTexture(texture: TextureBase, sampler: number, names: Names): string {
  const { width, height, cube }: GpuTexture = texture.$gpu;
  return [
    `${names.of("texture", texture)} (${width}×${height}${cube ? " cube" : ""} ${texture.$format.name})`,
    wordFor(WRAP_MODES, wrapOf(sampler)),
    wordFor(TEXTURE_FILTERS, filterOf(sampler)),
    wordFor(MIP_FILTERS, mipOf(sampler)),
  ].join(", ");
}

export function readSettings({ state }: Core, names: Names): Settings {
  const { raster, scissor } = state;
  const bindings: Record<string, string> = {};
  for (const [slot, { buffer, offset, format }] of state.streams.entries()) {
    if (buffer)
      bindings[`va${slot}`] = `${names.of("buffer", buffer)}, ${wordFor(STREAM_FORMATS, format)} at ${offset}`;
  }
  for (const [slot, { texture, state: sampler }] of state.samplers.entries()) {
    if (texture) bindings[`fs${slot}`] = describeTexture(texture, sampler, names);
  }
  const { x, y, width, height } = raster.scissor;
  return {
    hasDepthAndStencil: state.target.depthAndStencil,
    program: state.program ? names.of("program", state.program) : "no program",
    culling: wordFor(FACES, raster.culledFace),
    depthWrite: packed.writesDepth(raster.depth),
    depthCompare: wordFor(COMPARE_MODES, packed.compareOf(raster.depth)),
    front: describeFace(raster.front),
    back: describeFace(raster.back),
    reference: packed.referenceOf(raster.reference),
    readMask: packed.readMaskOf(raster.reference),
    writeMask: packed.writeMaskOf(raster.reference),
    blendSource: wordFor(BLEND_FACTORS, packed.sourceOf(raster.blend)),
    blendDestination: wordFor(BLEND_FACTORS, packed.destinationOf(raster.blend)),
    channels: CHANNELS.filter((_, bit) => raster.colorMask & (1 << bit)),
    scissor: scissor.isSet && width > 0 ? `${width}×${height} at ${x}, ${y}` : undefined,
    wireframe: state.wireframe,
    bindings,
  };
}

/** The settings as rows of a table, each as the arguments of the call that sets it. */
export function tabulate(settings: Settings): Record<string, string> {
  return {
    Program: settings.program,
    Culling: settings.culling,
    Depth: `${settings.depthWrite ? "write" : "no write"}, ${settings.depthCompare}`,
    "Stencil, front": Object.values(settings.front).join(", "),
    "Stencil, back": Object.values(settings.back).join(", "),
    Reference: `${settings.reference}, read mask ${settings.readMask}, write mask ${settings.writeMask}`,
    Blend: `${settings.blendSource}, ${settings.blendDestination}`,
    "Colour mask": settings.channels.join(", ") || "none",
    Scissor: settings.scissor ?? "off",
    Fill: settings.wireframe ? "wireframe" : "solid",
    ...settings.bindings,
  };
}
