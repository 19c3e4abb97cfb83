import { ConstantBank } from "../../../webgl/ConstantBank.ts";
import {
  type DrawState,
  FRAGMENT_REGISTERS,
  RasterState,
  SLOT_COUNT,
  type StencilFace,
  type Stream,
  Target,
  VERTEX_REGISTERS,
} from "../../../webgl/descriptors.ts";
import { packSampler } from "../../../webgl/vocabulary.ts";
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
  readonly textures: (TextureBase | null)[] = new Array(SLOT_COUNT).fill(null);
  readonly samplers: Uint8Array = new Uint8Array(SLOT_COUNT);
  readonly vertexConstants: ConstantBank = new ConstantBank(VERTEX_REGISTERS);
  readonly fragmentConstants: ConstantBank = new ConstantBank(FRAGMENT_REGISTERS);
  /** A bit for each slot that holds something. */
  boundStreams: number = 0;
  boundTextures: number = 0;
  /** As it was given. `raster.scissor` follows from it and the target. */
  readonly scissor = { isSet: false, left: 0, top: 0, right: 0, bottom: 0 };

  /** Even the current program writes its samplers' state again, over anything from `setSamplerStateAt`. */
  setProgram(program: Program3D | null): void {
    if (program !== this.program) this.changed = true;
    this.program = program;
    const samplers = program?.$gpu?.linked.fragment.samplers;
    if (!samplers) return;
    for (let at = 0; at < samplers.length; at++) {
      const { index, wrap, filter, mip, ignoreSampler } = samplers[at];
      if (!ignoreSampler) this.setSampler(index, packSampler(wrap, filter, mip));
    }
  }

  setSampler(slot: number, sampler: number): void {
    if (sampler === this.samplers[slot]) return;
    this.samplers[slot] = sampler;
    this.changed = true;
  }

  setTexture(slot: number, texture: TextureBase | null): void {
    if (texture === this.textures[slot]) return;
    this.textures[slot] = texture;
    this.boundTextures = texture ? this.boundTextures | (1 << slot) : this.boundTextures & ~(1 << slot);
    this.changed = true;
  }

  setStream(slot: number, buffer: VertexBuffer3D | null, offset: number, format: number): void {
    const stream = this.streams[slot];
    if (buffer === stream.buffer && offset === stream.offset && format === stream.format) return;
    stream.buffer = buffer;
    stream.offset = offset;
    stream.format = format;
    this.boundStreams = buffer ? this.boundStreams | (1 << slot) : this.boundStreams & ~(1 << slot);
    this.changed = true;
  }

  setBlending(source: number, destination: number): void {
    const { raster } = this;
    this.changed ||= source !== raster.blendSource || destination !== raster.blendDestination;
    raster.blendSource = source;
    raster.blendDestination = destination;
  }

  setColorMask(mask: number): void {
    this.changed ||= mask !== this.raster.colorMask;
    this.raster.colorMask = mask;
  }

  setCulling(face: number): void {
    this.changed ||= face !== this.raster.culledFace;
    this.raster.culledFace = face;
  }

  setWireframe(wireframe: boolean): void {
    this.changed ||= wireframe !== this.wireframe;
    this.wireframe = wireframe;
  }

  setDepthTest(write: boolean, compare: number): void {
    const { raster } = this;
    this.changed ||= write !== raster.depthWrite || compare !== raster.depthCompare;
    raster.depthWrite = write;
    raster.depthCompare = compare;
  }

  setStencilFace(face: StencilFace, compare: number, bothPass: number, depthFail: number, stencilFail: number): void {
    this.changed ||= compare !== face.compare || bothPass !== face.onBothPass;
    this.changed ||= depthFail !== face.onDepthFail || stencilFail !== face.onStencilFail;
    face.compare = compare;
    face.onBothPass = bothPass;
    face.onDepthFail = depthFail;
    face.onStencilFail = stencilFail;
  }

  setStencilReference(reference: number, readMask: number, writeMask: number): void {
    const { raster } = this;
    this.changed ||= reference !== raster.stencilReference;
    this.changed ||= readMask !== raster.stencilReadMask || writeMask !== raster.stencilWriteMask;
    raster.stencilReference = reference;
    raster.stencilReadMask = readMask;
    raster.stencilWriteMask = writeMask;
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
