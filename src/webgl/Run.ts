import type { Backed, DrawState } from "./descriptors.ts";
import type { GpuIndexBuffer } from "./GpuIndexBuffer.ts";
import type { GpuProgram } from "./GpuProgram.ts";
import type { GpuTexture } from "./GpuTexture.ts";
import { RasterState } from "./RasterState.ts";
import type { VertexArray } from "./VertexArray.ts";

/**
 * A snapshot of one draw, or of several in a row that differ only in their constants.
 *
 * The constants are in the queue's floats, from `start` on: first the fragment registers that the draws share, and then
 * a record for each draw, of its own fragment registers and its vertex registers.
 */
export class Run {
  program!: GpuProgram;
  vertexArray!: VertexArray;
  indices!: GpuIndexBuffer;
  first: number = 0;
  count: number = 0;
  /** 0 for plain draws. */
  instances: number = 0;
  wireframe: boolean = false;
  draws: number = 0;
  start: number = 0;
  vertexRegisters: number = 0;
  /** The versions of the two banks at the latest draw, and whether they were others at the first. */
  vertexVersion: number = 0;
  fragmentVersion: number = 0;
  vertexVaries: boolean = false;
  fragmentVaries: boolean = false;
  readonly raster: RasterState = new RasterState();
  /** In the order of the program's `samplers`. */
  readonly textures: GpuTexture[] = [];
  readonly samplers: number[] = [];

  get recordsStart(): number {
    return this.start + this.program.sharedFragmentRegisters * 4;
  }

  get recordRegisters(): number {
    return this.program.ownFragmentRegisters + this.vertexRegisters;
  }

  takeState(draw: DrawState, program: GpuProgram): void {
    this.program = program;
    this.vertexArray = draw.vertexArray as VertexArray;
    this.wireframe = draw.wireframe;
    this.raster.copyFrom(draw.raster);
    const reads = program.samplers;
    for (let at = 0; at < reads.length; at++) {
      const { texture, state } = draw.samplers[reads[at].slot];
      this.textures[at] = (texture as Backed<GpuTexture>).$gpu;
      this.samplers[at] = state;
    }
  }

  /** Engines often change a setting and change it back between two draws. */
  hasState(draw: DrawState, program: GpuProgram): boolean {
    if (program !== this.program || draw.vertexArray !== this.vertexArray) return false;
    const reads = program.samplers;
    for (let at = 0; at < reads.length; at++) {
      const { texture, state } = draw.samplers[reads[at].slot];
      if (texture?.$gpu !== this.textures[at] || state !== this.samplers[at]) return false;
    }
    return draw.wireframe === this.wireframe && this.raster.equals(draw.raster);
  }
}
