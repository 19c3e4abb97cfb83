import type { ConstantBank } from "./ConstantBank.ts";
import {
  bothPassOf,
  depthFailOf,
  destinationOf,
  readMaskOf,
  referenceOf,
  sourceOf,
  stencilFailOf,
} from "./RasterState.ts";
import { GL_NEVER, GL_STENCIL_ACTIONS } from "./vocabulary.ts";

// The GL calls that can stand between two draws. `send` shows what each takes.
export const USE_PROGRAM = 0;
export const BIND_VERTEX_ARRAY = 1;
export const BIND_INDEX_BUFFER = 2;
export const ACTIVE_TEXTURE = 3;
export const BIND_TEXTURE = 4;
export const BIND_SAMPLER = 5;
export const ENABLE = 6;
export const DISABLE = 7;
export const BLEND_FUNC = 8;
export const COLOR_MASK = 9;
export const CULL_FACE = 10;
export const DEPTH_FUNC = 11;
export const DEPTH_MASK = 12;
export const STENCIL_FUNC = 13;
export const STENCIL_FUNC_BACK = 14;
export const STENCIL_OP = 15;
export const STENCIL_OP_BACK = 16;
export const STENCIL_MASK = 17;
export const DRAW_SHORT_INDICES = 18;
const UNIFORMS = 19;

/** Each is enough for a few thousand draws. */
const MAX_ITEMS = 1 << 16;
const MAX_FLOATS = 1 << 16;

/**
 * Makes the GL calls of many draws together. When our code and the browser's take turns call by call, both run at
 * about half speed, most likely because together they overflow the processor's instruction caches.
 */
export class CallQueue {
  readonly #gl: WebGL2RenderingContext;
  /** A call is a small integer, with a value above its five bits, and for some calls an operand after it. */
  readonly #items: unknown[] = new Array(MAX_ITEMS).fill(null);
  readonly #floats: Float32Array = new Float32Array(MAX_FLOATS);
  #itemCount: number = 0;
  #floatCount: number = 0;
  #isOpen: boolean = false;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** Lets calls wait from now on. The queue may overshoot its limit by a draw or a run. */
  open(): void {
    if (this.#itemCount > MAX_ITEMS) this.send();
    this.#isOpen = true;
  }

  /** Makes the waiting calls, and from now on each as it is added. */
  close(): void {
    this.#isOpen = false;
    if (this.#itemCount > 0) this.send();
  }

  add(call: number, value: number): void {
    this.#items[this.#itemCount++] = call | (value << 5);
    if (!this.#isOpen) this.send();
  }

  addWith(call: number, value: number, operand: object | number | null): void {
    const items = this.#items;
    const at = this.#itemCount;
    items[at] = call | (value << 5);
    items[at + 1] = operand;
    this.#itemCount = at + 2;
    if (!this.#isOpen) this.send();
  }

  addUniforms(location: WebGLUniformLocation | null, bank: ConstantBank, registers: number): void {
    if (this.#floatCount + registers * 4 > MAX_FLOATS) this.send();
    bank.copyTo(this.#floats, this.#floatCount, registers);
    this.#floatCount += registers * 4;
    this.addWith(UNIFORMS, registers * 4, location);
  }

  send(): void {
    const gl = this.#gl;
    const items = this.#items as never[];
    const floats = this.#floats;
    const end = this.#itemCount;
    this.#itemCount = this.#floatCount = 0;
    for (let at = 0, float = 0; at < end; ) {
      const item = items[at++];
      const value = item >> 5;
      // biome-ignore format: a call to a line
      switch (item & 31) {
        case USE_PROGRAM: gl.useProgram(items[at++]); break;
        case BIND_VERTEX_ARRAY: gl.bindVertexArray(items[at++]); break;
        case BIND_INDEX_BUFFER: gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, items[at++]); break;
        case ACTIVE_TEXTURE: gl.activeTexture(gl.TEXTURE0 + value); break;
        case BIND_TEXTURE: gl.bindTexture(value, items[at++]); break;
        case BIND_SAMPLER: gl.bindSampler(value, items[at++]); break;
        case ENABLE: gl.enable(value); break;
        case DISABLE: gl.disable(value); break;
        case BLEND_FUNC: gl.blendFunc(sourceOf(value), destinationOf(value)); break;
        case COLOR_MASK: gl.colorMask((value & 1) > 0, (value & 2) > 0, (value & 4) > 0, (value & 8) > 0); break;
        case CULL_FACE: gl.cullFace(value); break;
        case DEPTH_FUNC: gl.depthFunc(GL_NEVER + value); break;
        case DEPTH_MASK: gl.depthMask(value > 0); break;
        case STENCIL_FUNC: stencilFunc(gl, gl.FRONT_AND_BACK, value, items[at++]); break;
        case STENCIL_FUNC_BACK: stencilFunc(gl, gl.BACK, value, items[at++]); break;
        case STENCIL_OP: stencilOp(gl, gl.FRONT_AND_BACK, value); break;
        case STENCIL_OP_BACK: stencilOp(gl, gl.BACK, value); break;
        case STENCIL_MASK: gl.stencilMask(value); break;
        case DRAW_SHORT_INDICES: gl.drawElements(gl.TRIANGLES, value, gl.UNSIGNED_SHORT, items[at++]); break;
        case UNIFORMS: gl.uniform4fv(items[at++], floats, float, value); float += value; break;
      }
    }
  }
}

function stencilFunc(gl: WebGL2RenderingContext, side: GLenum, compare: number, reference: number): void {
  gl.stencilFuncSeparate(side, GL_NEVER + compare, referenceOf(reference), readMaskOf(reference));
}

function stencilOp(gl: WebGL2RenderingContext, side: GLenum, face: number): void {
  const actions = GL_STENCIL_ACTIONS;
  gl.stencilOpSeparate(side, actions[stencilFailOf(face)], actions[depthFailOf(face)], actions[bothPassOf(face)]);
}
