import type { Device } from "../../../webgl/Device.ts";
import type { ClearValues } from "../../../webgl/descriptors.ts";
import type { GpuProgram } from "../../../webgl/GpuProgram.ts";
import type { GpuTexture } from "../../../webgl/GpuTexture.ts";
import { addVertexArray, type VertexArray } from "../../../webgl/VertexArray.ts";
import { CLEAR_ALL, CLEAR_COLOR } from "../../../webgl/vocabulary.ts";
import { DrawChecks } from "../checks/DrawChecks.ts";
import { errorOf, type Fault, fault, stage3DError } from "../errors.ts";
import type { IndexBuffer3D } from "../IndexBuffer3D.ts";
import type { Program3D } from "../Program3D.ts";
import { BackBuffer } from "./BackBuffer.ts";
import { ContextState } from "./ContextState.ts";
import type { ContextHost } from "./host.ts";
import { Ledger } from "./Ledger.ts";
import { Outputs } from "./Outputs.ts";
import type { ProfileLimits } from "./profiles.ts";

const MAX_DRAWS_PER_FRAME = 32768;
const DEFAULT_CLEAR: ClearValues = { red: 0, green: 0, blue: 0, alpha: 1, depth: 1, stencil: 0 };

/** Watches a frame being drawn. Each method may read pixels back. */
export interface FrameObserver {
  /** With `missing`, the program left the clear out, and it was made in its place. */
  cleared(values: Readonly<ClearValues>, mask: number, missing?: Fault): void;
  /** `lenient` lets the coming draw through. */
  forgave(found: Fault): void;
  /** The draw has passed its checks. */
  willDraw(indices: IndexBuffer3D, first: number, triangles: number, instances: number): void;
  /** Of a clear or a present. */
  refused(found: Fault): void;
  /** `skipped` is the fault that kept the draw from happening. */
  drew(indices: IndexBuffer3D, first: number, triangles: number, instances: number, skipped: Fault | null): void;
  presented(): void;
}

/** The inside of a Context3D, shared with its resources: the state, and the rules of a frame. */
export class Core {
  readonly device: Device;
  readonly profile: ProfileLimits;
  readonly host: ContextHost;
  readonly state: ContextState = new ContextState();
  readonly ledger: Ledger = new Ledger(this);
  readonly backBuffer: BackBuffer = new BackBuffer(this);
  readonly outputs: Outputs = new Outputs(this);
  /** Why it can no longer be used, if so. */
  ended: "disposed" | "lost" | null = null;
  checksErrors: boolean = false;
  observer: FrameObserver | null = null;
  readonly #checks: DrawChecks = new DrawChecks(this);
  readonly #warned: Set<string> = new Set();
  #draws: number = 0;
  /** Whether `state.target` is up to date, and may be drawn into. */
  #targetReady: boolean = false;

  constructor(device: Device, profile: ProfileLimits, host: ContextHost) {
    this.device = device;
    this.profile = profile;
    this.host = host;
    this.ledger.ignoresLimits = host.options.ignoreResourceLimits ?? false;
  }

  /** How many frames have been presented. */
  get frame(): number {
    return this.device.state.frame;
  }

  requireAlive(): void {
    if (this.ended === null) return;
    const cause = this.ended === "lost" ? "The browser took the GPU away" : "This Context3D was disposed";
    throw stage3DError(3694, `${cause}. Use the new context, and create every resource again.`);
  }

  /** Notes that the target, or whether it needs a clear, may have changed. */
  retarget(): void {
    this.#targetReady = false;
    this.state.changed = true;
  }

