import type { LinkedProgram } from "../../agal/link.ts";
import type { ConstantBank } from "./ConstantBank.ts";
import type { GLState } from "./GLState.ts";
import { type GLSLPair, linkGLSL, locateUniform } from "./link-glsl.ts";

/** One stage's array of uniforms, which remembers which version of the bank it holds. */
export class UniformArray {
  readonly #state: GLState;
  readonly #location: WebGLUniformLocation | null;
  readonly #size: number;
  #version: number = 0;

  constructor(state: GLState, location: WebGLUniformLocation | null, size: number) {
    this.#state = state;
    this.#location = location;
    this.#size = location ? size : 0;
  }

  follow(bank: ConstantBank): void {
    if (bank.version === this.#version) return;
    this.#version = bank.version;
    const count = Math.min(this.#size, bank.top);
    if (count > 0) this.#state.calls.addUniforms(this.#location, bank, count);
  }

  /** Sets the registers from a record of an earlier state of the bank. */
  load(values: Float32Array, start: number, registers: number): void {
    if (this.#size === 0 || registers === 0) return;
    this.#version = -1;
    this.#state.gl.uniform4fv(this.#location, values, start, registers * 4);
  }
}

/** A linked GL program made from AGAL, with each sampler on the unit of its own number. */
export class Shader {
  readonly handle: WebGLProgram;
  readonly vertexConstants: UniformArray;
  readonly fragmentConstants: UniformArray;

  constructor(state: GLState, { vertex, fragment }: LinkedProgram, source: GLSLPair) {
    const { gl } = state;
    const handle = linkGLSL(gl, source);
    const locate = (name: string, used: number): WebGLUniformLocation | null =>
      used ? locateUniform(gl, handle, name) : null;
    this.handle = handle;
    this.vertexConstants = new UniformArray(state, locate("vc", vertex.constantCount), vertex.constantCount);
    this.fragmentConstants = new UniformArray(state, locate("fc", fragment.constantCount), fragment.constantCount);
    // Uniforms start at 0, which is already right for fs0.
    for (const { index } of fragment.samplers.filter((sampler) => sampler.index > 0)) {
      state.useProgram(handle);
      gl.uniform1i(locateUniform(gl, handle, `fs${index}`), index);
    }
  }
}
