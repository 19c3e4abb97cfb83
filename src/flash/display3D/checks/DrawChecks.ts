import type { GpuProgram } from "../../../webgl/GpuProgram.ts";
import type { GpuTexture } from "../../../webgl/GpuTexture.ts";
import { findVertexArray, type VertexArray } from "../../../webgl/VertexArray.ts";
import { lowestBit } from "../../../webgl/vocabulary.ts";
import type { Core } from "../context/Core.ts";
import { type Fault, fault } from "../errors.ts";
import type { IndexBuffer3D } from "../IndexBuffer3D.ts";
import type { Program3D } from "../Program3D.ts";
import type { VertexBuffer3D } from "../VertexBuffer3D.ts";
import { MAX_INDICES } from "./creation.ts";
import { findSamplerFault } from "./samplers.ts";

const GONE = "is disposed, or belongs to another Context3D.";

/** Flash's rules for a draw. While the state has not changed, only the indices are checked again. */
export class DrawChecks {
  readonly #core: Core;
  /** A plain draw whose indices are all below this lacks nothing. */
  #safeVertices: number = 0;

  constructor(core: Core) {
    this.#core = core;
  }

  /** A state that passes has its scissor in pixels, and the vertex array for its streams if there is one already. */
  find(indices: IndexBuffer3D, first: number, triangles: number): Fault | null {
    const { changed, program } = this.#core.state;
    return (
      (changed ? this.#findProgramFault() : null) ??
      this.#findIndexFault(indices, first, triangles) ??
      (changed ? this.#findBindingFault((program as Program3D).$gpu as GpuProgram) : null)
    );
  }

  /** For a draw that has passed `find`, and has its vertex array. */
  findShortage(indices: IndexBuffer3D, first: number, triangles: number, instances: number): Fault | null {
    const { changed, program, vertexArray } = this.#core.state;
    if (changed) {
      const { readsInstanceId } = ((program as Program3D).$gpu as GpuProgram).linked.vertex;
      this.#safeVertices = readsInstanceId ? 0 : (vertexArray as VertexArray).vertices;
    }
    if (indices.$gpu.ceiling < this.#safeVertices && instances === 0) return null;
    return this.#explainShortage(indices, first, triangles, instances);
  }

  #findBindingFault(program: GpuProgram): Fault | null {
    const core = this.#core;
    const { state } = core;
    const { attributes } = program.linked.vertex;
    // Only streams that have passed get a vertex array, and nothing but a buffer's disposal can spoil them.
    state.vertexArray = findVertexArray(core.device.state, state.streams, state.boundStreams & attributes);
    const hasPassed = state.vertexArray !== null && state.boundStreams === attributes;
    return (
      (hasPassed ? null : this.#findStreamFault(attributes)) ??
      findSamplerFault(core, program) ??
      (state.scissor.isSet ? this.#placeScissor() : null)
    );
  }

  #findProgramFault(): Fault | null {
    const core = this.#core;
    const { program, target } = core.state;
    if (!program) return fault(3600, "Call setProgram before drawing.");
    if (program.$allocation.owner !== core) return fault(3600, `The program ${GONE}`);
    if (!program.$gpu) return fault(3600, "Call the program's upload before drawing with it.");
    program.$allocation.use.lastFrame = core.frame;
    const { colorOutputs, writesDepth } = program.$gpu.linked.fragment;
    if (colorOutputs !== target.outputCount) {
      return fault(3774, `The program writes ${colorOutputs} colour outputs, and ${target.outputCount} are selected.`);
    }
    if (writesDepth && !target.depthAndStencil) return fault(3776, "The program writes fd; enable depth and stencil.");
    return null;
  }

  #findIndexFault(indices: IndexBuffer3D, first: number, triangles: number): Fault | null {
    const { $gpu } = indices;
    if ($gpu.isReadyFor(this.#core.device.state) && first >= 0 && triangles >= 0) {
      $gpu.lastFrame = this.#core.frame;
      if (first + triangles * 3 <= $gpu.length) return null;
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
    return fault(3603, "firstIndex counts indices, numTriangles triangles.", triangles, first, $gpu.length);
  }

  #findStreamFault(attributes: number): Fault | null {
    const core = this.#core;
    const { streams, boundStreams } = core.state;
    const supplied = boundStreams & attributes;
    if (boundStreams !== attributes) {
      const slot = lowestBit(boundStreams ^ attributes);
      const mismatch = streams[slot].buffer
        ? fault(3607, `The program does not read va${slot}: call setVertexBufferAt(${slot}, null).`, slot)
        : fault(3611, `The program reads va${slot}: call setVertexBufferAt(${slot}, buffer, …).`, slot);
      if (supplied === 0 || core.unlessForgiven(mismatch)) return mismatch;
    }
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
      if (slot === 0 && $gpu.divisor > 0) return fault(3792, "va0 must come from an ordinary vertex buffer.", slot);
    }
    return null;
  }

  #explainShortage(indices: IndexBuffer3D, first: number, triangles: number, instances: number): Fault | null {
    const { streams, program, vertexArray } = this.#core.state;
    const supply = vertexArray as VertexArray;
    if (instances === 0 && program?.$gpu?.linked.vertex.readsInstanceId) {
      const free = streams.findIndex(({ buffer }) => !buffer);
      return fault(3611, "The program reads iid: call drawTrianglesInstanced.", free);
    }
    if (instances > supply.instances) {
      const short = (gpu: VertexBuffer3D["$gpu"]): boolean =>
        gpu.divisor > 0 && gpu.vertexCount * gpu.divisor < instances;
      const slot = streams.findIndex(({ buffer }) => buffer && short(buffer.$gpu));
      return fault(3785, `It has enough for ${supply.instances} instances, not ${instances}.`, slot);
    }
    if (indices.$gpu.ceiling < supply.vertices || triangles === 0) return null;
    const { highest } = indices.$gpu.range(first, triangles * 3);
    if (highest < supply.vertices) return null;
    const slot = streams.findIndex(({ buffer }) => buffer?.$gpu.divisor === 0 && buffer.$gpu.vertexCount <= highest);
    return fault(3609, `The indices reach ${highest}, and its last vertex is ${supply.vertices - 1}.`, slot);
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
