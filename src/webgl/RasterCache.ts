import { type PixelRegion, RasterState, type StencilFace } from "./descriptors.ts";
import { BLEND_FACTORS, COMPARE_MODES, FACES, STENCIL_ACTIONS } from "./vocabulary.ts";

const BLEND = 0xbe2;
const CULL_FACE = 0xb44;
const DEPTH_TEST = 0xb71;
const STENCIL_TEST = 0xb90;
const SCISSOR_TEST = 0xc11;

function sameActions(a: StencilFace, b: StencilFace): boolean {
  return a.onBothPass === b.onBothPass && a.onDepthFail === b.onDepthFail && a.onStencilFail === b.onStencilFail;
}

function isIdle(face: StencilFace): boolean {
  const { keep } = STENCIL_ACTIONS;
  return face.compare === COMPARE_MODES.always && face.onBothPass === keep && face.onDepthFail === keep;
}

/** Mirrors GL's fixed-function state, and sends only the differences. */
export class RasterCache {
  readonly #gl: WebGL2RenderingContext;
  readonly #owner: { settle(): void };
  readonly #current: RasterState = new RasterState();
  #blending: boolean = false;
  #culling: boolean = false;
  #testingDepth: boolean = false;
  #testingStencil: boolean = false;
  #scissoring: boolean = false;

  constructor(gl: WebGL2RenderingContext, owner: { settle(): void }) {
    this.#gl = gl;
    this.#owner = owner;
    for (const capability of [BLEND, CULL_FACE, DEPTH_TEST, STENCIL_TEST, SCISSOR_TEST]) gl.disable(capability);
    gl.depthMask(this.#current.depthWrite);
    // No real value is -1, so each piece of state is sent the first time that it matters.
    for (const record of [this.#current, this.#current.front, this.#current.back, this.#current.scissor]) {
      for (const [key, value] of Object.entries(record)) if (typeof value === "number") Reflect.set(record, key, -1);
    }
  }

  apply(wanted: RasterState): void {
    this.#setBlending(wanted.blendSource, wanted.blendDestination);
    this.#setColorMask(wanted.colorMask);
    this.#setCulling(wanted.culledFace);
    this.#setDepthTest(wanted.depthWrite, wanted.depthCompare);
    this.#setStencil(wanted);
    this.#setScissor(wanted.scissor);
  }

  /** GL's clear obeys the write masks and the scissor; Flash's obeys neither. */
  openForClear(): void {
    this.#setColorMask(15);
    this.#setDepthWrite(true);
    this.#setStencilWriteMask(255);
    this.disableScissor();
  }

  disableScissor(): void {
    if (this.#scissoring) this.#scissoring = this.#toggle(SCISSOR_TEST, false);
  }

  /** GL, once it is safe to change. */
  #change(): WebGL2RenderingContext {
    this.#owner.settle();
    return this.#gl;
  }

  #toggle(capability: GLenum, on: boolean): boolean {
    if (on) this.#change().enable(capability);
    else this.#change().disable(capability);
    return on;
  }

  #setBlending(source: number, destination: number): void {
    const current = this.#current;
    const on = source !== BLEND_FACTORS.one || destination !== BLEND_FACTORS.zero;
    if (on !== this.#blending) this.#blending = this.#toggle(BLEND, on);
    if (!on || (source === current.blendSource && destination === current.blendDestination)) return;
    this.#change().blendFunc(source, destination);
    current.blendSource = source;
    current.blendDestination = destination;
  }

  #setColorMask(mask: number): void {
    if (mask === this.#current.colorMask) return;
    this.#change().colorMask((mask & 1) !== 0, (mask & 2) !== 0, (mask & 4) !== 0, (mask & 8) !== 0);
    this.#current.colorMask = mask;
  }

  #setCulling(face: number): void {
    const on = face !== FACES.none;
    if (on !== this.#culling) this.#culling = this.#toggle(CULL_FACE, on);
    if (!on || face === this.#current.culledFace) return;
    this.#change().cullFace(face);
    this.#current.culledFace = face;
  }

  #setDepthTest(write: boolean, compare: number): void {
    const on = write || compare !== COMPARE_MODES.always;
    if (on !== this.#testingDepth) this.#testingDepth = this.#toggle(DEPTH_TEST, on);
    if (!on) return;
    this.#setDepthWrite(write);
    if (compare === this.#current.depthCompare) return;
    this.#change().depthFunc(compare);
    this.#current.depthCompare = compare;
  }

  #setDepthWrite(write: boolean): void {
    if (write === this.#current.depthWrite) return;
    this.#change().depthMask(write);
    this.#current.depthWrite = write;
  }

  #setStencil(wanted: RasterState): void {
    const { front, back } = wanted;
    const on = !(isIdle(front) && isIdle(back));
    if (on !== this.#testingStencil) this.#testingStencil = this.#toggle(STENCIL_TEST, on);
    if (!on) return;
    this.#setStencilWriteMask(wanted.stencilWriteMask);
    this.#setStencilTest(front.compare, back.compare, wanted.stencilReference, wanted.stencilReadMask);
    const current = this.#current;
    if (sameActions(front, current.front) && sameActions(back, current.back)) return;
    const alike = sameActions(front, back);
    this.#sendStencilActions(alike ? FACES.frontAndBack : FACES.front, front);
    if (!alike) this.#sendStencilActions(FACES.back, back);
  }

  // WebGL refuses to draw unless both faces have the same reference and mask, so they are always sent together.
  #setStencilTest(front: number, back: number, reference: number, mask: number): void {
    const current = this.#current;
    const sameModes = front === current.front.compare && back === current.back.compare;
    if (sameModes && reference === current.stencilReference && mask === current.stencilReadMask) return;
    this.#change().stencilFunc(front, reference, mask);
    if (back !== front) this.#gl.stencilFuncSeparate(FACES.back, back, reference, mask);
    current.front.compare = front;
    current.back.compare = back;
    current.stencilReference = reference;
    current.stencilReadMask = mask;
  }

  #sendStencilActions(face: number, actions: StencilFace): void {
    this.#change().stencilOpSeparate(face, actions.onStencilFail, actions.onDepthFail, actions.onBothPass);
    if (face !== FACES.back) RasterCache.#copyActions(actions, this.#current.front);
    if (face !== FACES.front) RasterCache.#copyActions(actions, this.#current.back);
  }

  static #copyActions(from: StencilFace, to: StencilFace): void {
    to.onBothPass = from.onBothPass;
    to.onDepthFail = from.onDepthFail;
    to.onStencilFail = from.onStencilFail;
  }

  #setStencilWriteMask(mask: number): void {
    if (mask === this.#current.stencilWriteMask) return;
    this.#change().stencilMask(mask);
    this.#current.stencilWriteMask = mask;
  }

  #setScissor({ x, y, width, height }: PixelRegion): void {
    const on = width > 0;
    if (on !== this.#scissoring) this.#scissoring = this.#toggle(SCISSOR_TEST, on);
    const current = this.#current.scissor;
    if (!on || (x === current.x && y === current.y && width === current.width && height === current.height)) return;
    this.#change().scissor(x, y, width, height);
    current.x = x;
    current.y = y;
    current.width = width;
    current.height = height;
  }
}
