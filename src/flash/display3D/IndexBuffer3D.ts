import { nameClass } from "../../as3/declarations.ts";
import type { int, uint } from "../../as3/types.ts";
import { GpuIndexBuffer } from "../../webgl/GpuIndexBuffer.ts";
import { type Bytes, bytesOf, checkDestination, checkSource, requireNumbers } from "./checks/arguments.ts";
import type { Core } from "./context/Core.ts";
import { type Allocation, refuseConstruction } from "./context/Ledger.ts";

/** @internal */
export interface IndexBufferPlan {
  readonly core: Core;
  readonly indices: number;
  readonly dynamic: boolean;
}

/** A list of 16-bit vertex numbers, three to a triangle. Made by `Context3D.createIndexBuffer`. */
export class IndexBuffer3D {
  /** @internal */
  readonly $gpu: GpuIndexBuffer;
  /** @internal */
  readonly $allocation: Allocation;
  readonly #core: Core;

  /** @internal */
  constructor(plan: IndexBufferPlan) {
    if (!plan?.core) refuseConstruction("IndexBuffer3D", "Context3D.createIndexBuffer");
    const { core, indices, dynamic } = plan;
    const { device, ledger } = core;
    ledger.admit("IndexBuffer3D", 1, indices * 2);
    const gpu = new GpuIndexBuffer(device.state, indices, dynamic);
    this.#core = core;
    this.$gpu = gpu;
    this.$allocation = ledger.record(this, "IndexBuffer3D", indices * 2, () => device.deleteIndexBuffer(gpu), gpu);
  }

  /** Copies `count` indices from the start of `data`. `startOffset` says where in this buffer they go. */
  uploadFromVector(data: ArrayLike<uint>, startOffset: int, count: int): void {
    requireNumbers(data);
    if (!this.#accepts(startOffset | 0, count | 0)) return;
    checkSource(data.length, 0, count | 0, "numbers");
    this.$gpu.uploadNumbers(data, startOffset | 0, count | 0);
  }

  /** Copies raw little-endian 16-bit indices, whatever the ByteArray's `endian` and `position` say. */
  uploadFromByteArray(data: Bytes, byteArrayOffset: int, startOffset: int, count: int): void {
    const bytes = bytesOf(data, "data");
    if (!this.#accepts(startOffset | 0, count | 0)) return;
    checkSource(bytes.length, byteArrayOffset | 0, (count | 0) * 2, "bytes");
    this.$gpu.uploadBytes(bytes, byteArrayOffset | 0, startOffset | 0, count | 0);
  }

  /** Frees the GPU's copy. Later uploads are ignored. */
  dispose(): void {
    this.#core.ledger.release(this.$allocation);
  }

  #accepts(start: number, count: number): boolean {
    this.#core.requireAlive();
    if (!this.$allocation.owner) return false;
    checkDestination(this.$gpu.length, start, count, "indices");
    return true;
  }
}

nameClass(IndexBuffer3D, "flash.display3D::IndexBuffer3D");
