import type { LinkedProgram } from "../../agal/link.ts";
import type { GLState } from "./GLState.ts";
import { locateUniform } from "./link-glsl.ts";

/** One stage's array of uniforms, which remembers which version of the bank it holds. */
export class UniformArray {
  readonly #gl: WebGL2RenderingContext;
  readonly #location: WebGLUniformLocation | null;
  #version: number = 0;

  constructor(gl: WebGL2RenderingContext, location: WebGLUniformLocation | null) {
    this.#gl = gl;
    this.#location = location;
  }

  /** Sets the registers from a copy of the bank at `version` or, if it `varies`, at one that leads up to that. */
  load(floats: Float32Array, start: number, registers: number, version: number, varies: boolean): void {
    if ((version === this.#version && !varies) || registers === 0 || this.#location === null) return;
    this.#version = version;
    this.#gl.uniform4fv(this.#location, floats, start, registers * 4);
  }
}

/** A linked GL program made from AGAL, with each sampler on the unit of its own number. */
export class Shader {
  readonly handle: WebGLProgram;
  readonly vertexConstants: UniformArray;
  readonly fragmentConstants: UniformArray;

  constructor(state: GLState, { vertex, fragment }: LinkedProgram, handle: WebGLProgram) {
    const { gl } = state;
    const locate = (name: string, used: number): WebGLUniformLocation | null =>
      used ? locateUniform(gl, handle, name) : null;
    this.handle = handle;
    this.vertexConstants = new UniformArray(gl, locate("vc", vertex.constantCount));
    this.fragmentConstants = new UniformArray(gl, locate("fc", fragment.constantCount));
    // Uniforms start at 0, which is already right for fs0.
    for (const { index } of fragment.samplers.filter((sampler) => sampler.index > 0)) {
      state.useProgram(handle);
      gl.uniform1i(locateUniform(gl, handle, `fs${index}`), index);
    }
  }
}
