import type { Backed, Stream } from "./descriptors.ts";
import type { GLState } from "./GLState.ts";
import type { GpuVertexBuffer } from "./GpuVertexBuffer.ts";
import { lowestBit } from "./vocabulary.ts";

/** How many vertex arrays a buffer may be the key to. Real meshes are read in only a few ways. */
const MAX_ARRAYS_PER_BUFFER = 32;

const UNLIMITED = 0x3fffffff;

export interface Attribute {
  readonly slot: number;
  /** The context's own record for that slot, which goes on changing. */
  readonly stream: Stream;
  readonly buffer: GpuVertexBuffer;
  readonly offset: number;
  readonly format: number;
}

const bufferOf = (stream: Stream): GpuVertexBuffer => (stream.buffer as Backed<GpuVertexBuffer>).$gpu;

/** One way of reading some vertex buffers, which GL can switch to in a single call. It is bound when made. */
export class VertexArray {
  readonly owner: GLState;
  readonly handle: WebGLVertexArrayObject;
  readonly attributes: readonly Attribute[];
  readonly buffers: readonly GpuVertexBuffer[];
  /** A bit for each attribute's slot. */
  slots: number = 0;
  /** How many of each its buffers can supply. */
  vertices: number = UNLIMITED;
  instances: number = UNLIMITED;
  /** GL keeps this binding in the vertex array. */
  indexBuffer: WebGLBuffer | null = null;
  #lastFrame: number = -1;

  /** `storageOf` can put another GL buffer, with the same layout, in a buffer's place. */
  constructor(state: GLState, attributes: readonly Attribute[], storageOf?: (buffer: GpuVertexBuffer) => WebGLBuffer) {
    const { gl } = state;
    this.owner = state;
    this.handle = gl.createVertexArray();
    this.attributes = attributes;
    this.buffers = [...new Set(attributes.map(({ buffer }) => buffer))];
    state.bindVertexArray(this);
    for (const { slot, buffer, offset, format } of attributes) {
      this.slots |= 1 << slot;
      if (buffer.divisor === 0) this.vertices = Math.min(this.vertices, buffer.vertexCount);
      else this.instances = Math.min(this.instances, buffer.vertexCount * buffer.divisor);
      state.bindArrayBuffer(storageOf?.(buffer) ?? buffer.handle);
      gl.enableVertexAttribArray(slot);
      buffer.point(slot, offset, format);
    }
  }

  markUsed(frame: number): void {
    if (frame === this.#lastFrame) return;
    this.#lastFrame = frame;
    for (let at = 0; at < this.attributes.length; at++) this.attributes[at].buffer.lastFrame = frame;
  }

  /** Whether it reads what the streams in `slots` are now set to. */
  matches(slots: number): boolean {
    if (slots !== this.slots) return false;
    const { attributes } = this;
    for (let at = 0; at < attributes.length; at++) {
      const { stream, buffer, offset, format } = attributes[at];
      if (stream.buffer?.$gpu !== buffer || stream.offset !== offset || stream.format !== format) return false;
    }
    return true;
  }
}

/** Each buffer keeps a list of the arrays that read it. This is the shortest among the streams in `slots`. */
function candidatesFor(streams: readonly Stream[], slots: number): VertexArray[] {
  let candidates = bufferOf(streams[lowestBit(slots)]).arrays;
  for (let rest = slots & (slots - 1); rest !== 0 && candidates.length > 1; rest &= rest - 1) {
    const { arrays } = bufferOf(streams[lowestBit(rest)]);
    if (arrays.length < candidates.length) candidates = arrays;
  }
  return candidates;
}

/** The vertex array for the streams in `slots`, if `state` has one. It goes when any of its buffers does. */
export function findVertexArray(state: GLState, streams: readonly Stream[], slots: number): VertexArray | null {
  if (slots === 0) return state.noVertices;
  const candidates = candidatesFor(streams, slots);
  for (let at = 0; at < candidates.length; at++) {
    const array = candidates[at];
    if (array.owner === state && array.matches(slots)) return array;
  }
  return null;
}

export function addVertexArray(state: GLState, streams: readonly Stream[], slots: number): VertexArray {
  const candidates = candidatesFor(streams, slots);
  if (candidates.length >= MAX_ARRAYS_PER_BUFFER) dropVertexArray(state, candidates[0]);
  const attributes = streams.flatMap((stream, slot) =>
    slots & (1 << slot) ? { slot, stream, buffer: bufferOf(stream), offset: stream.offset, format: stream.format } : [],
  );
  const array = new VertexArray(state, attributes);
  for (const buffer of array.buffers) buffer.arrays.push(array);
  return array;
}

export function dropVertexArray(state: GLState, array: VertexArray): void {
  for (const { arrays } of array.buffers) arrays.splice(arrays.lastIndexOf(array), 1);
  state.deleteVertexArray(array);
}
