import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import { copyFloats } from "../../webgl/copy-floats.ts";
import { GpuVertexBuffer } from "../../webgl/GpuVertexBuffer.ts";
import { type Bytes, bytesOf, checkDestination, checkSource, requireNumbers } from "./checks/arguments.ts";
import type { Core } from "./context/Core.ts";
import { type Allocation, refuseConstruction } from "./context/Ledger.ts";
import { scratchWords } from "./context/scratch.ts";

/** @internal */
export interface VertexBufferPlan {
  readonly core: Core;
  readonly vertices: number;
  readonly words: number;
  readonly divisor: number;
  readonly dynamic: boolean;
}

function toFloats(data: ArrayLike<number>, length: number): Float32Array {
  if (data instanceof Float32Array) return data;
  const floats = scratchWords(length);
  copyFloats(data, floats, 0, length);
  return floats;
}

/** Vertices on the GPU, each of the same number of 32-bit words. Made by `Context3D.createVertexBuffer`. */
export class VertexBuffer3D {
  /** @internal */
  readonly $gpu: GpuVertexBuffer;
  /** @internal */
  readonly $allocation: Allocation;
  /** @internal */
  readonly $words: number;
  readonly #core: Core;

  /** @internal */
  constructor(plan: VertexBufferPlan) {
    if (!plan?.core) refuseConstruction("VertexBuffer3D", "Context3D.createVertexBuffer");
    const { core, vertices, words, divisor, dynamic } = plan;
    const { device, ledger } = core;
    ledger.admit("VertexBuffer3D", 1, vertices * words * 4);
    const gpu = new GpuVertexBuffer(device.state, vertices, words, divisor, dynamic);
    this.#core = core;
    this.$gpu = gpu;
    this.$words = words;
    this.$allocation = ledger.record(
      this,
      "VertexBuffer3D",
      vertices * words * 4,
      () => device.deleteVertexBuffer(gpu),
      gpu,
    );
  }

  /** Copies `numVertices` vertices from the start of `data`. `startVertex` says where in this buffer they go. */
  uploadFromVector(data: ArrayLike<number>, startVertex: int, numVertices: int): void {
    requireNumbers(data);
    const count = numVertices | 0;
    if (!this.#accepts(startVertex | 0, count)) return;
    checkSource(data.length, 0, count * this.$words, "numbers");
    if (count > 0) this.$gpu.upload(toFloats(data, count * this.$words), 0, startVertex | 0, count);
  }

  /** Copies raw little-endian words, whatever the ByteArray's `endian` and `position` say. */
  uploadFromByteArray(data: Bytes, byteArrayOffset: int, startVertex: int, numVertices: int): void {
    const bytes = bytesOf(data, "data");
    const count = numVertices | 0;
    if (!this.#accepts(startVertex | 0, count)) return;
    checkSource(bytes.length, byteArrayOffset | 0, count * this.$words * 4, "bytes");
    if (count > 0) this.$gpu.upload(bytes, byteArrayOffset | 0, startVertex | 0, count);
  }

  /** Frees the GPU's copy. Later uploads are ignored. */
  dispose(): void {
    this.#core.ledger.release(this.$allocation);
  }

  #accepts(start: number, count: number): boolean {
    this.#core.requireAlive();
    if (!this.$allocation.owner) return false;
    checkDestination(this.$gpu.vertexCount, start, count, "vertices");
    return true;
  }
}

nameClass(VertexBuffer3D, "flash.display3D::VertexBuffer3D");
