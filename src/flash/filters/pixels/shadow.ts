import type { uint } from "../../../as3/types.ts";
import { type Blur, blurPlane, channelOf } from "./blur.ts";

export interface Shadow extends Blur {
  readonly color: uint;
  readonly alpha: number;
  readonly strength: number;
  readonly inner: boolean;
  readonly knockout: boolean;
  readonly hideObject?: boolean;
  readonly distance?: number;
  readonly angle?: number;
}

/** Where a shadow falls, in whole pixels. */
export function offsetOf({ distance = 0, angle = 0 }: Shadow, scale: number): [dx: number, dy: number] {
  const length = Math.min(Math.max(distance || 0, -255), 255) * scale;
  const radians = ((angle || 0) * Math.PI) / 180;
  return [Math.round(length * Math.cos(radians)), Math.round(length * Math.sin(radians))];
}

/** Colours a blurred copy of the image's alpha and lays it behind the image, or within it. A glow has no distance. */
export function castShadow(image: ImageData, shadow: Shadow, scale: number): void {
  const { data, width, height } = image;
  const { color, inner, knockout, hideObject, strength } = shadow;
  const [offsetX, offsetY] = offsetOf(shadow, scale);
  const opacity = Math.min(Math.max(shadow.alpha, 0), 1);
  const blurred = channelOf(image, 3);
  blurPlane(blurred, width, shadow, scale);

  for (let i = 0; i < blurred.length; i++) {
    const x = (i % width) - offsetX;
    const y = ((i / width) | 0) - offsetY;
    const cover = x >= 0 && x < width && y >= 0 && y < height ? blurred[y * width + x] / 255 : 0;
    const density = Math.min((inner ? 1 - cover : cover) * strength, 1) * opacity;
    const alpha = data[4 * i + 3] / 255;
    const shade = density * (inner ? alpha : hideObject && !knockout ? 1 : 1 - alpha);
    const kept = knockout || hideObject ? 0 : alpha - (inner ? shade : 0);
    for (let channel = 0; channel < 3; channel++) {
      const tint = (color >> (16 - 8 * channel)) & 255;
      data[4 * i + channel] = (data[4 * i + channel] * kept + tint * shade) / (kept + shade);
    }
    data[4 * i + 3] = 255 * (kept + shade);
  }
}
