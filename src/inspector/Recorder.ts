import type { LinkedProgram } from "../../agal/link.ts";
import type { Core, FrameObserver } from "../flash/display3D/context/Core.ts";
import { errorOf, type Fault } from "../flash/display3D/errors.ts";
import type { IndexBuffer3D } from "../flash/display3D/IndexBuffer3D.ts";
import type { ClearValues } from "../webgl/descriptors.ts";
import type { GpuTexture } from "../webgl/GpuTexture.ts";
import { type DrawCall, PassQueries } from "../webgl/probe.ts";
import { CLEAR_COLOR } from "../webgl/vocabulary.ts";
import { findChanges, type Picture, takePicture } from "./picture.ts";
import { countPixels, type PixelCensus, shadePixel } from "./pixels.ts";
import { describeTarget, linkedProgram, type Names, readSettings, type Settings } from "./settings.ts";
import type { Capture, Detail, Fate, Step } from "./steps.ts";
import { holdTriangles } from "./triangles.ts";

// Every step is listed, but only a stretch of them keeps pictures and constants. That bounds both the memory and
// the time that a capture takes, however many draws the frame has.
const STRETCH_BEFORE = 12;
const STRETCH_AFTER = 24;
/** A first frame may be the only one, and then cannot be captured again. */
const FIRST_FRAME_STRETCH = 128;
const PICTURE_BUDGET = 96 * 2 ** 20;
const BYTES_PER_PIXEL = 5;

/** Of the other draws, those up to here are asked whether any pixel passed. */
const QUERIED_STEPS = 4096;

/** Twice Flash's limit on draws. */
export const MAX_STEPS = 65536;

export interface RecorderHost {
  /** The frame has ended. */
  captured(capture: Capture): void;
  /** More has become known of steps that were recorded earlier. */
  learned(): void;
}

const wordingOf = (found: Fault): string => `${errorOf(found).message} ${found.hint}`;

/** Watches a context until its frame ends. */
export class Recorder implements FrameObserver {
  readonly #core: Core;
  readonly #names: Names;
  readonly #focus: number;
  readonly #host: RecorderHost;
  readonly #queries: PassQueries;
  readonly #steps: Step[] = [];
  readonly #settings: Map<string, Settings> = new Map();
  /** By target, the latest picture of it. */
  readonly #pictures: Map<string, Picture> = new Map();
  #firstPictured: number | undefined;
  #bytes: number = 0;
  #refusal: string | undefined;
  /** Of the draw under way. */
  #forgiven: string[] = [];
  #pixels: PixelCensus | undefined;
  /** Whether the back buffer has been drawn into, and whether the program has returned to the browser since. */
  #backBuffer: "blank" | "drawn" | "left" = "blank";

  /** The stretch of steps that keeps pictures lies round the step `focus`. */
  constructor(core: Core, names: Names, focus: number, host: RecorderHost) {
    this.#core = core;
    this.#names = names;
    this.#focus = focus;
    this.#host = host;
    this.#queries = new PassQueries(core.device.state, () => host.learned());
    core.observer = this;
    this.#recheck();
  }

  /** The calls so far. */
  get open(): Capture {
    return this.#captureOf("open");
  }

  cleared(values: Readonly<ClearValues>, mask: number, missing?: Fault): void {
    if (this.#backBuffer === "left" && this.#core.outputs.bound === 0 && mask & CLEAR_COLOR) {
      this.finish("unpresented");
      return;
    }
    const hasDepthAndStencil = this.#core.state.target.depthAndStencil;
    const supplied = missing && wordingOf(missing);
    this.#add({ kind: "clear", values: { ...values }, mask, hasDepthAndStencil, supplied, ...this.#observe(true) });
  }

  forgave(found: Fault): void {
    this.#forgiven.push(wordingOf(found));
  }

