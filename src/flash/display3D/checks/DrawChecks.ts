import type { LinkedProgram } from "../../../../agal/link.ts";
import type { GpuTexture } from "../../../webgl/GpuTexture.ts";
import { lowestBit } from "../../../webgl/vocabulary.ts";
import type { Core } from "../context/Core.ts";
import { type Fault, fault } from "../errors.ts";
import type { IndexBuffer3D } from "../IndexBuffer3D.ts";
import type { VertexBuffer3D } from "../VertexBuffer3D.ts";
import { MAX_INDICES } from "./creation.ts";
import { findSamplerFault } from "./samplers.ts";

const UNLIMITED = 0x3fffffff;

const GONE = "is disposed, or belongs to another Context3D.";

/** Flash's rules for a draw. While the state has not changed, only the indices are checked again. */
export class DrawChecks {
  readonly #core: Core;
  /** What the bound streams can supply. */
  #vertices: number = 0;
  #instances: number = 0;
  #needsInstances: boolean = false;

  constructor(core: Core) {
    this.#core = core;
  }

  find(indices: IndexBuffer3D, first: number, triangles: number, instances: number): Fault | null {
    const { state } = this.#core;
    const { changed } = state;
    const found = (changed ? this.#findProgramFault() : null) ?? this.#findIndexFault(indices, first, triangles);
    if (found) return found;
    if (changed) {
      const linked = state.program?.$gpu?.linked as LinkedProgram;
      const binding =
        this.#findStreamFault(linked) ??
        findSamplerFault(this.#core, linked) ??
        (state.scissor.isSet ? this.#placeScissor() : null);
      if (binding) return binding;
    }
    if (indices.$gpu.ceiling < this.#vertices && instances === 0 && !this.#needsInstances) return null;
    return this.#findShortage(indices, first, triangles, instances);
  }

  #findProgramFault(): Fault | null {
    const core = this.#core;
    const { program, target } = core.state;
    if (!program) return fault(3600, "Call setProgram before drawing.");
    if (program.$allocation.owner !== core) return fault(3600, `The program ${GONE}`);
    if (!program.$gpu) return fault(3600, "Call the program's upload before drawing with it.");
    program.$allocation.lastFrame = core.frame;
    const { colorOutputs, writesDepth } = program.$gpu.linked.fragment;
    if (colorOutputs !== target.outputCount) {
      return fault(3774, `The program writes ${colorOutputs} colour outputs, and ${target.outputCount} are selected.`);
    }
    if (writesDepth && !target.depthAndStencil) return fault(3776, "The program writes fd; enable depth and stencil.");
    return null;
  }

  #findIndexFault(indices: IndexBuffer3D, first: number, triangles: number): Fault | null {
    const { $allocation, $gpu } = indices;
    if ($allocation.owner === this.#core && $gpu.version > 0 && first >= 0 && triangles >= 0) {
      $allocation.lastFrame = this.#core.frame;
      if (first + triangles * 3 <= $gpu.values.length) return null;
    }
    return this.#explainIndexFault(indices, first, triangles);
  }

  #explainIndexFault({ $allocation, $gpu }: IndexBuffer3D, first: number, triangles: number): Fault {
    if ($allocation.owner !== this.#core) return fault(3601, `The index buffer ${GONE}`);
    if ($gpu.version === 0) return fault(3601, "Upload the index buffer before drawing with it.");
    if (first < 0 || triangles < 0 || Math.max(first, triangles) > MAX_INDICES + 1) {
      return fault(
        3602,
        "firstIndex and numTriangles must lie in the buffer; -1 triangles means all.",
        triangles,
        first,
      );
    }
    return fault(3603, "firstIndex counts indices, numTriangles triangles.", triangles, first, $gpu.values.length);
  }

  #findStreamFault({ vertex }: LinkedProgram): Fault | null {
    const core = this.#core;
    const { streams, boundStreams } = core.state;
    const supplied = boundStreams & vertex.attributes;
    if (boundStreams !== vertex.attributes) {
      const slot = lowestBit(boundStreams ^ vertex.attributes);
      const mismatch = streams[slot].buffer
        ? fault(3607, `The program does not read va${slot}: call setVertexBufferAt(${slot}, null).`, slot)
        : fault(3611, `The program reads va${slot}: call setVertexBufferAt(${slot}, buffer, …).`, slot);
      if (supplied === 0 || core.unlessForgiven(mismatch)) return mismatch;
    }
    let vertices = UNLIMITED;
    let instances = UNLIMITED;
    for (let slots = supplied; slots !== 0; slots &= slots - 1) {
      const slot = lowestBit(slots);
      const { offset, format } = streams[slot];
      const { $allocation, $gpu, $words } = streams[slot].buffer as VertexBuffer3D;
      if ($allocation.owner !== core) return fault(3608, `The vertex buffer ${GONE}`, slot);
      if ($gpu.version === 0) return fault(3608, "Upload the vertex buffer before drawing with it.", slot);
      const words = format || 1;
      if (offset < 0 || offset + words > $words) {
        return fault(3610, `va${slot} reads ${words} words from word ${offset} of a ${$words}-word vertex.`, slot);
      }
      $allocation.lastFrame = core.frame;
      if ($gpu.divisor === 0) vertices = Math.min(vertices, $gpu.vertexCount);
      else if (slot === 0) return fault(3792, "va0 must come from an ordinary vertex buffer.", slot);
      else instances = Math.min(instances, $gpu.vertexCount * $gpu.divisor);
    }
    this.#vertices = vertices;
    this.#instances = instances;
    this.#needsInstances = vertex.readsInstanceId;
    return null;
  }

  #findShortage(indices: IndexBuffer3D, first: number, triangles: number, instances: number): Fault | null {
    const { streams } = this.#core.state;
    if (instances === 0 && this.#needsInstances) {
      const free = streams.findIndex(({ buffer }) => !buffer);
      return fault(3611, "The program reads iid: call drawTrianglesInstanced.", free);
    }
    if (instances > this.#instances) {
      const short = (gpu: VertexBuffer3D["$gpu"]): boolean =>
        gpu.divisor > 0 && gpu.vertexCount * gpu.divisor < instances;
      const slot = streams.findIndex(({ buffer }) => buffer && short(buffer.$gpu));
      return fault(3785, `It has enough for ${this.#instances} instances, not ${instances}.`, slot);
    }
    if (indices.$gpu.ceiling < this.#vertices || triangles === 0) return null;
    const { highest } = indices.$gpu.range(first, triangles * 3);
    if (highest < this.#vertices) return null;
    const slot = streams.findIndex(({ buffer }) => buffer?.$gpu.divisor === 0 && buffer.$gpu.vertexCount <= highest);
    return fault(3609, `The indices reach ${highest}, and its last vertex is ${this.#vertices - 1}.`, slot);
  }

  /** Works out the scissor in the target's own pixels. */
  #placeScissor(): Fault | null {
    const { state, outputs, backBuffer } = this.#core;
    const { scissor, raster, target } = state;
    raster.scissor.width = 0;
    const scale = outputs.bound === 0 ? backBuffer.scale : 1;
    const left = Math.round(scissor.left * scale);
    const top = Math.round(scissor.top * scale);
    const right = Math.round(scissor.right * scale);
    const bottom = Math.round(scissor.bottom * scale);
    // In Flash an empty rectangle hides nothing: it turns the scissor off.
    if (!(right > left && bottom > top)) return null;
    const { width, height } = target.textures[0] as GpuTexture;
    if (left >= width || top >= height || right <= 0 || bottom <= 0) {
      return fault(3706, `It covers ${left},${top} to ${right},${bottom}, and the target is ${width}x${height}.`);
    }
    raster.scissor.x = Math.max(left, 0) | 0;
    raster.scissor.y = Math.max(top, 0) | 0;
    raster.scissor.width = (Math.min(right, width) - raster.scissor.x) | 0;
    raster.scissor.height = (Math.min(bottom, height) - raster.scissor.y) | 0;
    return null;
  }
}
