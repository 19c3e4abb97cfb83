import type { GLState } from "./GLState.ts";
import type { VertexArray } from "./VertexArray.ts";
import { STREAM_FORMATS } from "./vocabulary.ts";

// Stage3D allows 64 words a vertex, one byte more than WebGL's longest stride. Such vertices are stored as two
// overlapping planes, words 0..35 and 28..63, so that every attribute lies whole in one of them.
const SPLIT_WORDS = 64;
const PLANE_WORDS = 36;
const SECOND_PLANE_START = SPLIT_WORDS - PLANE_WORDS;

export class GpuVertexBuffer {
  readonly handle: WebGLBuffer;
  readonly vertexCount: number;
  readonly isSplit: boolean;
  /** In bytes. */
  readonly stride: number;
  /** How many instances share one element; 0 for per-vertex data. */
  readonly divisor: number;
  /** Changes when the contents do; 0 until the first upload. */
  version: number = 0;
  /** The latest frame that drew with it. */
  lastFrame: number = -1;
  /** The vertex arrays that read it, oldest first. */
  readonly arrays: VertexArray[] = [];
  readonly #state: GLState;
  readonly #usage: GLenum;
  /** In bytes. */
  #size: number;

  constructor(state: GLState, vertexCount: number, words: number, divisor: number, dynamic: boolean) {
    const { gl } = state;
    this.#state = state;
    this.vertexCount = vertexCount;
    this.isSplit = words === SPLIT_WORDS;
    this.stride = (this.isSplit ? PLANE_WORDS : words) * 4;
    this.divisor = divisor;
    this.handle = gl.createBuffer();
    state.bindArrayBuffer(this.handle);
    this.#usage = dynamic ? gl.DYNAMIC_DRAW : gl.STATIC_DRAW;
    this.#size = vertexCount * this.stride * (this.isSplit ? 2 : 1);
    gl.bufferData(gl.ARRAY_BUFFER, this.#size, this.#usage);
  }

  /** Lets a draw read zeros past the last vertex, up to `vertices`. Otherwise a browser may refuse the whole draw. */
  padTo(vertices: number): void {
    const size = ((this.isSplit ? this.vertexCount : 0) + vertices) * this.stride;
    if (this.divisor > 0 || size <= this.#size) return;
    const { gl } = this.#state;
    const kept = gl.createBuffer();
    this.#state.bindArrayBuffer(this.handle);
    gl.bindBuffer(gl.COPY_READ_BUFFER, kept);
    gl.bufferData(gl.COPY_READ_BUFFER, this.#size, gl.STREAM_COPY);
    gl.copyBufferSubData(gl.ARRAY_BUFFER, gl.COPY_READ_BUFFER, 0, 0, this.#size);
    gl.bufferData(gl.ARRAY_BUFFER, size, this.#usage);
    gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.ARRAY_BUFFER, 0, 0, this.#size);
    gl.deleteBuffer(kept);
    this.#size = size;
  }

  /** Copies whole vertices from `data`, starting at its element `start`. */
  upload(data: Uint8Array | Float32Array, start: number, firstVertex: number, count: number): void {
    const { gl } = this.#state;
    this.#state.settleFor(this);
    this.#state.bindArrayBuffer(this.handle);
    this.version++;
    if (this.isSplit) {
      const bytes = new Uint8Array(data.buffer, data.byteOffset + start * data.BYTES_PER_ELEMENT);
      this.#uploadPlane(bytes, 0, firstVertex, count);
      this.#uploadPlane(bytes.subarray(SECOND_PLANE_START * 4), this.vertexCount, firstVertex, count);
    } else {
      const length = (count * this.stride) / data.BYTES_PER_ELEMENT;
      gl.bufferSubData(gl.ARRAY_BUFFER, firstVertex * this.stride, data, start, length);
    }
  }

  /** Where the first vertex's attribute that starts at a word is stored. */
  byteOffsetOf(word: number): number {
    const inSecondPlane = this.isSplit && word + 4 > PLANE_WORDS;
    return inSecondPlane ? this.vertexCount * this.stride + (word - SECOND_PLANE_START) * 4 : word * 4;
  }

  /** Points an attribute into the bound array buffer, which is this one or has its layout. */
  point(slot: number, word: number, format: number): void {
    const { gl } = this.#state;
    const offset = this.byteOffsetOf(word);
    if (format === STREAM_FORMATS.bytes4) gl.vertexAttribPointer(slot, 4, gl.UNSIGNED_BYTE, true, this.stride, offset);
    else gl.vertexAttribPointer(slot, format, gl.FLOAT, false, this.stride, offset);
    if (this.divisor > 0) gl.vertexAttribDivisor(slot, this.divisor);
  }

  #uploadPlane(vertices: Uint8Array, planeStart: number, firstVertex: number, count: number): void {
    const { gl } = this.#state;
    const plane = new Uint8Array(count * this.stride);
    for (let vertex = 0; vertex < count; vertex++) {
      const start = vertex * SPLIT_WORDS * 4;
      plane.set(vertices.subarray(start, start + this.stride), vertex * this.stride);
    }
    gl.bufferSubData(gl.ARRAY_BUFFER, (planeStart + firstVertex) * this.stride, plane);
  }
}
