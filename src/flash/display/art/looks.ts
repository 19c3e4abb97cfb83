import type { Affine, Filter, Look } from "../../../art/format.ts";
import { BevelFilter } from "../../filters/BevelFilter.ts";
import type { BitmapFilter } from "../../filters/BitmapFilter.ts";
import { BlurFilter } from "../../filters/BlurFilter.ts";
import { ColorMatrixFilter } from "../../filters/ColorMatrixFilter.ts";
import { ConvolutionFilter } from "../../filters/ConvolutionFilter.ts";
import { DropShadowFilter } from "../../filters/DropShadowFilter.ts";
import { GlowFilter } from "../../filters/GlowFilter.ts";
import { GradientBevelFilter } from "../../filters/GradientBevelFilter.ts";
import { GradientGlowFilter } from "../../filters/GradientGlowFilter.ts";
import { ColorTransform } from "../../geom/ColorTransform.ts";
import { Matrix } from "../../geom/Matrix.ts";
import { Transform } from "../../geom/Transform.ts";
import type { BlendMode } from "../BlendMode.ts";
import type { DisplayObject } from "../DisplayObject.ts";
import { Placement } from "../tree/Placement.ts";

const FILTERS: Record<Filter["type"], new () => BitmapFilter> = {
  Bevel: BevelFilter,
  Blur: BlurFilter,
  ColorMatrix: ColorMatrixFilter,
  Convolution: ConvolutionFilter,
  DropShadow: DropShadowFilter,
  Glow: GlowFilter,
  GradientBevel: GradientBevelFilter,
  GradientGlow: GradientGlowFilter,
};

const IDENTITY: Affine = [1, 0, 0, 1, 0, 0];
const AT_ORIGIN: readonly number[] = [0, 0];

/** Each keyframe's matrix is taken apart once, for all the instances and rounds of its clip. */
const placements: WeakMap<Affine, Placement> = /* @__PURE__ */ new WeakMap();
const toTwips = (pixels: number): number => Math.round(pixels * 20) / 20;

function placementOf(affine: Affine, origin: readonly number[]): Placement {
  let placement = origin === AT_ORIGIN ? placements.get(affine) : undefined;
  if (!placement) {
    const [[a, b, c, d, tx, ty], [x, y]] = [affine, origin];
    placement = new Placement();
    placement.setMatrix(new Matrix(a, b, c, d, toTwips(tx + a * x + c * y), toTwips(ty + b * x + d * y)));
    if (origin === AT_ORIGIN) placements.set(affine, placement);
  }
  return placement;
}

/**
 * Applies what differs between two looks, past any setters that the object's class overrides. `origin` is where in its
 * symbol the object has its own origin, which for a text field is the corner of its box.
 */
export function applyLook(
  object: DisplayObject,
  look: Look,
  before: Look,
  origin: readonly number[] = AT_ORIGIN,
): void {
  const effects = object.$effects;
  if (look.matrix !== before.matrix) object.$placement.copyFrom(placementOf(look.matrix ?? IDENTITY, origin));
  if (look.color !== before.color) new Transform(object).colorTransform = new ColorTransform(...(look.color ?? []));
  if (look.filters !== before.filters) {
    effects.filters = (look.filters ?? []).map(({ type, settings }) => Object.assign(new FILTERS[type](), settings));
  }
  if (look.blendMode !== before.blendMode) effects.blendMode = (look.blendMode ?? "normal") as BlendMode;
  if (look.cacheAsBitmap !== before.cacheAsBitmap) effects.cacheAsBitmap = look.cacheAsBitmap ?? false;
  if (look.opaqueBackground !== before.opaqueBackground) effects.opaqueBackground = look.opaqueBackground ?? null;
  // Unlike the rest, this is not undone by going back to before it was set.
  if (look.visible !== before.visible) effects.visible = look.visible ?? effects.visible;
  object.$changed();
}

/** The values whose change by code takes an object out of its timeline's hands. */
export class Pose {
  readonly #placement: Placement = new Placement();
  #alpha: number = 1;
  #tint: unknown = null;

  take({ $placement, $effects }: DisplayObject): this {
    this.#placement.copyFrom($placement);
    this.#alpha = $effects.alpha;
    this.#tint = $effects.tint;
    return this;
  }

  isHeldBy({ $placement, $effects }: DisplayObject): boolean {
    return this.#placement.equals($placement) && Object.is(this.#alpha, $effects.alpha) && this.#tint === $effects.tint;
  }
}
