import type { Connection } from "./Connection.ts";
import { Copier } from "./Copier.ts";
import type { Backed, ClearValues, DrawState, Target } from "./descriptors.ts";
import { GLState } from "./GLState.ts";
import type { GpuIndexBuffer } from "./GpuIndexBuffer.ts";
import type { GpuProgram } from "./GpuProgram.ts";
import type { GpuTexture, Texels } from "./GpuTexture.ts";
import type { GpuVertexBuffer } from "./GpuVertexBuffer.ts";
import { DrawMerger } from "./merge/DrawMerger.ts";
import { ProgramCache } from "./ProgramCache.ts";
import { Samplers } from "./Samplers.ts";
import { Targets } from "./Targets.ts";
import { dropVertexArray, type VertexArray } from "./VertexArray.ts";
import { CLEAR_ALL, CLEAR_COLOR, CLEAR_DEPTH, CLEAR_STENCIL, MIP_FILTERS, mipOf } from "./vocabulary.ts";

/** One Context3D's use of GL. Every cache lives here, so none survives a lost context. */
export class Device {
  readonly connection: Connection;
  readonly state: GLState;
  readonly programs: ProgramCache;
  readonly copier: Copier;
  readonly targets: Targets;
  readonly maxTextureSize: number;
  readonly #samplers: Samplers;
  readonly #merger: DrawMerger | null;
  #targetVersion: number = -1;
  #hasS3TC: boolean | undefined;
  #drawsHalfFloats: boolean | undefined;

  constructor(connection: Connection, mergeDraws: boolean) {
    this.connection = connection;
    this.maxTextureSize = connection.maxTextureSize;
    this.state = new GLState(connection.gl);
    this.programs = new ProgramCache(this.state);
    this.copier = new Copier(this.state);
    this.targets = new Targets(this.state, this.copier);
    this.#samplers = new Samplers(this.state);
    this.#merger = mergeDraws ? new DrawMerger(this.state) : null;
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
    const { state } = this;
    const program = (draw.program as Backed<GpuProgram>).$gpu;
    const { wireframe } = draw;
    state.calls.open();
    if (draw.changed || state.disturbed) this.#apply(draw, program);
    if (this.#merger === null || instances > 0 || wireframe) state.settle();
    else if (this.#merger.holdBack(draw, program, indices, first, count)) return;
    program.plain.vertexConstants.follow(draw.vertexConstants);
    program.plain.fragmentConstants.follow(draw.fragmentConstants);
    if (wireframe) indices.drawEdges(first, count, instances);
    else indices.drawTriangles(first, count, instances);
    if (this.#merger === null) state.calls.send();
  }

  present(backBuffer: GpuTexture): void {
    this.resizeCanvas(backBuffer.width, backBuffer.height);
    this.targets.discardDepth(backBuffer);
    this.copier.show(backBuffer);
    this.programs.endFrame();
    this.#merger?.endFrame();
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
    this.#merger?.forget(buffer);
    for (const array of buffer.arrays.toReversed()) dropVertexArray(this.state, array);
    this.state.gl.deleteBuffer(buffer.handle);
  }

  deleteIndexBuffer(buffer: GpuIndexBuffer): void {
    this.state.interrupt();
    this.#merger?.forget(buffer);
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
    for (const part of [this.#merger, this.programs, this.#samplers, this.targets, this.copier, this.state]) {
      part?.dispose();
    }
  }

  /** A lost context has no extensions, and ignores their use. */
  #enable(extension: string): boolean {
    const { gl } = this.state;
    return gl.getExtension(extension) !== null || gl.isContextLost();
  }

  #apply(draw: DrawState, program: GpuProgram): void {
    const { state } = this;
    const reads = program.samplers;
    // Textures come first: making one ready to read can change the framebuffer, and selecting one can draw.
    for (let at = 0; at < reads.length; at++) {
      const { slot } = reads[at];
      const sampler = draw.samplers[slot];
      this.#bindTexture(slot, (sampler.texture as Backed<GpuTexture>).$gpu, sampler.state);
    }
    // `select` would find the same by comparing every field, for every draw.
    if (state.disturbed || draw.target.version !== this.#targetVersion) {
      this.#targetVersion = draw.target.version;
      this.targets.select(draw.target, false);
    }
    state.useProgram(program.plain.handle);
    state.raster.apply(draw.raster);
    state.bindVertexArray(draw.vertexArray as VertexArray);
    state.disturbed = false;
  }

  #bindTexture(slot: number, texture: GpuTexture, sampler: number): void {
    const readsMips = mipOf(sampler) !== MIP_FILTERS.mipnone;
    if (texture.multisample !== null) this.copier.resolve(texture);
    if (readsMips) {
      this.copier.refreshMips(texture);
      texture.exposeLevels(texture.finestLevel, texture.coarsestLevel);
    } else {
      texture.hideMips();
    }
    this.state.bindTexture(slot, texture.kind, texture.handle);
    this.state.bindSampler(slot, this.#samplers.get(sampler));
  }
}
