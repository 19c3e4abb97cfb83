import { COVER_TARGET } from "./Copier.ts";
import type { Device } from "./Device.ts";
import type { Target } from "./descriptors.ts";
import { DEPTH_SLOT, Framebuffer } from "./Framebuffer.ts";
import { GpuTexture, STORAGE } from "./GpuTexture.ts";
import { linkGLSL } from "./link-glsl.ts";
import { packBlend, packDepth, packFace, packReference, RasterState } from "./RasterState.ts";
import { BLEND_FACTORS, COMPARE_MODES, STENCIL_ACTIONS } from "./vocabulary.ts";

const PAINT_VALUE = `#version 300 es
precision highp float;
uniform float value;
out vec4 color;
void main() { color = vec4(value); }`;

/** Copies a stencil buffer into the bound framebuffer. Of an antialiased pixel it takes one sample, not a mean. */
function copyStencil({ state }: Device, source: WebGLRenderbuffer, width: number, height: number): void {
  const { gl } = state;
  const previous = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  const reading = new Framebuffer(state, gl.READ_FRAMEBUFFER);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, reading.handle);
  reading.attachRenderbuffer(DEPTH_SLOT, source);
  gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, previous);
  reading.delete();
}

/** WebGL cannot read a stencil buffer, so each bit that is set adds its value to a colour. */
function paintStencil({ state }: Device): void {
  const { gl } = state;
  const program = linkGLSL(gl, { vertex: COVER_TARGET, fragment: PAINT_VALUE });
  const raster = new RasterState();
  const { keep } = STENCIL_ACTIONS;
  raster.blend = packBlend(BLEND_FACTORS.one, BLEND_FACTORS.one);
  raster.depth = packDepth(false, COMPARE_MODES.always);
  raster.front = raster.back = packFace(COMPARE_MODES.equal, keep, keep, keep);
  state.useProgram(program);
  state.bindVertexArray(state.noVertices);
  for (let bit = 1; bit < 256; bit *= 2) {
    raster.reference = packReference(bit, bit, 255);
    state.raster.apply(raster);
    gl.uniform1f(gl.getUniformLocation(program, "value"), bit / 255);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
  state.deleteProgram(program);
}

/** The stencil of the target just drawn into, a byte to a pixel and top row first, or null if it has none. */
export function readStencil(device: Device, target: Target): Uint8Array | null {
  const { state } = device;
  const { gl } = state;
  const { width, height, depth, multisample } = target.textures[0] as GpuTexture;
  const source = target.antiAlias > 1 && multisample ? multisample.depth : depth;
  if (!target.depthAndStencil || !source) return null;

  state.interrupt();
  const copy = new GpuTexture(state, { width, height, levels: 1, cube: false }, STORAGE.rgba8);
  copy.depth = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, copy.depth);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.DEPTH24_STENCIL8, width, height);
  const drawing = new Framebuffer(state, gl.DRAW_FRAMEBUFFER);
  state.bindFramebuffer(drawing.handle);
  drawing.attachTexture(0, copy, 0, 0);
  drawing.attachRenderbuffer(DEPTH_SLOT, copy.depth);
  state.setViewport(width, height);
  state.raster.openForClear();
  copyStencil(device, source, width, height);
  paintStencil(device);

  const pixels = new Uint8Array(width * height * 4);
  device.copier.read(copy, 0, { x: 0, y: 0, width, height }, pixels);
  device.deleteTexture(copy);
  drawing.delete();
  const stencil = new Uint8Array(width * height);
  for (let at = 0; at < stencil.length; at++) stencil[at] = pixels[4 * at];
  return stencil;
}
