import type { uint } from "../../../as3/types.ts";
import { clamp } from "../../display/graphics/fills.ts";
import type { Margins } from "../BitmapFilter.ts";
import { type Blur, blurMargins, blurPlane, channelOf } from "./blur.ts";

/** An effect that is made from a blurred copy of a picture's alpha, moved by `distance` towards `angle`. */
export interface Cast extends Blur {
  readonly strength: number;
  readonly knockout: boolean;
  readonly distance?: number;
  readonly angle?: number;
}

export interface Shadow extends Cast {
  readonly color: uint;
  readonly alpha: number;
  readonly inner: boolean;
  readonly hideObject?: boolean;
}

/** 256 colours in a row, each red, green and blue from 0 to 255 and alpha from 0 to 1. */
type Ramp = Float32Array;

export interface Colors {
  readonly colors: readonly uint[] | null;
  readonly alphas: readonly number[] | null;
  readonly ratios: readonly number[] | null;
}

export function rampOf({ colors, alphas, ratios }: Colors): Ramp {
  const ramp = new Float32Array(4 * 256);
  const count = Math.min(colors?.length ?? 0, ratios?.length ?? 0);
  if (!colors || !ratios || count === 0) return ramp;
  for (let at = 0, next = 0; at < 256; at++) {
    while (next < count && ratios[next] < at) next++;
    const [from, to] = [Math.max(next - 1, 0), Math.min(next, count - 1)];
    const share = from === to ? 0 : (at - ratios[from]) / (ratios[to] - ratios[from]);
    const mix = (read: (stop: number) => number): number => read(from) + (read(to) - read(from)) * share;
    for (let channel = 0; channel < 3; channel++)
      ramp[4 * at + channel] = mix((stop) => (colors[stop] >> (16 - 8 * channel)) & 255);
    ramp[4 * at + 3] = mix((stop) => clamp(alphas?.[stop] ?? 1, 0, 1));
  }
  return ramp;
}

/** Where a shadow falls, in whole pixels. */
function offsetOf({ distance = 0, angle = 0 }: Cast, scale: number): [dx: number, dy: number] {
  const length = clamp(distance, -255, 255) * scale;
  const radians = ((angle || 0) * Math.PI) / 180;
  return [Math.round(length * Math.cos(radians)), Math.round(length * Math.sin(radians))];
}

export function shadowMargins(cast: Cast): Margins {
  return blurMargins(cast, ...offsetOf(cast, 1));
}

/** A bevel is cast both ways. */
export function bevelMargins(cast: Cast): Margins {
  const [left, top, right, bottom] = shadowMargins(cast);
  const [x, y] = [Math.max(left, right), Math.max(top, bottom)];
  return [x, y, x, y];
}

/** How much, from 0 to 1, the blurred picture covers a pixel once it is moved forwards (1) or backwards (-1). */
function coverOf(image: ImageData, cast: Cast, scale: number): (index: number, direction: number) => number {
  const { width, height } = image;
  const [dx, dy] = offsetOf(cast, scale);
  const blurred = channelOf(image, 3);
  blurPlane(blurred, width, cast, scale);
  return (index, direction) => {
    const x = (index % width) - dx * direction;
    const y = ((index / width) | 0) - dy * direction;
    return x >= 0 && x < width && y >= 0 && y < height ? blurred[y * width + x] / 255 : 0;
  };
}

/** Lays a colour of the ramp, from 0 to 1 along it, on each pixel: within the picture, behind it or over all. */
function layOn(
  { data }: ImageData,
  ramp: Ramp,
  along: (index: number) => number,
  type: string,
  isAlone: boolean,
): void {
  for (let i = 0; i < data.length; i += 4) {
    const at = 4 * Math.round(255 * clamp(along(i / 4), 0, 1));
    const alpha = data[i + 3] / 255;
    const density = ramp[at + 3];
    const shade = density * (type === "inner" ? alpha : type === "outer" ? 1 - alpha : 1);
    const kept = isAlone ? 0 : alpha * (type === "outer" ? 1 : 1 - density);
    for (let channel = 0; channel < 3; channel++) {
      data[i + channel] = (data[i + channel] * kept + ramp[at + channel] * shade) / (kept + shade);
    }
    data[i + 3] = 255 * (kept + shade);
  }
}

/** Colours a blurred copy of the image's alpha and lays it behind the image, or within it. A glow has no distance. */
export function castShadow(image: ImageData, shadow: Shadow, scale: number): void {
  const { color, alpha, inner, knockout, hideObject = false, strength } = shadow;
  const ramp = rampOf({ colors: [color, color], alphas: [0, alpha], ratios: [0, 255] });
  const cover = coverOf(image, shadow, scale);
  const type = inner ? "inner" : hideObject && !knockout ? "full" : "outer";
  layOn(image, ramp, (i) => (inner ? 1 - cover(i, 1) : cover(i, 1)) * strength, type, knockout || hideObject);
}

export function castGlow(image: ImageData, glow: Cast & { readonly type: string }, ramp: Ramp, scale: number): void {
  const cover = coverOf(image, glow, scale);
  layOn(image, ramp, (i) => cover(i, 1) * glow.strength, glow.type, glow.knockout);
}

/** The ramp runs from the lit edges, through what is flat at 128, to the edges in shadow. */
export function castBevel(image: ImageData, bevel: Cast & { readonly type: string }, ramp: Ramp, scale: number): void {
  const cover = coverOf(image, bevel, scale);
  layOn(
    image,
    ramp,
    (i) => (128 + 128 * (cover(i, 1) - cover(i, -1)) * bevel.strength) / 255,
    bevel.type,
    bevel.knockout,
  );
}
