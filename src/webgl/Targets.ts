import type { Copier } from "./Copier.ts";
import { OUTPUT_COUNT, Target } from "./descriptors.ts";
import { DEPTH_SLOT, Framebuffer } from "./Framebuffer.ts";
import type { GLState } from "./GLState.ts";
import { type GpuTexture, type Multisample, STORAGE } from "./GpuTexture.ts";

/** Points GL at a target, and gives its textures the depth and multisample buffers that it asks for. */
export class Targets {
  readonly #state: GLState;
  readonly #copier: Copier;
  readonly #framebuffer: Framebuffer;
  readonly #selected: Target = new Target();
  /** For each colour format that can be drawn into, its sample counts, highest first. */
  readonly #sampleCounts: Map<GLenum, number[]> = new Map();
  #drawBufferCount: number = 1;

  constructor(state: GLState, copier: Copier, halfFloats: boolean) {
    const { gl } = state;
    this.#state = state;
    this.#copier = copier;
    this.#framebuffer = new Framebuffer(state, gl.DRAW_FRAMEBUFFER);
    const countsOf = (format: GLenum): number[] => [
      ...(gl.getInternalformatParameter(gl.RENDERBUFFER, format, gl.SAMPLES) ?? []),
    ];
    const depthCounts = countsOf(gl.DEPTH24_STENCIL8);
    for (const format of [STORAGE.rgba8, STORAGE.rgb8, ...(halfFloats ? [STORAGE.rgba16f] : [])]) {
      const usable = countsOf(format).filter((count) => count > 1 && depthCounts.includes(count));
      this.#sampleCounts.set(format, usable);
    }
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

  /** An attachment keeps a deleted texture's memory alive. */
  detachAll(): void {
    this.#state.interrupt();
    this.#state.bindFramebuffer(this.#framebuffer.handle);
    this.#framebuffer.detachAll();
    this.#selected.textures.fill(null);
  }

  dispose(): void {
    this.#state.gl.deleteFramebuffer(this.#framebuffer.handle);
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

  /** Flash Player takes `antiAlias` as an exponent, and uses as many samples as the GPU has up to that. */
  #samplesFor(storage: GLenum, antiAlias: number): number {
    const counts = this.#sampleCounts.get(storage);
    if (antiAlias <= 1 || !counts?.length) return 0;
    let at = 0;
    while (at < counts.length - 1 && counts[at] > 2 ** antiAlias) at++;
    return counts[at];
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
    const framebuffer = this.#framebuffer;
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
    if (outputCount !== this.#drawBufferCount) {
      this.#drawBufferCount = outputCount;
      gl.drawBuffers(DRAW_BUFFERS[outputCount - 1]);
    }
  }

  #renderbuffer({ width, height }: GpuTexture, format: GLenum, samples: number): WebGLRenderbuffer {
    const { gl } = this.#state;
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height);
    return buffer;
  }
}

/** COLOR_ATTACHMENT0 onwards, for one to four outputs. */
const DRAW_BUFFERS: GLenum[][] = [
  [0x8ce0],
  [0x8ce0, 0x8ce1],
  [0x8ce0, 0x8ce1, 0x8ce2],
  [0x8ce0, 0x8ce1, 0x8ce2, 0x8ce3],
];
