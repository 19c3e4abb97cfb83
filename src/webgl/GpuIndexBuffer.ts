import type { GLState } from "./GLState.ts";

const RESTART_INDEX = 0xffff;

export class GpuIndexBuffer {
  readonly handle: WebGLBuffer;
  readonly length: number;
  /** Range checks, wireframes and merging all read this copy. */
  readonly values: Uint16Array;
  /** The latest frame that drew with it. */
  lastFrame: number = -1;
  /** No index is above this. */
  ceiling: number = 0;
  /** Changes when the contents do; 0 until the first upload, and once deleted. */
  version: number = 0;
  /** WebGL2 always takes a 16-bit 65535 for a primitive restart, so a buffer that holds one is stored in 32 bits. */
  #wide: boolean = false;
  #edges: { handle: WebGLBuffer; version: number; phase: number } | null = null;
  readonly #measured = { version: -1, first: 0, count: 0, lowest: 0, highest: 0 };
  readonly #bytes: Uint8Array;
  readonly #state: GLState;
  readonly #usage: GLenum;

  constructor(state: GLState, count: number, dynamic: boolean) {
    const { gl } = state;
    this.#state = state;
    this.#usage = dynamic ? gl.DYNAMIC_DRAW : gl.STATIC_DRAW;
    this.length = count;
    this.values = new Uint16Array(count);
    this.#bytes = new Uint8Array(this.values.buffer);
    this.handle = gl.createBuffer();
    state.bindIndexBuffer(this.handle);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, count * 2, this.#usage);
  }

  isReadyFor(state: GLState): boolean {
    return this.version > 0 && state === this.#state;
  }

  uploadNumbers(numbers: ArrayLike<number>, first: number, count: number): void {
    const { values } = this;
    this.#state.settleFor(this);
    if (count === numbers.length) values.set(numbers, first);
    else for (let at = 0; at < count; at++) values[first + at] = numbers[at];
    this.#send(first, count);
  }

  uploadBytes(bytes: Uint8Array, offset: number, first: number, count: number): void {
    this.#state.settleFor(this);
    this.#bytes.set(count * 2 === bytes.length ? bytes : bytes.subarray(offset, offset + count * 2), first * 2);
    this.#send(first, count);
  }

  #send(first: number, count: number): void {
    // GL would take a length of 0 to mean everything.
    if (count === 0) return;
    const { gl } = this.#state;
    this.version++;
    const { highest } = this.range(first, count);
    this.ceiling = count === this.length ? highest : Math.max(this.ceiling, highest);
    this.#state.bindIndexBuffer(this.handle);
    if (this.#wide) {
      gl.bufferSubData(gl.ELEMENT_ARRAY_BUFFER, first * 4, new Uint32Array(this.values.subarray(first, first + count)));
    } else if (highest === RESTART_INDEX) {
      this.#wide = true;
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(this.values), this.#usage);
    } else {
      gl.bufferSubData(gl.ELEMENT_ARRAY_BUFFER, first * 2, this.values, first, count);
    }
  }

  /** The lowest and highest index in a range. The result is reused by the next call. */
  range(first: number, count: number): { readonly lowest: number; readonly highest: number } {
    const measured = this.#measured;
    if (measured.version === this.version && measured.first === first && measured.count === count) return measured;
    const { values } = this;
    let lowest = RESTART_INDEX;
    let highest = 0;
    for (let at = first, end = first + count; at < end; at++) {
      const index = values[at];
      if (index < lowest) lowest = index;
      if (index > highest) highest = index;
    }
    measured.version = this.version;
    measured.first = first;
    measured.count = count;
    measured.lowest = lowest;
    measured.highest = highest;
    return measured;
  }

  /** `instances` is 0 for a plain draw. */
  drawTriangles(first: number, count: number, instances: number): void {
    this.#state.bindIndexBuffer(this.handle);
    this.#draw(this.#state.gl.TRIANGLES, count, this.#wide ? 4 : 2, first, instances);
  }

  drawEdges(first: number, count: number, instances: number): void {
    const { gl } = this.#state;
    const phase = first % 3;
    this.#edges ??= { handle: gl.createBuffer(), version: -1, phase };
    const edges = this.#edges;
    this.#state.bindIndexBuffer(edges.handle);
    if (edges.version !== this.version || edges.phase !== phase) {
      edges.version = this.version;
      edges.phase = phase;
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, listEdges(this.values.subarray(phase)), this.#usage);
    }
    this.#draw(gl.LINES, count * 2, 4, (first - phase) * 2, instances);
  }

  delete(): void {
    this.version = 0;
    const { gl } = this.#state;
    for (const handle of this.#edges ? [this.handle, this.#edges.handle] : [this.handle]) {
      // A vertex array that still points at the buffer would keep its memory.
      this.#state.bindIndexBuffer(handle);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, 0, this.#usage);
      gl.deleteBuffer(handle);
    }
  }

  #draw(mode: GLenum, count: number, indexBytes: 2 | 4, first: number, instances: number): void {
    const { gl } = this.#state;
    const type = indexBytes === 2 ? gl.UNSIGNED_SHORT : gl.UNSIGNED_INT;
    if (instances === 0) gl.drawElements(mode, count, type, first * indexBytes);
    else gl.drawElementsInstanced(mode, count, type, first * indexBytes, instances);
  }
}

function listEdges(triangles: Uint16Array): Uint32Array {
  const edges = new Uint32Array(Math.floor(triangles.length / 3) * 6);
  for (let corner = 0; corner * 2 < edges.length; corner++) {
    edges[corner * 2] = triangles[corner];
    edges[corner * 2 + 1] = triangles[corner % 3 === 2 ? corner - 2 : corner + 1];
  }
  return edges;
}
