import { ConstantBank } from "../../../webgl/ConstantBank.ts";
import {
  type DrawState,
  FRAGMENT_REGISTERS,
  type Sampler,
  SLOT_COUNT,
  type Stream,
  Target,
  VERTEX_REGISTERS,
} from "../../../webgl/descriptors.ts";
import { RasterState } from "../../../webgl/RasterState.ts";
import type { VertexArray } from "../../../webgl/VertexArray.ts";
import { FACES } from "../../../webgl/vocabulary.ts";
import type { Program3D } from "../Program3D.ts";
import type { TextureBase } from "../textures/TextureBase.ts";
import type { VertexBuffer3D } from "../VertexBuffer3D.ts";

/** What a context's setters have recorded. Setting a value again changes nothing, so the next draw checks nothing. */
export class ContextState implements DrawState {
  changed: boolean = true;
  readonly target: Target = new Target();
  readonly raster: RasterState = new RasterState();
  wireframe: boolean = false;
  program: Program3D | null = null;
  readonly streams: Stream<VertexBuffer3D>[] = Array.from({ length: SLOT_COUNT }, () => ({
    buffer: null,
    offset: 0,
    format: 0,
  }));
  vertexArray: VertexArray | null = null;
  readonly samplers: Sampler<TextureBase>[] = Array.from({ length: SLOT_COUNT }, () => ({ texture: null, state: 0 }));
  readonly vertexConstants: ConstantBank = new ConstantBank(VERTEX_REGISTERS);
  readonly fragmentConstants: ConstantBank = new ConstantBank(FRAGMENT_REGISTERS);
  /** A bit for each slot that holds something. */
  boundStreams: number = 0;
  boundTextures: number = 0;
  /** As it was given. `raster.scissor` follows from it and the target. */
  readonly scissor = { isSet: false, left: 0, top: 0, right: 0, bottom: 0 };

  /** Even the current program writes its samplers' state again, over anything from `setSamplerStateAt`. */
  setProgram(program: Program3D | null): void {
    if (program !== this.program) {
      this.program = program;
      this.changed = true;
    }
    if (program === null || program.$gpu === null) return;
    const { samplers } = program.$gpu;
    for (let at = 0; at < samplers.length; at++) {
      const { slot, state } = samplers[at];
      if (state >= 0) this.setSampler(slot, state);
    }
  }

  setSampler(slot: number, state: number): void {
    const sampler = this.samplers[slot];
    if (state === sampler.state) return;
    sampler.state = state;
    this.changed = true;
  }

  setTexture(slot: number, texture: TextureBase | null): void {
    const sampler = this.samplers[slot];
    if (texture === sampler.texture) return;
    sampler.texture = texture;
    this.boundTextures = texture === null ? this.boundTextures & ~(1 << slot) : this.boundTextures | (1 << slot);
    this.changed = true;
  }

  setStream(slot: number, buffer: VertexBuffer3D | null, offset: number, format: number): void {
    const stream = this.streams[slot];
    if (buffer === stream.buffer && offset === stream.offset && format === stream.format) return;
    stream.buffer = buffer;
    stream.offset = offset;
    stream.format = format;
    this.boundStreams = buffer === null ? this.boundStreams & ~(1 << slot) : this.boundStreams | (1 << slot);
    this.changed = true;
  }

  setBlending(blend: number): void {
    if (blend === this.raster.blend) return;
    this.raster.blend = blend;
    this.changed = true;
  }

  setColorMask(mask: number): void {
    if (mask === this.raster.colorMask) return;
    this.raster.colorMask = mask;
    this.changed = true;
  }

  setCulling(face: number): void {
    if (face === this.raster.culledFace) return;
    this.raster.culledFace = face;
    this.changed = true;
  }

  setWireframe(wireframe: boolean): void {
    if (wireframe === this.wireframe) return;
    this.wireframe = wireframe;
    this.changed = true;
  }

  setDepthTest(depth: number): void {
    if (depth === this.raster.depth) return;
    this.raster.depth = depth;
    this.changed = true;
  }

  setStencilFaces(sides: number, face: number): void {
    const { raster } = this;
    const front = sides === FACES.frontAndBack || sides === FACES.front ? face : raster.front;
    const back = sides === FACES.frontAndBack || sides === FACES.back ? face : raster.back;
    if (front === raster.front && back === raster.back) return;
    raster.front = front;
    raster.back = back;
    this.changed = true;
  }

  setStencilReference(reference: number): void {
    if (reference === this.raster.reference) return;
    this.raster.reference = reference;
    this.changed = true;
  }

  setScissor(rectangle: { x: number; y: number; width: number; height: number } | null): void {
    const { scissor } = this;
    this.changed ||= scissor.isSet !== (rectangle !== null);
    scissor.isSet = rectangle !== null;
    if (!rectangle) {
      this.raster.scissor.width = 0;
      return;
    }
    const { x, y, width, height } = rectangle;
    this.changed ||= x !== scissor.left || y !== scissor.top;
    this.changed ||= x + width !== scissor.right || y + height !== scissor.bottom;
    scissor.left = x;
    scissor.top = y;
    scissor.right = x + width;
    scissor.bottom = y + height;
  }
}
