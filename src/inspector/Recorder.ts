import type { LinkedProgram } from "../../agal/link.ts";
import type { Stage } from "../../agal/registers.ts";
import type { Core, FrameObserver } from "../flash/display3D/context/Core.ts";
import { errorOf, type Fault } from "../flash/display3D/errors.ts";
import type { IndexBuffer3D } from "../flash/display3D/IndexBuffer3D.ts";
import type { ClearValues } from "../webgl/descriptors.ts";
import type { GpuTexture } from "../webgl/GpuTexture.ts";
import { type Picture, takePicture } from "./picture.ts";
import { describeTarget, linkedProgram, type Names, readSettings, type Settings } from "./settings.ts";

// Every step is listed, but only a stretch of them keeps pictures and constants. That bounds both the memory and
// the time that a capture takes, however many draws the frame has.
const STRETCH_BEFORE = 12;
const STRETCH_AFTER = 24;
const PICTURE_BUDGET = 96 * 2 ** 20;
const BYTES_PER_PIXEL = 5;

/** Twice Flash's limit on draws. It also ends the capture of a frame that is never presented. */
export const MAX_STEPS = 65536;

export interface Detail {
  readonly picture: Picture;
  /** The same target before the step, if an earlier step shows it. */
  readonly before: Picture | undefined;
  readonly constants: Readonly<Record<Stage, Float32Array>>;
}

export interface Clear {
  readonly kind: "clear";
  readonly values: Readonly<ClearValues>;
  readonly mask: number;
  readonly hasDepthAndStencil: boolean;
}

export interface Draw {
  readonly kind: "draw";
  /** Draws with equal settings share one object. */
  readonly settings: Settings;
  readonly linked: LinkedProgram | undefined;
  readonly firstIndex: number;
  readonly triangles: number;
  readonly instances: number;
  /** Flash's error, if the draw was refused. */
  readonly refusal: string | undefined;
}

export type Step = (Clear | Draw) & { readonly target: string; readonly detail: Detail | undefined };

export interface Capture {
  /** How many frames the context had presented before this one. */
  readonly frame: number;
  readonly steps: readonly Step[];
  readonly end: "present" | "error" | "limit";
  /** Whether a step has all that another capture could give it. */
  isDetailed(index: number): boolean;
}

/** Watches a context until it next presents. */
export class Recorder implements FrameObserver {
  readonly #core: Core;
  readonly #names: Names;
  readonly #focus: number;
  readonly #onCapture: (capture: Capture) => void;
  readonly #steps: Step[] = [];
  readonly #settings: Map<string, Settings> = new Map();
  /** By target, the latest picture of it. */
  readonly #pictures: Map<string, Picture> = new Map();
  #firstPictured: number | undefined;
  #bytes: number = 0;

  /** The stretch of steps that keeps pictures lies round the step `focus`. */
  constructor(core: Core, names: Names, focus: number, onCapture: (capture: Capture) => void) {
    this.#core = core;
    this.#names = names;
    this.#focus = focus;
    this.#onCapture = onCapture;
    core.observer = this;
  }

  cleared(values: Readonly<ClearValues>, mask: number): void {
    const hasDepthAndStencil = this.#core.state.target.depthAndStencil;
    this.#add({ kind: "clear", values: { ...values }, mask, hasDepthAndStencil }, true);
  }

  drew(_indices: IndexBuffer3D, firstIndex: number, triangles: number, instances: number, skipped: Fault | null): void {
    const current = readSettings(this.#core, this.#names);
    const key = JSON.stringify(current);
    const settings = this.#settings.get(key) ?? current;
    this.#settings.set(key, settings);
    const refusal = skipped ? `${errorOf(skipped).message} ${skipped.hint}` : undefined;
    const linked = linkedProgram(this.#core);
    this.#add({ kind: "draw", settings, linked, firstIndex, triangles, instances, refusal }, !skipped);
    // The error that is about to be thrown ends the frame.
    if (skipped && this.#core.checksErrors) this.#finish("error");
  }

  presented(): void {
    this.#finish("present");
  }

  stop(): void {
    if (this.#core.observer === this) this.#core.observer = null;
  }

  #add(call: Clear | Draw, reachedTarget: boolean): void {
    const target = describeTarget(this.#core, this.#names);
    const detail = this.#takeDetail(target, reachedTarget);
    if (this.#steps.push({ ...call, target, detail }) === MAX_STEPS) this.#finish("limit");
  }

  #takeDetail(name: string, reachedTarget: boolean): Detail | undefined {
    const { device, state } = this.#core;
    const index = this.#steps.length;
    const texture: GpuTexture | null = reachedTarget ? state.target.textures[0] : null;
    const known = this.#pictures.get(name);
    const before = !texture || (known?.width === texture.width && known.height === texture.height) ? known : undefined;
    const size = texture ? texture.width * texture.height * BYTES_PER_PIXEL : 0;
    const lead = Math.min(STRETCH_BEFORE, PICTURE_BUDGET / 3 / size);
    const isAdjacent = index === this.#focus || index === this.#focus - 1;
    const isNear = index >= this.#focus - lead && index <= this.#focus + STRETCH_AFTER;
    if (!isAdjacent && !(isNear && this.#bytes + size <= PICTURE_BUDGET)) {
      this.#pictures.delete(name);
      return undefined;
    }
    const picture = texture ? takePicture(device, state.target, before) : before;
    if (!picture) return undefined;
    this.#firstPictured ??= index;
    this.#pictures.set(name, picture);
    this.#bytes += picture.bytes;
    const constants = {
      vertex: state.vertexConstants.values.slice(),
      fragment: state.fragmentConstants.values.slice(),
    };
    return { picture, before, constants };
  }

  #finish(end: Capture["end"]): void {
    if (this.#core.observer !== this) return;
    this.stop();
    const steps = this.#steps;
    const focus = this.#focus;
    // The first picture of a stretch has nothing to be compared with.
    const opening = this.#firstPictured || undefined;
    const isDetailed = (index: number): boolean => index === focus || (!!steps[index].detail && index !== opening);
    this.#onCapture({ frame: this.#core.frame, steps, end, isDetailed });
  }
}
