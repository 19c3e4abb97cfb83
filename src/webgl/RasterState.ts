import { BLEND_FACTORS, COMPARE_MODES, FACES, STENCIL_ACTIONS } from "./vocabulary.ts";

// What one setter sets is packed into one small integer, so that finding a change takes one comparison.

export const packBlend = (source: number, destination: number): number => (source << 10) | destination;
export const sourceOf = (blend: number): number => blend >> 10;
export const destinationOf = (blend: number): number => blend & 0x3ff;

export const packDepth = (write: boolean, compare: number): number => compare | (write ? 8 : 0);
export const writesDepth = (depth: number): boolean => depth > 7;

/** One face's stencil settings, in twelve bits. */
export const packFace = (compare: number, bothPass: number, depthFail: number, stencilFail: number): number =>
  compare | (bothPass << 3) | (depthFail << 6) | (stencilFail << 9);
export const bothPassOf = (face: number): number => (face >> 3) & 7;
export const depthFailOf = (face: number): number => (face >> 6) & 7;
export const stencilFailOf = (face: number): number => face >> 9;
export const actionsOf = (face: number): number => face >> 3;

/** Something of each face, as one number. */
export const packFaces = (front: number, back: number): number => (front << 12) | back;

/** Of a depth test or of a stencil face. */
export const compareOf = (packed: number): number => packed & 7;

export const packReference = (reference: number, readMask: number, writeMask: number): number =>
  reference | (readMask << 8) | (writeMask << 16);
export const referenceOf = (packed: number): number => packed & 255;
export const readMaskOf = (packed: number): number => (packed >> 8) & 255;
export const writeMaskOf = (packed: number): number => packed >> 16;

export const NO_BLENDING = /* @__PURE__ */ packBlend(BLEND_FACTORS.one, BLEND_FACTORS.zero);

const { keep } = STENCIL_ACTIONS;
const IDLE_FACE = /* @__PURE__ */ packFace(COMPARE_MODES.always, keep, keep, keep);

/** A face whose test always passes never takes its last action. */
export const isIdle = (face: number): boolean => (face & 0x1ff) === IDLE_FACE;

export interface PixelRegion {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const isSameRegion = (a: PixelRegion, b: PixelRegion): boolean =>
  a.width === b.width && a.height === b.height && a.x === b.x && a.y === b.y;

export function copyRegion(from: PixelRegion, to: PixelRegion): void {
  to.x = from.x;
  to.y = from.y;
  to.width = from.width;
  to.height = from.height;
}

/** The fixed-function state, starting at Stage3D's defaults. */
export class RasterState {
  blend: number = NO_BLENDING;
  /** Red is bit 0, alpha bit 3. */
  colorMask: number = 15;
  culledFace: number = FACES.none;
  depth: number = packDepth(true, COMPARE_MODES.less);
  front: number = IDLE_FACE;
  back: number = IDLE_FACE;
  reference: number = packReference(0, 255, 255);
  /** In the target's own pixels, from its top left. A width of 0 means no scissor. */
  readonly scissor: PixelRegion = { x: 0, y: 0, width: 0, height: 0 };

  copyFrom(other: RasterState): void {
    this.blend = other.blend;
    this.colorMask = other.colorMask;
    this.culledFace = other.culledFace;
    this.depth = other.depth;
    this.front = other.front;
    this.back = other.back;
    this.reference = other.reference;
    copyRegion(other.scissor, this.scissor);
  }

  equals(other: RasterState): boolean {
    return (
      this.blend === other.blend &&
      this.colorMask === other.colorMask &&
      this.culledFace === other.culledFace &&
      this.depth === other.depth &&
      this.front === other.front &&
      this.back === other.back &&
      this.reference === other.reference &&
      isSameRegion(this.scissor, other.scissor)
    );
  }
}
