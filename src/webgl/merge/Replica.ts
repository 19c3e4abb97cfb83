import type { GLState } from "../GLState.ts";
import type { GpuIndexBuffer } from "../GpuIndexBuffer.ts";
import type { GpuVertexBuffer } from "../GpuVertexBuffer.ts";
import type { Run } from "../Run.ts";
import { VertexArray } from "../VertexArray.ts";

/** Indices stay in 16 bits, and below the one that restarts a primitive. */
const MAX_VERTICES = 0xffff;
const MAX_BYTES = 4 << 20;

/** A mesh, which is a range of indices and the vertex array that reads it, and copies of it laid end to end. */
export class Replica {
  readonly indices: GpuIndexBuffer;
  readonly verticesPerCopy: number;
  readonly bytesPerCopy: number;
  readonly maxCopies: number;
  /** 0 until it is built. */
  copies: number = 0;
  /** How many draws could have used it. */
  demand: number = 0;
  lastFrame: number;
  readonly #state: GLState;
  readonly #first: number;
  readonly #count: number;
  readonly #indexVersion: number;
  readonly #lowestVertex: number;
  readonly #source: VertexArray;
  readonly #vertexVersions: number[];
  #array: VertexArray | null = null;
  /** The indices come last. */
  #buffers: WebGLBuffer[] = [];

  constructor(state: GLState, { vertexArray, indices, first, count }: Run) {
    const { lowest, highest } = indices.range(first, count);
    this.#state = state;
    this.indices = indices;
    this.#first = first;
    this.#count = count;
    this.#indexVersion = indices.version;
    this.#lowestVertex = lowest;
    this.verticesPerCopy = highest - lowest + 1;
    this.lastFrame = state.frame;
    this.#source = vertexArray;
    const { buffers } = this.#source;
    this.#vertexVersions = buffers.map(({ version }) => version);
    this.bytesPerCopy = buffers.reduce((sum, { stride }) => sum + stride * this.verticesPerCopy, count * 2);
    const copyable = buffers.every(({ isSplit, divisor }) => !isSplit && divisor === 0);
    const most = Math.min(MAX_VERTICES / this.verticesPerCopy, MAX_BYTES / this.bytesPerCopy);
    this.maxCopies = copyable ? Math.floor(most) : 0;
  }

  isMeshOf({ vertexArray, indices, first, count }: Run): boolean {
    return vertexArray === this.#source && indices === this.indices && first === this.#first && count === this.#count;
  }

  isOutdated(): boolean {
    const { buffers } = this.#source;
    for (let at = 0; at < buffers.length; at++) if (buffers[at].version !== this.#vertexVersions[at]) return true;
    return this.#indexVersion !== this.indices.version;
  }

  uses(buffer: GpuIndexBuffer | GpuVertexBuffer): boolean {
    return buffer === this.indices || this.#source.buffers.includes(buffer as GpuVertexBuffer);
  }

  build(copies: number): void {
    const state = this.#state;
    const { gl } = state;
    const { attributes, buffers } = this.#source;
    this.delete();
    this.copies = copies;
    const copied = buffers.map((buffer) => this.#replicateVertices(buffer));
    this.#array = new VertexArray(state, attributes, (buffer) => copied[buffers.indexOf(buffer)]);
    state.bindIndexBuffer(this.#createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.#replicateIndices(), gl.STATIC_DRAW);
  }

  bind(): void {
    this.#state.bindVertexArray(this.#array as VertexArray);
    // An upload of indices binds them in whichever vertex array is current.
    this.#state.bindIndexBuffer(this.#buffers[this.#buffers.length - 1]);
  }

  draw(copies: number): void {
    const { gl } = this.#state;
    gl.drawElements(gl.TRIANGLES, copies * this.#count, gl.UNSIGNED_SHORT, 0);
  }

  delete(): void {
    const { gl } = this.#state;
    if (this.#array) this.#state.deleteVertexArray(this.#array);
    for (const buffer of this.#buffers) gl.deleteBuffer(buffer);
    this.#array = null;
    this.#buffers = [];
    this.copies = 0;
  }

  #createBuffer(): WebGLBuffer {
    const buffer = this.#state.gl.createBuffer();
    this.#buffers.push(buffer);
    return buffer;
  }

  /** Doubling within GL needs no copy of the vertices in memory. */
  #replicateVertices(source: GpuVertexBuffer): WebGLBuffer {
    const { gl } = this.#state;
    const size = this.verticesPerCopy * source.stride;
    const total = size * this.copies;
    const copies = this.#createBuffer();
    this.#state.bindArrayBuffer(copies);
    gl.bufferData(gl.ARRAY_BUFFER, total, gl.STATIC_DRAW);
    gl.bindBuffer(gl.COPY_READ_BUFFER, source.handle);
    gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.ARRAY_BUFFER, this.#lowestVertex * source.stride, 0, size);
    for (let filled = size; filled < total; filled *= 2) {
      gl.copyBufferSubData(gl.ARRAY_BUFFER, gl.ARRAY_BUFFER, 0, filled, Math.min(filled, total - filled));
    }
    return copies;
  }

  #replicateIndices(): Uint16Array {
    const original = this.indices.values.subarray(this.#first, this.#first + this.#count);
    const replicated = new Uint16Array(original.length * this.copies);
    for (let copy = 0, at = 0; copy < this.copies; copy++) {
      const shift = copy * this.verticesPerCopy - this.#lowestVertex;
      for (let index = 0; index < original.length; index++) replicated[at++] = original[index] + shift;
    }
    return replicated;
  }
}
