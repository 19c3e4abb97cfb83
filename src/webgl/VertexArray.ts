import type { Backed, DrawState } from "./descriptors.ts";
import type { GLState } from "./GLState.ts";
import type { GpuVertexBuffer } from "./GpuVertexBuffer.ts";
import { lowestBit } from "./vocabulary.ts";

/** How many vertex arrays a buffer may be the key to. Real meshes are read in only a few ways. */
const MAX_ARRAYS_PER_BUFFER = 32;

export interface Attribute {
  readonly slot: number;
  readonly buffer: GpuVertexBuffer;
  readonly offset: number;
  readonly format: number;
}

const bufferAt = (draw: DrawState, slot: number): GpuVertexBuffer =>
  (draw.streams[slot].buffer as Backed<GpuVertexBuffer>).$gpu;

/** One way of reading some vertex buffers, which GL can switch to in a single call. It is bound when made. */
export class VertexArray {
  readonly handle: WebGLVertexArrayObject;
  readonly attributes: readonly Attribute[];
  readonly buffers: readonly GpuVertexBuffer[];
  /** A bit for each attribute's slot. */
  readonly slots: number;
  /** GL keeps this binding in the vertex array. */
  indexBuffer: WebGLBuffer | null = null;

  /** `storageOf` can put another GL buffer, with the same layout, in a buffer's place. */
  constructor(state: GLState, attributes: readonly Attribute[], storageOf?: (buffer: GpuVertexBuffer) => WebGLBuffer) {
    const { gl } = state;
    this.handle = gl.createVertexArray();
    this.attributes = attributes;
    this.buffers = [...new Set(attributes.map(({ buffer }) => buffer))];
    this.slots = attributes.reduce((slots, { slot }) => slots | (1 << slot), 0);
    state.bindVertexArray(this);
    for (const { slot, buffer, offset, format } of attributes) {
      state.bindArrayBuffer(storageOf?.(buffer) ?? buffer.handle);
      gl.enableVertexAttribArray(slot);
      buffer.point(slot, offset, format);
    }
  }

  reads(draw: DrawState, slots: number): boolean {
    if (slots !== this.slots) return false;
    const { attributes } = this;
    for (let at = 0; at < attributes.length; at++) {
      const { slot, buffer, offset, format } = attributes[at];
      const stream = draw.streams[slot];
      if (bufferAt(draw, slot) !== buffer || stream.offset !== offset || stream.format !== format) return false;
    }
    return true;
  }
}

/** Binds the vertex array for the draw's streams in `slots`. Each buffer keeps a list of the arrays that read it. */
export function bindStreams(state: GLState, draw: DrawState, slots: number): void {
  if (slots === 0) {
    state.bindVertexArray(state.noVertices);
    return;
  }
  let candidates = bufferAt(draw, lowestBit(slots)).arrays;
  for (let rest = slots & (slots - 1); rest !== 0 && candidates.length > 1; rest &= rest - 1) {
    const { arrays } = bufferAt(draw, lowestBit(rest));
    if (arrays.length < candidates.length) candidates = arrays;
  }
  for (let at = 0; at < candidates.length; at++) {
    if (!candidates[at].reads(draw, slots)) continue;
    state.bindVertexArray(candidates[at]);
    return;
  }
  if (candidates.length >= MAX_ARRAYS_PER_BUFFER) dropVertexArray(state, candidates[0]);
  addVertexArray(state, draw, slots);
}

function addVertexArray(state: GLState, draw: DrawState, slots: number): void {
  const attributes = draw.streams.flatMap(({ offset, format }, slot) =>
    slots & (1 << slot) ? { slot, buffer: bufferAt(draw, slot), offset, format } : [],
  );
  const array = new VertexArray(state, attributes);
  for (const buffer of array.buffers) buffer.arrays.push(array);
}

export function dropVertexArray(state: GLState, array: VertexArray): void {
  for (const { arrays } of array.buffers) arrays.splice(arrays.lastIndexOf(array), 1);
  state.deleteVertexArray(array);
}
