import { STORAGE, type Texels } from "../../../webgl/GpuTexture.ts";
import type { Context3DTextureFormat } from "../Context3DTextureFormat.ts";
import { parserOf } from "../checks/choices.ts";
import { scratchWords } from "../context/scratch.ts";

export interface TextureFormat {
  readonly name: Context3DTextureFormat;
  /** How pixel uploads are stored. Compressed formats are not compressed at run time. */
  readonly storage: GLenum;
  /** The size of a texel in a ByteArray. */
  readonly uploadBytes: number;
  /** The size of a texel in Flash's count of GPU memory. */
  readonly chargedBytes: number;
  /** The sampler's format flag that reads it: rgba, dxt1 or dxt5. */
  readonly readMode: 0 | 1 | 2;
  /** Neither changes its argument, and the result of either is only good until the next upload. */
  fromBytes(bytes: Uint8Array): Texels;
  fromRGBA(pixels: Uint8Array): Texels;
}

function bgraToRGBA(bytes: Uint8Array): Uint8Array {
  const count = bytes.length / 4;
  const { buffer } = scratchWords(count);
  const from = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const to = new Int32Array(buffer, 0, count);
  // Read big-endian, B, G, R, A is one rotation away from R, G, B, A stored little-endian.
  for (let at = 0; at < to.length; at++) {
    const word = from.getInt32(at * 4);
    to[at] = (word >>> 8) | (word << 24);
  }
  return new Uint8Array(buffer, 0, bytes.length);
}

/** A copy, since a ByteArray's offset need not be even. */
const wordsOf = (bytes: Uint8Array): Uint16Array => new Uint16Array(new Uint8Array(bytes).buffer);

/** A 16-bit format, from the width and the lowest bit of each channel in RGBA order. */
function packed(name: Context3DTextureFormat, storage: GLenum, bits: number[], shifts: number[]): TextureFormat {
  const channels = bits.length;
  const convert = (count: number, read: (texel: number, channel: number) => number): Uint8Array => {
    const texels = new Uint8Array(count * channels);
    for (let channel = 0; channel < channels; channel++) {
      const width = bits[channel];
      for (let texel = 0; texel < count; texel++) {
        // A channel is widened by repeating its bits, so that full stays full.
        const high = read(texel, channel) << (8 - width);
        texels[texel * channels + channel] = high | (high >> width);
      }
    }
    return texels;
  };
  return {
    name,
    storage,
    uploadBytes: 2,
    chargedBytes: 2,
    readMode: 0,
    fromBytes(bytes) {
      const words = wordsOf(bytes);
      return convert(words.length, (texel, channel) => (words[texel] >> shifts[channel]) & ((1 << bits[channel]) - 1));
    },
    fromRGBA: (pixels) =>
      convert(pixels.length / 4, (texel, channel) => pixels[texel * 4 + channel] >> (8 - bits[channel])),
  };
}

function plain(name: Context3DTextureFormat, chargedBytes: number, readMode: 0 | 1 | 2): TextureFormat {
  const fromRGBA = (pixels: Uint8Array): Uint8Array => pixels;
  return { name, storage: STORAGE.rgba8, uploadBytes: 4, chargedBytes, readMode, fromBytes: bgraToRGBA, fromRGBA };
}

export const TEXTURE_FORMATS: Record<Context3DTextureFormat, TextureFormat> = {
  bgra: plain("bgra", 4, 0),
  bgraPacked4444: packed("bgraPacked4444", STORAGE.rgba8, [4, 4, 4, 4], [8, 4, 0, 12]),
  bgrPacked565: packed("bgrPacked565", STORAGE.rgb8, [5, 6, 5], [11, 5, 0]),
  compressed: plain("compressed", 0.5, 1),
  compressedAlpha: plain("compressedAlpha", 1, 2),
  rgbaHalfFloat: {
    name: "rgbaHalfFloat",
    storage: STORAGE.rgba16f,
    uploadBytes: 8,
    chargedBytes: 8,
    readMode: 0,
    fromBytes: wordsOf,
    fromRGBA: (pixels) => new Float32Array(pixels).map((byte) => byte / 255),
  },
};

export const parseTextureFormat = /* @__PURE__ */ parserOf(TEXTURE_FORMATS);
