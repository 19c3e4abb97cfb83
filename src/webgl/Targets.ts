import type { Copier } from "./Copier.ts";
import { OUTPUT_COUNT, Target } from "./descriptors.ts";
import { DEPTH_SLOT, Framebuffer } from "./Framebuffer.ts";
import type { GLState } from "./GLState.ts";
import type { GpuTexture, Multisample } from "./GpuTexture.ts";

/** Every GPU has this many. Demos ask for 16 as a matter of course, which at 1080p would take 265 MB. */
const MOST_SAMPLES = 4;

/** Points GL at a target, and gives its textures the depth and multisample buffers that it asks for. */
export class Targets {
  readonly #state: GLState;
  readonly #copier: Copier;
  /** For several outputs at once. A texture that is the only output has a framebuffer of its own. */
  #shared: Framebuffer | null = null;
  readonly #selected: Target = new Target();
  /** For each colour format, the samples that an antialiased pixel has. */
  readonly #sampleCounts: Map<GLenum, number> = new Map();
  #sharedOutputCount: number = 1;

  constructor(state: GLState, copier: Copier) {
    this.#state = state;
    this.#copier = copier;
  }

  /** `overwritten` says that every pixel's colour is about to be replaced. */
  select(target: Target, overwritten: boolean): void {
    if (!this.#state.disturbed && this.#isSelected(target)) return;
    this.#state.settle();
    const first = target.textures[0] as GpuTexture;
    const samples = this.#samplesFor(first.storage, target.antiAlias);
    const selected = this.#selected;
    selected.outputCount = target.outputCount;
    selected.depthAndStencil = target.depthAndStencil;
    selected.antiAlias = target.antiAlias;
    for (let slot = 0; slot < OUTPUT_COUNT; slot++) {
      const texture = slot < target.outputCount ? target.textures[slot] : null;
      selected.textures[slot] = texture;
      selected.sides[slot] = target.sides[slot];
      if (texture) this.#prepare(texture, target.sides[slot], samples, overwritten);
    }
    this.#attach(first, samples);
  }

  /** Says that a texture's depth and stencil are finished with, so that a phone's GPU need not write them to memory. */
  discardDepth({ framebuffer, depth, multisample }: GpuTexture): void {
    if (!framebuffer || !(depth ?? multisample?.depth)) return;
    this.#state.interrupt();
    this.#state.bindFramebuffer(framebuffer.handle);
    framebuffer.discard(DEPTH_SLOT);
  }

  /** An attachment keeps a deleted texture's memory alive. */
  detachAll(): void {
    this.#state.interrupt();
    this.#selected.textures.fill(null);
    if (!this.#shared) return;
    this.#state.bindFramebuffer(this.#shared.handle);
    this.#shared.detachAll();
  }

  dispose(): void {
    this.#shared?.delete();
  }

  #isSelected(target: Target): boolean {
    const selected = this.#selected;
    if (target.outputCount !== selected.outputCount) return false;
    for (let slot = 0; slot < target.outputCount; slot++) {
      if (target.textures[slot] !== selected.textures[slot] || target.sides[slot] !== selected.sides[slot])
        return false;
    }
    return target.depthAndStencil === selected.depthAndStencil && target.antiAlias === selected.antiAlias;
  }

  #samplesFor(storage: GLenum, antiAlias: number): number {
    if (antiAlias <= 1) return 0;
    return this.#sampleCounts.get(storage) ?? this.#askSampleCount(storage);
  }

  #askSampleCount(storage: GLenum): number {
    const { gl } = this.#state;
    const [colorCounts, depthCounts] = [storage, gl.DEPTH24_STENCIL8].map((format): number[] => [
      ...(gl.getInternalformatParameter(gl.RENDERBUFFER, format, gl.SAMPLES) ?? []),
    ]);
    const usable = colorCounts.filter((count) => count > 1 && count <= MOST_SAMPLES && depthCounts.includes(count));
    const count = Math.max(0, ...usable);
    this.#sampleCounts.set(storage, count);
    return count;
  }

  /** Puts the side's picture where the coming draws will go. */
  #prepare(texture: GpuTexture, side: number, samples: number, overwritten: boolean): void {
    if (texture.levels > 1) texture.staleMips |= 1 << side;
    let { multisample } = texture;
    if (multisample && (multisample.samples !== samples || multisample.side !== side)) {
      this.#copier.resolve(texture);
      multisample.side = -1;
    }
    if (samples === 0) return;
    if (multisample?.samples !== samples) {
      texture.deleteMultisample();
      const color = this.#renderbuffer(texture, texture.storage, samples);
      multisample = { samples, color, depth: null, side: -1, ahead: false };
      texture.multisample = multisample;
    }
    // A texture that has no storage yet is as blank as its new multisample buffer.
    if (multisample.side !== side && !overwritten && texture.isAllocated)
      this.#copier.unresolve(texture, side, multisample);
    multisample.side = side;
    multisample.ahead = true;
  }

  #attach(first: GpuTexture, samples: number): void {
    const { gl } = this.#state;
    const { textures, sides, outputCount, depthAndStencil } = this.#selected;
    const framebuffer = this.#framebufferFor(first, outputCount);
    this.#state.bindFramebuffer(framebuffer.handle);
    this.#state.setViewport(first.width, first.height);
    for (let slot = 0; slot < OUTPUT_COUNT; slot++) {
      const texture = textures[slot];
      if (texture && samples === 0) framebuffer.attachTexture(slot, texture, sides[slot], 0);
      else framebuffer.attachRenderbuffer(slot, texture?.multisample?.color ?? null);
    }
    const depthOwner = samples === 0 ? first : (first.multisample as Multisample);
    if (depthAndStencil) depthOwner.depth ??= this.#renderbuffer(first, gl.DEPTH24_STENCIL8, samples);
    framebuffer.attachRenderbuffer(DEPTH_SLOT, depthAndStencil ? depthOwner.depth : null);
    if (outputCount > 1 && outputCount !== this.#sharedOutputCount) {
      this.#sharedOutputCount = outputCount;
      gl.drawBuffers(DRAW_BUFFERS[outputCount - 2]);
    }
  }

  /** Changing an attachment makes the driver check the framebuffer again, which costs more than binding another. */
  #framebufferFor(first: GpuTexture, outputCount: number): Framebuffer {
    const state = this.#state;
    if (outputCount > 1) {
      this.#shared ??= new Framebuffer(state, state.gl.DRAW_FRAMEBUFFER);
      return this.#shared;
    }
    first.framebuffer ??= new Framebuffer(state, state.gl.DRAW_FRAMEBUFFER);
    return first.framebuffer;
  }

  #renderbuffer({ width, height }: GpuTexture, format: GLenum, samples: number): WebGLRenderbuffer {
    const { gl } = this.#state;
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height);
    return buffer;
  }
}

/** COLOR_ATTACHMENT0 onwards, for two to four outputs. */
const DRAW_BUFFERS: GLenum[][] = [
  [0x8ce0, 0x8ce1],
  [0x8ce0, 0x8ce1, 0x8ce2],
  [0x8ce0, 0x8ce1, 0x8ce2, 0x8ce3],
];
