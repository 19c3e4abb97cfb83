import type { ConstantBank } from "../ConstantBank.ts";
import { type GLState, MERGE_UNIT } from "../GLState.ts";

export const ROW_BITS = 10;
export const ROW_TEXELS = 1 << ROW_BITS;
const ROWS = 64;

/** Up to this many registers, a loop copies faster than a call to `set`. */
const SHORT_COPY = 12;

/** The constants of the draws in a run, a register to a texel, and the 1 MiB float texture that takes them to GL. */
export class Records {
  readonly values: Float32Array = new Float32Array(ROW_TEXELS * ROWS * 4);
  /** In floats. */
  length: number = 0;
  readonly #state: GLState;
  #texture: WebGLTexture | null = null;

  constructor(state: GLState) {
    this.#state = state;
  }

  hasRoomFor(registers: number): boolean {
    return this.length + registers * 4 <= this.values.length;
  }

  append(bank: ConstantBank, registers: number): void {
    const { values } = this;
    const start = this.length;
    const floats = registers * 4;
    if (registers > SHORT_COPY) {
      values.set(bank.head(registers), start);
    } else {
      const from = bank.values;
      for (let at = 0; at < floats; at += 4) {
        values[start + at] = from[at];
        values[start + at + 1] = from[at + 1];
        values[start + at + 2] = from[at + 2];
        values[start + at + 3] = from[at + 3];
      }
    }
    this.length = start + floats;
  }

  upload(): void {
    const { gl } = this.#state;
    const isNew = !this.#texture;
    this.#texture ??= gl.createTexture();
    this.#state.editTexture(MERGE_UNIT, gl.TEXTURE_2D, this.#texture);
    if (isNew) {
      // Firefox warns of a partial upload to a texture that was never filled.
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, ROW_TEXELS, ROWS, 0, gl.RGBA, gl.FLOAT, this.values);
      // A float texture with a linear filter is incomplete, even for texelFetch.
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    }
    const texels = this.length / 4;
    const rows = Math.ceil(texels / ROW_TEXELS);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, Math.min(texels, ROW_TEXELS), rows, gl.RGBA, gl.FLOAT, this.values, 0);
  }

  dispose(): void {
    if (this.#texture) this.#state.gl.deleteTexture(this.#texture);
  }
}
