import type { ConstantBank } from "./ConstantBank.ts";
import type { GpuProgram } from "./GpuProgram.ts";
import type { GpuTexture } from "./GpuTexture.ts";
import type { GpuVertexBuffer } from "./GpuVertexBuffer.ts";
import type { RasterState } from "./RasterState.ts";
import type { VertexArray } from "./VertexArray.ts";

export const SLOT_COUNT = 16;
export const OUTPUT_COUNT = 4;

// The setters accept these in every profile, though a program may read fewer.
export const VERTEX_REGISTERS = 250;
export const FRAGMENT_REGISTERS = 200;

/** A Flash resource, as far as this layer needs to know it. */
export interface Backed<Gpu> {
  readonly $gpu: Gpu;
}

export interface Stream<Buffer = Backed<GpuVertexBuffer>> {
  buffer: Buffer | null;
  /** In 32-bit words. */
  offset: number;
  format: number;
}

export interface Sampler<Texture = Backed<GpuTexture>> {
  texture: Texture | null;
  /** From `packSampler`. */
  state: number;
}

/** Where clears and draws land. The back buffer is a texture like any other. */
export class Target {
  outputCount: number = 0;
  readonly textures: (GpuTexture | null)[] = new Array(OUTPUT_COUNT).fill(null);
  readonly sides: number[] = new Array(OUTPUT_COUNT).fill(0);
  depthAndStencil: boolean = false;
  antiAlias: number = 0;
}

/** Everything that a draw uses. The device is only ever handed one that is valid. */
export interface DrawState {
  /** Whether anything but constants may differ from the previous draw. */
  readonly changed: boolean;
  readonly target: Target;
  readonly raster: RasterState;
  readonly wireframe: boolean;
  readonly program: Backed<GpuProgram | null> | null;
  /** Reads the streams. One that the program reads and this does not is (0, 0, 0, 1). */
  readonly vertexArray: VertexArray | null;
  readonly samplers: readonly Sampler[];
  readonly vertexConstants: ConstantBank;
  readonly fragmentConstants: ConstantBank;
}

export interface ClearValues {
  red: number;
  green: number;
  blue: number;
  alpha: number;
  depth: number;
  stencil: number;
}
