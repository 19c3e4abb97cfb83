import { encode } from "fast-png";
import type { Triple } from "./vector.ts";

/** Gives the colour at a texture coordinate; v runs downwards. */
export type Painter = (u: number, v: number) => Triple;

export function rgb(hex: number): Triple {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

export function paintPng(width: number, height: number, painter: Painter): Uint8Array {
  const data = new Uint8ClampedArray(3 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (const channel of painter((x + 0.5) / width, (y + 0.5) / height)) data[at++] = 255 * channel;
    }
  }
  return encode({ width, height, data, channels: 3 });
}
