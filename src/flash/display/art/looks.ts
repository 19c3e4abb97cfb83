import type { Filter, Look } from "../../../art/format.ts";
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

/**
 * Applies what differs between two looks, past any setters that the object's class overrides. `origin` is where in its
 * symbol the object has its own origin, which for a text field is the corner of its box.
 */
export function applyLook(object: DisplayObject, look: Look, before: Look, [x, y]: readonly number[] = [0, 0]): void {
  const effects = object.$effects;
  if (look.matrix !== before.matrix) {
    const matrix = new Matrix(...(look.matrix ?? []));
    const toTwips = (pixels: number): number => Math.round(pixels * 20) / 20;
    const origin = {
      tx: toTwips(matrix.tx + matrix.a * x + matrix.c * y),
      ty: toTwips(matrix.ty + matrix.b * x + matrix.d * y),
    };
    object.$placement.setMatrix(Object.assign(matrix, origin));
  }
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
export function poseOf({ $placement: at, $effects: effects }: DisplayObject): unknown[] {
  return [at.x, at.y, at.scaleX, at.scaleY, at.rotation, at.skew, effects.alpha, effects.tint];
}
