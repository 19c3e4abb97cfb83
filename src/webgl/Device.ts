import type { Connection } from "./Connection.ts";
import { Copier } from "./Copier.ts";
import { DrawQueue } from "./DrawQueue.ts";
import type { Backed, ClearValues, DrawState, Target } from "./descriptors.ts";
import { GLState } from "./GLState.ts";
import type { GpuIndexBuffer } from "./GpuIndexBuffer.ts";
import type { GpuProgram } from "./GpuProgram.ts";
import type { GpuTexture, Texels } from "./GpuTexture.ts";
import type { GpuVertexBuffer } from "./GpuVertexBuffer.ts";
import { ProgramCache } from "./ProgramCache.ts";
import { Targets } from "./Targets.ts";
import { dropVertexArray } from "./VertexArray.ts";
import { CLEAR_ALL, CLEAR_COLOR, CLEAR_DEPTH, CLEAR_STENCIL, MIP_FILTERS, mipOf } from "./vocabulary.ts";

/** One Context3D's use of GL. Every cache lives here, so none survives a lost context. */
export class Device {
  readonly connection: Connection;
  readonly state: GLState;
  readonly programs: ProgramCache;
  readonly copier: Copier;
  readonly targets: Targets;
  readonly maxTextureSize: number;
  readonly #queue: DrawQueue;
  #hasS3TC: boolean | undefined;
  #drawsHalfFloats: boolean | undefined;

  constructor(connection: Connection, mergeDraws: boolean) {
    this.connection = connection;
    this.maxTextureSize = connection.maxTextureSize;
    this.state = new GLState(connection.gl);
    this.programs = new ProgramCache(this.state);
    this.copier = new Copier(this.state);
    this.targets = new Targets(this.state, this.copier);
    this.#queue = new DrawQueue(this.state, mergeDraws);
  }

  // Turning an extension on waits for the GPU's process, so each is asked for only when it is first needed.
  get hasS3TC(): boolean {
    this.#hasS3TC ??= this.#enable("WEBGL_compressed_texture_s3tc");
    return this.#hasS3TC;
  }

  get drawsHalfFloats(): boolean {
    this.#drawsHalfFloats ??= this.#enable("EXT_color_buffer_float") || this.#enable("EXT_color_buffer_half_float");
    return this.#drawsHalfFloats;
  }

  clear(target: Target, values: ClearValues, mask: number): void {
    const { gl } = this.state;
    this.state.settle();
    this.targets.select(target, (mask & CLEAR_COLOR) !== 0);
    this.state.raster.openForClear();
    this.state.disturbed = true;
    // Firefox warns of a clear of nothing.
    if ((mask & CLEAR_ALL) === 0) return;
    this.state.setClearValues(values);
    gl.clear(
      (mask & CLEAR_COLOR ? gl.COLOR_BUFFER_BIT : 0) |
        (mask & CLEAR_DEPTH ? gl.DEPTH_BUFFER_BIT : 0) |
        (mask & CLEAR_STENCIL ? gl.STENCIL_BUFFER_BIT : 0),
    );
  }

  /** Draws `count` indices. `instances` is 0 for a plain draw. */
  draw(draw: DrawState, indices: GpuIndexBuffer, first: number, count: number, instances: number): void {
    const program = (draw.program as Backed<GpuProgram>).$gpu;
    if (draw.changed || this.state.disturbed) this.#prepare(draw, program);
    this.#queue.add(draw, program, indices, first, count, instances);
  }

  present(backBuffer: GpuTexture): void {
    this.resizeCanvas(backBuffer.width, backBuffer.height);
    this.targets.discardDepth(backBuffer);
    this.copier.show(backBuffer);
  }

  endFrame(): void {
    this.programs.endFrame();
    this.state.frame++;
    this.#queue.merger?.endFrame();
  }

  /** Even setting a canvas to its own size wipes it. */
  resizeCanvas(width: number, height: number): void {
    const { canvas } = this.connection;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
  }

  uploadTexels(texture: GpuTexture, side: number, level: number, texels: Texels): void {
    this.state.interrupt();
    this.copier.resolve(texture);
    this.copier.refreshMips(texture);
    if (level === 0 && texture.multisample?.side === side) texture.multisample.side = -1;
    texture.write(side, level, texels);
  }

  deleteVertexBuffer(buffer: GpuVertexBuffer): void {
    this.state.interrupt();
    this.#queue.merger?.forget(buffer);
    for (const array of buffer.arrays.toReversed()) dropVertexArray(this.state, array);
    this.state.gl.deleteBuffer(buffer.handle);
  }

  deleteIndexBuffer(buffer: GpuIndexBuffer): void {
    this.state.interrupt();
    this.#queue.merger?.forget(buffer);
    buffer.delete();
  }

  deleteTexture(texture: GpuTexture): void {
    this.targets.detachAll();
    this.copier.detachAll();
    texture.delete();
  }

  /** Frees the device's own objects and blanks the canvas. Resources must have been deleted first. */
  dispose(): void {
    const { gl } = this.state;
    this.state.interrupt();
    this.state.bindFramebuffer(null);
    this.state.raster.openForClear();
    this.state.setClearValues({ red: 0, green: 0, blue: 0, alpha: 0, depth: 1, stencil: 0 });
    gl.clear(gl.COLOR_BUFFER_BIT);
    for (const part of [this.#queue, this.programs, this.targets, this.copier, this.state]) {
      part.dispose();
    }
  }

  /** A lost context has no extensions, and ignores their use. */
  #enable(extension: string): boolean {
    const { gl } = this.state;
    return gl.getExtension(extension) !== null || gl.isContextLost();
  }

  #prepare(draw: DrawState, program: GpuProgram): void {
    const { state } = this;
    const reads = program.samplers;
    // Textures come first: making one ready to read can change the framebuffer, and selecting one can draw.
    for (let at = 0; at < reads.length; at++) {
      const sampler = draw.samplers[reads[at].slot];
      this.#prepareTexture((sampler.texture as Backed<GpuTexture>).$gpu, sampler.state);
    }
    this.targets.select(draw.target, false);
    state.disturbed = false;
  }

  #prepareTexture(texture: GpuTexture, sampler: number): void {
    const readsMips = mipOf(sampler) !== MIP_FILTERS.mipnone;
    this.copier.resolve(texture);
    if (readsMips) {
      this.copier.refreshMips(texture);
      texture.exposeLevels(texture.finestLevel, texture.coarsestLevel);
    } else {
      texture.hideMips();
    }
  }
}