  willDraw(indices: IndexBuffer3D, first: number, triangles: number, instances: number): void {
    const call = { indices: indices.$gpu, first, triangles, instances };
    if (this.#keepsDetail(true))
      this.#pixels = countPixels(this.#core, call, linkedProgram(this.#core) as LinkedProgram);
    else if (this.#steps.length < QUERIED_STEPS) this.#queries.begin();
  }

  drew(indices: IndexBuffer3D, first: number, triangles: number, instances: number, skipped: Fault | null): void {
    this.#queries.end((passed) => Object.assign(step, { passed }));
    const current = readSettings(this.#core, this.#names);
    const key = JSON.stringify(current);
    const settings = this.#settings.get(key) ?? current;
    this.#settings.set(key, settings);
    const pixels = this.#pixels;
    const call = { indices: indices.$gpu, first, triangles, instances };
    const step: Step = {
      kind: "draw",
      settings,
      linked: linkedProgram(this.#core),
      firstIndex: first,
      triangles,
      instances,
      refusal: skipped ? wordingOf(skipped) : undefined,
      forgiven: this.#forgiven,
      passed: skipped || triangles === 0 ? false : pixels && pixels.passed > 0,
      ...this.#observe(!skipped, pixels && ((before) => this.#findFate(call, settings, pixels, before))),
    };
    this.#forgiven = [];
    this.#pixels = undefined;
    this.#recheck();
    if (this.#backBuffer === "blank" && this.#core.outputs.bound === 0) {
      this.#backBuffer = "drawn";
      queueMicrotask(() => {
        this.#backBuffer = "left";
      });
    }
    this.#add(step);
    // The error that is about to be thrown ends the frame.
    if (skipped && this.#core.checksErrors) this.finish("error");
  }

  refused(found: Fault): void {
    this.#refusal = wordingOf(found);
    if (this.#core.checksErrors) this.finish("error");
  }

  presented(): void {
    this.finish("present");
  }

  finish(end: Capture["end"]): void {
    if (this.#core.observer !== this) return;
    this.stop();
    this.#host.captured(this.#captureOf(end));
  }

  stop(): void {
    if (this.#core.observer === this) this.#core.observer = null;
  }

  /** A draw whose state has not changed is not checked, and what is forgiven it would go unheard. */
  #recheck(): void {
    if (this.#core.host.options.lenient) this.#core.state.changed = true;
  }

  #add(step: Step): void {
    if (this.#steps.push(step) === MAX_STEPS) this.finish("limit");
  }

  #findFate(call: DrawCall, settings: Settings, pixels: PixelCensus, before: Picture | undefined): Fate {
    const triangles = holdTriangles(this.#core, call, linkedProgram(this.#core) as LinkedProgram, settings);
    if (pixels.passed === 0 || !before) return { triangles, pixels };
    const [x, y] = [pixels.sample % before.width, Math.floor(pixels.sample / before.width)];
    const given = shadePixel(this.#core, call, pixels.sample);
    return { triangles, pixels, colours: { x, y, given, stored: before.color[y][x] } };
  }

  #keepsDetail(reachesTarget: boolean): boolean {
    const index = this.#steps.length;
    const texture = reachesTarget ? this.#core.state.target.textures[0] : null;
    const size = texture ? texture.width * texture.height * BYTES_PER_PIXEL : 0;
    const lead = Math.min(STRETCH_BEFORE, PICTURE_BUDGET / 3 / size);
    const isAdjacent = index === this.#focus || index === this.#focus - 1;
    const reach = this.#core.frame === 0 ? FIRST_FRAME_STRETCH : STRETCH_AFTER;
    const isNear = index >= this.#focus - lead && index <= this.#focus + reach;
    return isAdjacent || (isNear && this.#bytes + size <= PICTURE_BUDGET);
  }

  /** The target of the step just taken, and its pictures. `findFate` is called if no colour has changed. */
  #observe(reachedTarget: boolean, findFate?: (before?: Picture) => Fate): Pick<Step, "target" | "detail"> {
    const { device, state } = this.#core;
    const target = describeTarget(this.#core, this.#names);
    if (!this.#keepsDetail(reachedTarget)) {
      this.#pictures.delete(target);
      return { target, detail: undefined };
    }
    const texture: GpuTexture | null = reachedTarget ? state.target.textures[0] : null;
    const known = this.#pictures.get(target);
    const before = !texture || (known?.width === texture.width && known.height === texture.height) ? known : undefined;
    const picture = texture ? takePicture(device, state.target, before) : before;
    if (!picture) return { target, detail: undefined };
    this.#firstPictured ??= this.#steps.length;
    this.#pictures.set(target, picture);
    this.#bytes += picture.bytes;
    const constants = {
      vertex: state.vertexConstants.values.slice(),
      fragment: state.fragmentConstants.values.slice(),
    };
    const changes = before && findChanges(before, picture);
    const isBlank = changes ? changes.recoloured === 0 : this.#pixels?.passed === 0;
    const detail: Detail = { picture, before, changes, constants, fate: isBlank ? findFate?.(before) : undefined };
    return { target, detail };
  }

  #captureOf(end: Capture["end"]): Capture {
    const steps = [...this.#steps];
    const focus = this.#focus;
    // The first picture of a stretch has nothing to be compared with.
    const opening = this.#firstPictured || undefined;
    const isDetailed = (index: number): boolean => index === focus || (!!steps[index]?.detail && index !== opening);
    return { frame: this.#core.frame, steps, end, refusal: this.#refusal, isDetailed };
  }
}
