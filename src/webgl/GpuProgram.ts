import { writeGLSL } from "../../agal/glsl/write.ts";
import type { LinkedProgram } from "../../agal/link.ts";
import type { GLState } from "./GLState.ts";
import { MergedShader } from "./merge/MergedShader.ts";
import { Shader } from "./Shader.ts";

/** A validated pair of AGAL programs and its GL forms. Program3Ds with the same bytecode share one. */
export class GpuProgram {
  readonly linked: LinkedProgram;
  readonly plain: Shader;
  readonly merged: MergedShader;
  readonly #state: GLState;

  constructor(state: GLState, linked: LinkedProgram) {
    this.#state = state;
    this.linked = linked;
    this.plain = new Shader(state, linked, writeGLSL(linked));
    this.merged = new MergedShader(state, linked);
  }

  delete(): void {
    this.#state.deleteProgram(this.plain.handle);
    this.merged.delete();
  }
}
