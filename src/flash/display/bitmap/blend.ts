import { flashError } from "../../../as3/errors.ts";
import { clampByte, fromBytes, OPAQUE, over, scaleBytes } from "./color.ts";

/** Combines a source pixel with the target's. */
export type Blend = (source: number, target: number) => number;

/** One colour channel of a blend. Everything is premultiplied and runs from 0 to 1. */
type ChannelBlend = (s: number, t: number, sourceAlpha: number, targetAlpha: number) => number;

const CHANNEL_BLENDS: Record<string, ChannelBlend> = {
  add: (s, t) => s + t,
  subtract: (s, t, _, ta) => t - s * ta + s * (1 - ta),
  multiply: (s, t, sa, ta) => s * t + s * (1 - ta) + t * (1 - sa),
  screen: (s, t) => s + t - s * t,
  lighten: (s, t, sa, ta) => s + t - Math.min(s * ta, t * sa),
  darken: (s, t, sa, ta) => s + t - Math.max(s * ta, t * sa),
  difference: (s, t, sa, ta) => s + t - 2 * Math.min(s * ta, t * sa),
  invert: (s, t, sa, ta) => (ta - t) * sa + s * (1 - ta) + t * (1 - sa),
  hardlight: hardLight,
  overlay: (s, t, sa, ta) => hardLight(t, s, ta, sa),
};

function hardLight(s: number, t: number, sa: number, ta: number): number {
  return (2 * s <= sa ? 2 * s * t : sa * ta - 2 * (sa - s) * (ta - t)) + s * (1 - ta) + t * (1 - sa);
}

const PIXEL_BLENDS: Record<string, Blend> = {
  normal: over,
  layer: over,
  shader: over,
  alpha: (source, target) => scaleBytes(target, source >>> 24),
  erase: (source, target) => scaleBytes(target, 255 - (source >>> 24)),
};

function byChannel(blend: ChannelBlend): Blend {
  return (source, target) => {
    const alpha = over(source, target) >>> 24;
    const unit = (pixel: number, shift: number): number => ((pixel >> shift) & 255) / 255;
    return fromBytes((shift) => {
      if (shift === 24) return alpha;
      const value = blend(unit(source, shift), unit(target, shift), unit(source, 24), unit(target, 24));
      return Math.min(alpha, clampByte(value * 255 + 0.5));
    });
  };
}

/** The blend for one of Flash's `BlendMode` strings. */
export function blendFor(mode: string, transparentTarget: boolean): Blend {
  if (Object.hasOwn(CHANNEL_BLENDS, mode)) return byChannel(CHANNEL_BLENDS[mode]);
  if (!Object.hasOwn(PIXEL_BLENDS, mode)) {
    const modes = Object.keys({ ...PIXEL_BLENDS, ...CHANNEL_BLENDS }).join(", ");
    throw flashError(2008, { args: ["blendMode"], hint: `"${mode}" is not one of ${modes}.` });
  }
  const blend = PIXEL_BLENDS[mode];
  return transparentTarget || blend === over ? blend : (source, target) => blend(source, target) | OPAQUE;
}
