import { type AtfLevel, decodeBlocks } from "./level.ts";

/** RGB565 as an opaque word 0xAABBGGRR, each channel widened by repeating its bits. */
function widen(color: number): number {
  const red = ((color >> 11) * 33) >> 2;
  const green = (((color >> 5) & 63) * 65) >> 4;
  const blue = ((color & 31) * 33) >> 2;
  return 0xff000000 | (blue << 16) | (green << 8) | red;
}

/** The mean of `weight` parts of `a` and one of `b`. */
function mean(a: number, b: number, weight: number): number {
  let color = 0xff000000;
  for (let shift = 0; shift < 24; shift += 8) {
    color |= ((((a >> shift) & 255) * weight + ((b >> shift) & 255)) / (weight + 1)) << shift;
  }
  return color;
}

/** A level as RGBA bytes, for a browser without S3TC. */
export function decodeDxt(level: AtfLevel): Uint8Array {
  const { data, encoding } = level;
  if (encoding === "rgba") return data;
  const hasAlpha = encoding === "dxt5";
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const palette = new Int32Array(8);

  const readColors = (at: number, pixels: Int32Array): void => {
    const first = view.getUint16(at, true);
    const second = view.getUint16(at + 2, true);
    // In DXT1 the order of the endpoints chooses between four colours, and three with clear black.
    const fourColors = hasAlpha || first > second;
    palette[0] = widen(first);
    palette[1] = widen(second);
    palette[2] = mean(palette[0], palette[1], fourColors ? 2 : 1);
    palette[3] = fourColors ? mean(palette[1], palette[0], 2) : 0;
    const indices = view.getInt32(at + 4, true);
    for (let i = 0; i < 16; i++) pixels[i] = palette[(indices >> (2 * i)) & 3];
  };

  const readAlphas = (at: number, pixels: Int32Array): void => {
    const first = data[at];
    const second = data[at + 1];
    const steps = first > second ? 7 : 5;
    palette[0] = first;
    palette[1] = second;
    palette[6] = 0;
    palette[7] = 255;
    for (let i = 1; i < steps; i++) palette[i + 1] = ((steps - i) * first + i * second) / steps;
    for (let i = 0; i < 16; i++) {
      const index = (view.getUint16(at + 2 + ((3 * i) >> 3), true) >> ((3 * i) & 7)) & 7;
      pixels[i] = (pixels[i] & 0xffffff) | (palette[index] << 24);
    }
  };

  return decodeBlocks(level, (block, pixels) => {
    readColors(hasAlpha ? 16 * block + 8 : 8 * block, pixels);
    if (hasAlpha) readAlphas(16 * block, pixels);
  });
}