  clear(values: ClearValues, mask: number): void {
    if (!this.#isRunning()) return;
    if (this.outputs.bound === 0) this.backBuffer.followZoom();
    const found = this.#describeTarget();
    if (found) this.#refuse(found, "clear");
    else this.#clearTarget(values, mask & CLEAR_ALL);
  }

  /** `instances` is 0 for a plain draw. */
  draw(indices: IndexBuffer3D, first: number, triangles: number, instances: number): void {
    if (!this.#isRunning()) return;
    this.#checkDrawCount();
    const { state } = this;
    const { $gpu } = indices;
    const count = triangles === -1 ? Math.max(0, (($gpu.length - first) / 3) | 0) : triangles;
    let found = (this.#targetReady ? null : this.#readyTarget()) ?? this.#checks.find(indices, first, count);
    if (found === null && state.changed) this.#readyStreams();
    found ??= this.#checks.findShortage(indices, first, count, instances);
    if (found?.id === 3609) found = this.#padStreams(found, $gpu.range(first, count * 3).highest + 1);
    if (found === null && count > 0) {
      this.observer?.willDraw(indices, first, count, instances);
      this.device.draw(state, $gpu, first, count * 3, instances);
      state.changed = false;
      this.#draws++;
    }
    this.observer?.drew(indices, first, count, instances, found);
    if (found !== null) this.#refuse(found, "draw");
  }

  present(): void {
    if (!this.#isRunning()) return;
    const { backBuffer } = this;
    this.outputs.selectBackBuffer();
    if (!backBuffer.texture) {
      this.#refuse(fault(3692, "Call configureBackBuffer first."), "present");
      return;
    }
    if (backBuffer.uncleared & CLEAR_COLOR) {
      const found = fault(3692, "Call clear before present, with the back buffer as the target.");
      if (this.checksErrors) this.#refuse(found, "present");
      this.#describeTarget();
      this.#clearUnasked(found, CLEAR_COLOR);
    }
    this.device.present(backBuffer.texture);
    this.observer?.presented();
    this.device.endFrame();
    this.#draws = 0;
    backBuffer.beginFrame();
  }

  /** The back buffer, for reading. Flash reads it whatever the target is, but applies the target's clear rule. */
  readableBackBuffer(): GpuTexture | null {
    this.requireAlive();
    const found = this.backBuffer.texture && this.#findMissingClear();
    if (found) throw errorOf(found);
    return this.backBuffer.texture;
  }

  end(reason: "disposed" | "lost"): void {
    if (this.ended) return;
    this.ended = reason;
    this.ledger.dispose();
    this.backBuffer.dispose();
    this.device.dispose();
    this.retarget();
  }

  /** Under `lenient`, turns a fault into a warning, so that the draw goes ahead. */
  unlessForgiven(found: Fault): Fault | null {
    if (!this.host.options.lenient) return found;
    this.observer?.forgave(found);
    this.#warnOnce(found, "Drew what Flash would refuse", "Turn lenient off (--strict) to have it refused.");
    return null;
  }

  /** After a real loss, a frame loop that has not heard of it yet must be able to carry on. */
  #isRunning(): boolean {
    if (this.ended === "lost" && !this.checksErrors) return false;
    this.requireAlive();
    return true;
  }

  #checkDrawCount(): void {
    if (this.#draws < MAX_DRAWS_PER_FRAME || this.ledger.ignoresLimits) return;
    throw stage3DError(3690, `Flash allows ${MAX_DRAWS_PER_FRAME}. Call present, or set ignoreResourceLimits.`);
  }

  #describeTarget(): Fault | null {
    const { target } = this.state;
    if (this.outputs.bound !== 0) return this.outputs.describe(target);
    const { texture, depthAndStencil, antiAlias } = this.backBuffer;
    if (!texture) return fault(3698, "Call configureBackBuffer first.");
    target.outputCount = 1;
    target.textures[0] = texture;
    target.sides[0] = 0;
    target.depthAndStencil = depthAndStencil;
    target.antiAlias = antiAlias;
    return null;
  }

  #findMissingClear(): Fault | null {
    if (this.outputs.bound !== 0) {
      return this.outputs.areDrawable() ? null : fault(3777, "Call clear once after setRenderToTexture.");
    }
    if (this.backBuffer.uncleared === 0) return null;
    const missing = ["colour", "depth", "stencil"].filter((_, bit) => this.backBuffer.uncleared & (1 << bit));
    return fault(3692, `Call clear after each present or configureBackBuffer. Not cleared: ${missing.join(", ")}.`);
  }

  #readyTarget(): Fault | null {
    const unusable = this.#describeTarget();
    if (unusable) return unusable;
    const uncleared = this.#findMissingClear();
    if (uncleared && this.checksErrors) return uncleared;
    if (uncleared) this.#clearUnasked(uncleared, this.outputs.bound ? CLEAR_ALL : this.backBuffer.uncleared);
    this.outputs.markDrawn();
    this.#targetReady = true;
    return null;
  }

  #readyStreams(): void {
    const { state } = this;
    if (state.vertexArray === null) {
      const { attributes } = ((state.program as Program3D).$gpu as GpuProgram).linked.vertex;
      state.vertexArray = addVertexArray(this.device.state, state.streams, state.boundStreams & attributes);
    }
    state.vertexArray.markUsed(this.frame);
  }

  /** Some games leave a smaller mesh's buffer bound to an attribute that does not matter. */
  #padStreams(found: Fault, vertices: number): Fault | null {
    const { buffers } = this.state.vertexArray as VertexArray;
    if (buffers.every(({ vertexCount, divisor }) => divisor > 0 || vertexCount < vertices)) return found;
    if (this.unlessForgiven(found)) return found;
    for (const buffer of buffers) buffer.padTo(vertices);
    return null;
  }

  #clearTarget(values: ClearValues, mask: number, missing?: Fault): void {
    this.device.clear(this.state.target, values, mask);
    if (this.outputs.bound === 0) this.backBuffer.uncleared &= ~mask;
    else this.outputs.markDrawn();
    this.observer?.cleared(values, mask, missing);
  }

  /** Where Flash, with checking off, flashed yellow and green. */
  #clearUnasked(found: Fault, mask: number): void {
    this.#warnOnce(found, "Cleared a buffer");
    this.#clearTarget(DEFAULT_CLEAR, mask, found);
  }

  #refuse(found: Fault, call: string): void {
    if (call !== "draw") this.observer?.refused(found);
    if (this.checksErrors) throw errorOf(found);
    this.#warnOnce(found, `Skipped a ${call}`);
  }

  #warnOnce(found: Fault, action: string, advice: string = "Set enableErrorChecking to have this thrown."): void {
    // The numbers in these two can differ on every frame.
    const key = found.id === 3602 || found.id === 3603 ? `${found.id}` : `${found.id} ${found.args}`;
    if (this.#warned.has(key)) return;
    this.#warned.add(key);
    console.warn(`${action}. ${errorOf(found).message}\n${found.hint}\n${advice}`);
  }
}
