import type { ConstantBank } from "./ConstantBank.ts";
import type { GpuProgram } from "./GpuProgram.ts";
import type { GpuTexture } from "./GpuTexture.ts";
import type { GpuVertexBuffer } from "./GpuVertexBuffer.ts";
import { BLEND_FACTORS, COMPARE_MODES, FACES, STENCIL_ACTIONS } from "./vocabulary.ts";

export const SLOT_COUNT = 16;
export const OUTPUT_COUNT = 4;

// The setters accept these in every profile, though a program may read fewer.
export const VERTEX_REGISTERS = 250;
export const FRAGMENT_REGISTERS = 200;

/** A Flash resource, as far as this layer needs to know it. */
export interface Backed<Gpu> {
  readonly $gpu: Gpu;
}

export class StencilFace {
  compare: number = COMPARE_MODES.always;
  onBothPass: number = STENCIL_ACTIONS.keep;
  onDepthFail: number = STENCIL_ACTIONS.keep;
  onStencilFail: number = STENCIL_ACTIONS.keep;
}

/** The fixed-function state, starting at Stage3D's defaults. */
export class RasterState {
  blendSource: number = BLEND_FACTORS.one;
  blendDestination: number = BLEND_FACTORS.zero;
  /** Red is bit 0, alpha bit 3. */
  colorMask: number = 15;
  culledFace: number = FACES.none;
  depthWrite: boolean = true;
  depthCompare: number = COMPARE_MODES.less;
  readonly front: StencilFace = new StencilFace();
  readonly back: StencilFace = new StencilFace();
  stencilReference: number = 0;
  stencilReadMask: number = 255;
  stencilWriteMask: number = 255;
  /** In the target's own pixels, from its top left. A width of 0 means no scissor. */
  readonly scissor: PixelRegion = { x: 0, y: 0, width: 0, height: 0 };
}

export interface PixelRegion {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Stream<Buffer = Backed<GpuVertexBuffer>> {
  buffer: Buffer | null;
  /** In 32-bit words. */
  offset: number;
  format: number;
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
  readonly streams: readonly Stream[];
  /** A bit for each stream that has a buffer. Any other reads as (0, 0, 0, 1). */
  readonly boundStreams: number;
  readonly textures: readonly (Backed<GpuTexture> | null)[];
  readonly samplers: Uint8Array;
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
