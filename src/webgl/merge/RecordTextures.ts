import { type GLState, MERGE_UNIT } from "../GLState.ts";

export const ROW_BITS = 10;
export const ROW_TEXELS = 1 << ROW_BITS;
const ROWS = 64;
export const MOST_TEXELS = ROWS * ROW_TEXELS;

interface TexturePool {
  readonly rows: number;
  /** Each pool stops growing at 4 MiB. */
  readonly limit: number;
  /** In this frame. */
  used: number;
  readonly textures: WebGLTexture[];
}

/** The float textures that take the records of a run to GL, a register to a texel. */
export class RecordTextures {
  readonly #state: GLState;
  /** Changing a texture that the frame has already drawn with makes the GPU finish that drawing, so runs take turns. */
  readonly #pools: TexturePool[] = [
    { rows: 1, limit: 256, used: 0, textures: [] },
    { rows: 8, limit: 32, used: 0, textures: [] },
    { rows: ROWS, limit: 4, used: 0, textures: [] },
  ];

  constructor(state: GLState) {
    this.#state = state;
  }

  /** Reads `floats` from `start` to the end of a row. */
  upload(floats: Float32Array, start: number, texels: number): void {
    const { gl } = this.#state;
    const rows = Math.ceil(texels / ROW_TEXELS);
    let size = 0;
    while (this.#pools[size].rows < rows) size++;
    const pool = this.#pools[size];
    const turn = pool.used++ % pool.limit;
    if (turn === pool.textures.length) pool.textures.push(this.#createTexture(pool.rows, floats));
    this.#state.editTexture(MERGE_UNIT, gl.TEXTURE_2D, pool.textures[turn]);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, Math.min(texels, ROW_TEXELS), rows, gl.RGBA, gl.FLOAT, floats, start);
  }

  endFrame(): void {
    for (let size = 0; size < this.#pools.length; size++) this.#pools[size].used = 0;
  }

  deleteTextures(): void {
    for (let size = 0; size < this.#pools.length; size++) {
      const { textures } = this.#pools[size];
      while (textures.length > 0) this.#state.gl.deleteTexture(textures.pop() ?? null);
    }
  }

  /** It is filled with anything, since Firefox warns of a part upload to a texture that has no contents. */
  #createTexture(rows: number, floats: Float32Array): WebGLTexture {
    const { gl } = this.#state;
    const texture = gl.createTexture();
    this.#state.editTexture(MERGE_UNIT, gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, ROW_TEXELS, rows, 0, gl.RGBA, gl.FLOAT, floats, 0);
    // A float texture with a linear filter is incomplete, even for texelFetch.
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    return texture;
  }
}
