import { Framebuffer } from "./Framebuffer.ts";
import { type GLState, SCRATCH_UNIT } from "./GLState.ts";
import { ALL_LEVELS, GpuTexture, levelSize, type Multisample } from "./GpuTexture.ts";
import { linkGLSL, locateUniform } from "./link-glsl.ts";
import { type PixelRegion, RasterState } from "./RasterState.ts";

const ALL_SIDES = 0b111111;

/** One triangle that covers the whole target. */
export const COVER_TARGET = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`;

const COPY_TEXELS = `#version 300 es
precision highp float;
uniform highp sampler2D source;
out vec4 color;
void main() { color = texelFetch(source, ivec2(gl_FragCoord.xy), 0); }`;

/** Moves pixels between textures, their multisample buffers, the canvas and memory. */
export class Copier {
  readonly #state: GLState;
  readonly #reading: Framebuffer;
  readonly #writing: Framebuffer;
  readonly #plainRaster: RasterState = new RasterState();
  #copyProgram: WebGLProgram | null = null;

  constructor(state: GLState) {
    const { gl } = state;
    this.#state = state;
    this.#reading = new Framebuffer(state, gl.READ_FRAMEBUFFER);
    this.#writing = new Framebuffer(state, gl.DRAW_FRAMEBUFFER);
  }

  /** Brings the texture up to date with what was drawn antialiased. */
  resolve(texture: GpuTexture): void {
    const { multisample } = texture;
    if (!multisample?.ahead) return;
    this.#begin();
    multisample.ahead = false;
    // Some drivers corrupt a resolve straight into a cube's side.
    const flat = texture.cube ? this.#stagingFor(texture) : texture;
    this.#reading.attachRenderbuffer(0, multisample.color);
    this.#writing.attachTexture(0, flat, 0, 0);
    this.#blit(texture, 0, 0);
    if (flat !== texture) this.#copyImage(flat, 0, 0, texture, multisample.side, 0);
  }

  /** The reverse of `resolve`. GL cannot blit into a multisample buffer, so this draws. */
  unresolve(texture: GpuTexture, side: number, multisample: Multisample): void {
    const { gl } = this.#state;
    const state = this.#state;
    this.#begin();
    const flat = texture.cube ? this.#stagingFor(texture) : texture;
    if (flat !== texture) this.#copyImage(texture, side, 0, flat, 0, 0);
    this.#writing.attachRenderbuffer(0, multisample.color);
    state.setViewport(texture.width, texture.height);
    state.raster.apply(this.#plainRaster);
    state.bindVertexArray(state.noVertices);
    flat.hideMips();
    state.bindTexture(SCRATCH_UNIT, flat.kind, flat.handle);
    this.#useCopyProgram();
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  /** Flash makes new mips from what was drawn; on a cube, only for the sides that were drawn. */
  refreshMips(texture: GpuTexture): void {
    const stale = texture.staleMips;
    if (stale === 0) return;
    this.resolve(texture);
    this.#begin();
    texture.staleMips = 0;
    texture.exposeLevels(0, ALL_LEVELS);
    if (!texture.cube || stale === ALL_SIDES) {
      texture.generateMips();
      return;
    }
    for (let side = 0; side < 6; side++) {
      if (!(stale & (1 << side))) continue;
      for (let level = 1; level < texture.levels; level++) {
        this.#copyImage(texture, side, level - 1, texture, side, level);
      }
    }
  }

  /** Shows a texture on the canvas, whose rows run the other way. Its samples are undefined afterwards. */
  show(texture: GpuTexture): void {
    const { gl } = this.#state;
    if (texture.multisample?.ahead) {
      this.resolve(texture);
      this.#reading.discard(0);
    }
    this.#begin(null);
    this.#reading.attachTexture(0, texture, 0, 0);
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    gl.blitFramebuffer(0, 0, texture.width, texture.height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }

  /** Reads a region as RGBA, top row first: bytes, or floats from a half-float texture. */
  read(
    texture: GpuTexture,
    side: number,
    region: PixelRegion,
    pixels: Uint8Array | Float32Array,
    rowLength: number = region.width,
  ): void {
    const { gl } = this.#state;
    this.resolve(texture);
    this.#begin();
    this.#reading.attachTexture(0, texture, side, 0);
    // Mesa 22's llvmpipe waits for unfinished drawing only on the current target, and otherwise reads an old picture.
    // Invalidating an attachment that is not there does nothing, but makes the browser pass the binding on.
    this.#writing.attachTexture(0, texture, side, 0);
    gl.invalidateSubFramebuffer(gl.DRAW_FRAMEBUFFER, [gl.COLOR_ATTACHMENT1], 0, 0, 1, 1);
    const type = pixels instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE;
    gl.pixelStorei(gl.PACK_ROW_LENGTH, rowLength);
    gl.readPixels(region.x, region.y, region.width, region.height, gl.RGBA, type, pixels);
    gl.pixelStorei(gl.PACK_ROW_LENGTH, 0);
  }

  /** An attachment keeps a deleted texture's memory alive. */
  detachAll(): void {
    this.#begin();
    this.#reading.detachAll();
    this.#writing.detachAll();
  }

  dispose(): void {
    this.#reading.delete();
    this.#writing.delete();
    if (this.#copyProgram) this.#state.deleteProgram(this.#copyProgram);
  }

  #begin(destination: WebGLFramebuffer | null = this.#writing.handle): void {
    const { gl } = this.#state;
    this.#state.interrupt();
    this.#state.raster.disableScissor();
    this.#state.bindFramebuffer(destination);
    // Chromium loses the read binding when it composites the canvas, yet skips binding the same one again.
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#reading.handle);
  }

  #copyImage(from: GpuTexture, fromSide: number, fromLevel: number, to: GpuTexture, side: number, level: number): void {
    this.#reading.attachTexture(0, from, fromSide, fromLevel);
    this.#writing.attachTexture(0, to, side, level);
    this.#blit(to, fromLevel, level);
  }

  #blit({ width, height }: GpuTexture, fromLevel: number, toLevel: number): void {
    const { gl } = this.#state;
    const fromWidth = levelSize(width, fromLevel);
    const fromHeight = levelSize(height, fromLevel);
    const toWidth = levelSize(width, toLevel);
    const toHeight = levelSize(height, toLevel);
    const filter = fromLevel === toLevel ? gl.NEAREST : gl.LINEAR;
    gl.blitFramebuffer(0, 0, fromWidth, fromHeight, 0, 0, toWidth, toHeight, gl.COLOR_BUFFER_BIT, filter);
  }

  #stagingFor(cube: GpuTexture): GpuTexture {
    const { width, height, storage } = cube;
    cube.staging ??= new GpuTexture(this.#state, { width, height, levels: 1, cube: false }, storage);
    return cube.staging;
  }

  #useCopyProgram(): void {
    const { gl } = this.#state;
    const isNew = !this.#copyProgram;
    this.#copyProgram ??= linkGLSL(gl, { vertex: COVER_TARGET, fragment: COPY_TEXELS });
    this.#state.useProgram(this.#copyProgram);
    if (isNew) gl.uniform1i(locateUniform(gl, this.#copyProgram, "source"), SCRATCH_UNIT);
  }
}
