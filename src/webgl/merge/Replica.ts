import type { GLState } from "../GLState.ts";
import type { GpuIndexBuffer } from "../GpuIndexBuffer.ts";
import type { GpuVertexBuffer } from "../GpuVertexBuffer.ts";
import { lowestBit } from "../vocabulary.ts";

/** Indices stay in 16 bits, and below the one that restarts a primitive. */
const MAX_VERTICES = 0xffff;
const MAX_BYTES = 4 << 20;

interface ReplicatedStream {
  readonly slot: number;
  readonly buffer: GpuVertexBuffer;
  readonly version: number;
  readonly offset: number;
  readonly format: number;
}

/** A mesh, which is a range of indices and the streams that GL has enabled, and copies of it laid end to end. */
export class Replica {
  readonly indices: GpuIndexBuffer;
  readonly verticesPerCopy: number;
  readonly bytesPerCopy: number;
  readonly maxCopies: number;
  /** 0 until it is built. */
  copies: number = 0;
  /** How many draws could have used it. */
  demand: number = 0;
  lastFrame: number = 0;
  readonly #state: GLState;
  readonly #first: number;
  readonly #count: number;
  readonly #indexVersion: number;
  readonly #lowestVertex: number;
  readonly #streamMask: number;
  readonly #streams: ReplicatedStream[] = [];
  readonly #sources: GpuVertexBuffer[];
  #vertexArray: WebGLVertexArrayObject | null = null;
  #buffers: WebGLBuffer[] = [];

  constructor(state: GLState, indices: GpuIndexBuffer, first: number, count: number) {
    const { lowest, highest } = indices.range(first, count);
    this.#state = state;
    this.indices = indices;
    this.#first = first;
    this.#count = count;
    this.#indexVersion = indices.version;
    this.#lowestVertex = lowest;
    this.verticesPerCopy = highest - lowest + 1;
    this.#streamMask = state.enabledStreams;
    for (let slots = this.#streamMask; slots !== 0; slots &= slots - 1) {
      const slot = lowestBit(slots);
      const { offset, format } = state.streams[slot];
      const buffer = state.streams[slot].buffer as GpuVertexBuffer;
      this.#streams.push({ slot, buffer, version: buffer.version, offset, format });
    }
    this.#sources = [...new Set(this.#streams.map(({ buffer }) => buffer))];
    this.bytesPerCopy = this.#sources.reduce((sum, { stride }) => sum + stride * this.verticesPerCopy, count * 2);
    const copyable = this.#sources.every(({ isSplit, divisor }) => !isSplit && divisor === 0);
    const most = Math.min(MAX_VERTICES / this.verticesPerCopy, MAX_BYTES / this.bytesPerCopy);
    this.maxCopies = copyable ? Math.floor(most) : 0;
  }

  /** Whether it is the mesh that GL is set to draw. */
  isCurrent(indices: GpuIndexBuffer, first: number, count: number): boolean {
    if (indices !== this.indices || first !== this.#first || count !== this.#count) return false;
    if (this.#streamMask !== this.#state.enabledStreams) return false;
    for (let at = 0; at < this.#streams.length; at++) {
      const { slot, buffer, offset, format } = this.#streams[at];
      const current = this.#state.streams[slot];
      if (current.buffer !== buffer || current.offset !== offset || current.format !== format) return false;
    }
    return true;
  }

  isOutdated(): boolean {
    for (let at = 0; at < this.#streams.length; at++) {
      if (this.#streams[at].version !== this.#streams[at].buffer.version) return true;
    }
    return this.#indexVersion !== this.indices.version;
  }

  uses(buffer: GpuIndexBuffer | GpuVertexBuffer): boolean {
    return buffer === this.indices || this.#sources.includes(buffer as GpuVertexBuffer);
  }

  build(copies: number): void {
    const { gl } = this.#state;
    this.delete();
    this.copies = copies;
    this.#vertexArray = gl.createVertexArray();
    this.bind();
    for (const source of this.#sources) {
      this.#replicateVertices(source);
      for (const { slot, offset, format } of this.#streams.filter(({ buffer }) => buffer === source)) {
        gl.enableVertexAttribArray(slot);
        source.point(slot, offset, format);
      }
    }
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.#createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, this.#replicateIndices(), gl.STATIC_DRAW);
    this.#state.restoreVertexArray();
  }

  bind(): void {
    this.#state.gl.bindVertexArray(this.#vertexArray);
  }

  draw(copies: number): void {
    const { gl } = this.#state;
    gl.drawElements(gl.TRIANGLES, copies * this.#count, gl.UNSIGNED_SHORT, 0);
  }

  delete(): void {
    const { gl } = this.#state;
    if (this.#vertexArray) gl.deleteVertexArray(this.#vertexArray);
    for (const buffer of this.#buffers) gl.deleteBuffer(buffer);
    this.#vertexArray = null;
    this.#buffers = [];
    this.copies = 0;
  }

  #createBuffer(): WebGLBuffer {
    const buffer = this.#state.gl.createBuffer();
    this.#buffers.push(buffer);
    return buffer;
  }

  /** Leaves the copies bound as the array buffer. Doubling within GL needs no copy of the vertices in memory. */
  #replicateVertices(source: GpuVertexBuffer): void {
    const { gl } = this.#state;
    const size = this.verticesPerCopy * source.stride;
    const total = size * this.copies;
    this.#state.bindArrayBuffer(this.#createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, total, gl.STATIC_DRAW);
    gl.bindBuffer(gl.COPY_READ_BUFFER, source.handle);
    gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.ARRAY_BUFFER, this.#lowestVertex * source.stride, 0, size);
    for (let filled = size; filled < total; filled *= 2) {
      gl.copyBufferSubData(gl.ARRAY_BUFFER, gl.ARRAY_BUFFER, 0, filled, Math.min(filled, total - filled));
    }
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
