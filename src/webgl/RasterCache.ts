import {
  actionsOf,
  bothPassOf,
  compareOf,
  copyRegion,
  depthFailOf,
  destinationOf,
  isIdle,
  isSameRegion,
  NO_BLENDING,
  type PixelRegion,
  packDepth,
  packFaces,
  type RasterState,
  readMaskOf,
  referenceOf,
  sourceOf,
  stencilFailOf,
  writeMaskOf,
  writesDepth,
} from "./RasterState.ts";
import { COMPARE_MODES, FACES, GL_NEVER, GL_STENCIL_ACTIONS } from "./vocabulary.ts";

const BLEND = 0xbe2;
const CULL_FACE = 0xb44;
const DEPTH_TEST = 0xb71;
const STENCIL_TEST = 0xb90;
const SCISSOR_TEST = 0xc11;

const NO_DEPTH_TEST = /* @__PURE__ */ packDepth(false, COMPARE_MODES.always);

/** No real value, so that each piece of state is sent the first time that it matters. */
const UNKNOWN = -1;

/** Mirrors GL's fixed-function state, and sends only the differences. The settings of a test that is off wait. */
export class RasterCache {
  readonly #gl: WebGL2RenderingContext;
  #blend: number = NO_BLENDING;
  #blendFactors: number = UNKNOWN;
  #colorMask: number = UNKNOWN;
  #culling: number = FACES.none;
  #culledFace: number = UNKNOWN;
  #depth: number = UNKNOWN;
  #testsDepth: boolean = false;
  #depthCompare: number = UNKNOWN;
  #writesDepth: boolean | undefined;
  #testsStencil: boolean = false;
  #stencilTest: number = UNKNOWN;
  #stencilReference: number = UNKNOWN;
  #stencilActions: number = UNKNOWN;
  #stencilWriteMask: number = UNKNOWN;
  #scissors: boolean = false;
  readonly #scissor: PixelRegion = { x: 0, y: 0, width: UNKNOWN, height: 0 };

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    for (const capability of [BLEND, CULL_FACE, DEPTH_TEST, STENCIL_TEST, SCISSOR_TEST])
      this.#toggle(capability, false);
  }

  apply(wanted: RasterState): void {
    const { blend, colorMask, culledFace, depth, front, back, scissor } = wanted;
    if (blend !== this.#blend) this.#setBlending(blend);
    if (colorMask !== this.#colorMask) this.#setColorMask(colorMask);
    if (culledFace !== this.#culling) this.#setCulling(culledFace);
    if (depth !== this.#depth) this.#setDepthTest(depth);
    const testsStencil = !(isIdle(front) && isIdle(back));
    if (testsStencil !== this.#testsStencil) this.#testsStencil = this.#toggle(STENCIL_TEST, testsStencil);
    if (testsStencil) this.#setStencil(front, back, wanted.reference);
    this.#setScissor(scissor);
  }

  /** GL's clear obeys the write masks and the scissor; Flash's obeys neither. */
  openForClear(): void {
    if (this.#colorMask !== 15) this.#setColorMask(15);
    this.#setDepthWrite(true);
    this.#depth = UNKNOWN;
    this.#setStencilWriteMask(255);
    this.disableScissor();
  }

  disableScissor(): void {
    if (this.#scissors) this.#scissors = this.#toggle(SCISSOR_TEST, false);
  }

  #toggle(capability: GLenum, on: boolean): boolean {
    if (on) this.#gl.enable(capability);
    else this.#gl.disable(capability);
    return on;
  }

  #setBlending(blend: number): void {
    const on = blend !== NO_BLENDING;
    if (!on || this.#blend === NO_BLENDING) this.#toggle(BLEND, on);
    this.#blend = blend;
    if (!on || blend === this.#blendFactors) return;
    this.#gl.blendFunc(sourceOf(blend), destinationOf(blend));
    this.#blendFactors = blend;
  }

  #setColorMask(mask: number): void {
    this.#gl.colorMask((mask & 1) > 0, (mask & 2) > 0, (mask & 4) > 0, (mask & 8) > 0);
    this.#colorMask = mask;
  }

  #setCulling(face: number): void {
    const on = face !== FACES.none;
    if (!on || this.#culling === FACES.none) this.#toggle(CULL_FACE, on);
    this.#culling = face;
    if (!on || face === this.#culledFace) return;
    this.#gl.cullFace(face);
    this.#culledFace = face;
  }

  #setDepthTest(depth: number): void {
    const on = depth !== NO_DEPTH_TEST;
    if (on !== this.#testsDepth) this.#testsDepth = this.#toggle(DEPTH_TEST, on);
    this.#depth = depth;
    if (!on) return;
    this.#setDepthWrite(writesDepth(depth));
    if (compareOf(depth) === this.#depthCompare) return;
    this.#depthCompare = compareOf(depth);
    this.#gl.depthFunc(GL_NEVER + compareOf(depth));
  }

  #setDepthWrite(write: boolean): void {
    if (write === this.#writesDepth) return;
    this.#gl.depthMask(write);
    this.#writesDepth = write;
  }

  #setStencil(front: number, back: number, reference: number): void {
    this.#setStencilWriteMask(writeMaskOf(reference));
    const test = packFaces(compareOf(front), compareOf(back));
    if (test !== this.#stencilTest || reference !== this.#stencilReference) {
      this.#stencilTest = test;
      this.#stencilReference = reference;
      // WebGL refuses to draw unless both faces have the same reference and mask, so they are always sent together.
      this.#setStencilTest(FACES.frontAndBack, front, reference);
      if (compareOf(back) !== compareOf(front)) this.#setStencilTest(FACES.back, back, reference);
    }
    const actions = packFaces(actionsOf(front), actionsOf(back));
    if (actions !== this.#stencilActions) {
      this.#stencilActions = actions;
      this.#setStencilActions(FACES.frontAndBack, front);
      if (actionsOf(back) !== actionsOf(front)) this.#setStencilActions(FACES.back, back);
    }
  }

  #setStencilTest(side: GLenum, face: number, reference: number): void {
    this.#gl.stencilFuncSeparate(side, GL_NEVER + compareOf(face), referenceOf(reference), readMaskOf(reference));
  }

  #setStencilActions(side: GLenum, face: number): void {
    const actions = GL_STENCIL_ACTIONS;
    this.#gl.stencilOpSeparate(
      side,
      actions[stencilFailOf(face)],
      actions[depthFailOf(face)],
      actions[bothPassOf(face)],
    );
  }

  #setStencilWriteMask(mask: number): void {
    if (mask === this.#stencilWriteMask) return;
    this.#gl.stencilMask(mask);
    this.#stencilWriteMask = mask;
  }

  #setScissor(region: PixelRegion): void {
    const on = region.width > 0;
    if (on !== this.#scissors) this.#scissors = this.#toggle(SCISSOR_TEST, on);
    if (!on || isSameRegion(region, this.#scissor)) return;
    this.#gl.scissor(region.x, region.y, region.width, region.height);
    copyRegion(region, this.#scissor);
  }
}
