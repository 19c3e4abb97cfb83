import { noise, range } from "./geometry.ts";
import { drawAlone, toByteArray, useViewer } from "./stage3d.ts";
import type { Scene } from "./types.ts";

const RAW_COMPRESSED = 3;
const S3TC = "WEBGL_compressed_texture_s3tc";

const bigEndian = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

/** Noise in four-colour DXT1 blocks. A block is all one colour, so it does not matter which of its pixels is sampled. */
function dxt1Blocks(size: number): Uint8Array {
  const blocks = range((size / 4) ** 2).flatMap((block) => {
    const [first, second, index] = range(3).map((channel) => Math.floor(noise(block, channel) * 0x8000));
    return [first | 0x8000, second, (index & 3) * 0x5555, (index & 3) * 0x5555];
  });
  return new Uint8Array(new Uint16Array(blocks).buffer);
}

/** A version 2 file with one level, whose PVRTC and ETC records are empty. */
function writeAtf(size: number): Uint8Array {
  const blocks = dxt1Blocks(size);
  const body = [
    RAW_COMPRESSED,
    Math.log2(size),
    Math.log2(size),
    1,
    ...bigEndian(blocks.length),
    ...blocks,
    ...bigEndian(0),
    ...bigEndian(0),
  ];
  return Uint8Array.from([...new TextEncoder().encode("ATF"), 0, 0, 0, 0xff, 2, ...bigEndian(body.length), ...body]);
}

function hideS3tc(): void {
  const { prototype } = WebGL2RenderingContext;
  const { getExtension } = prototype;
  Reflect.set(prototype, "getExtension", function (this: WebGL2RenderingContext, name: string) {
    return name === S3TC ? null : Reflect.apply(getExtension, this, [name]);
  });
}

/** Uploads a DXT1 file each frame. With `decoder: "cpu"` S3TC is hidden, as on phones, but not from the hand-written code. */
export function atfUpload(size: number, decoder: "gl" | "cpu"): Scene {
  return {
    beforeContext: decoder === "cpu" ? hideS3tc : undefined,

    flash(flash, context) {
      const indices = useViewer(flash, context, "nomip, dxt1");
      const texture = context.createTexture(size, size, "compressed", false);
      const file = toByteArray(flash, writeAtf(size));
      return {
        step() {
          texture.uploadCompressedTextureFromByteArray(file, 0);
          context.setTextureAt(0, texture);
          drawAlone(context, indices);
        },
      };
    },

    webgl(plain) {
      const { gl } = plain;
      const format = gl.getExtension(S3TC)?.COMPRESSED_RGB_S3TC_DXT1_EXT;
      if (!format) throw new Error("This GL has no S3TC.");
      const blocks = dxt1Blocks(size);
      plain.useViewer();
      plain.useTexture(size, undefined, 1, format);
      return {
        step() {
          gl.compressedTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, size, size, format, blocks);
          plain.clear();
          plain.draw(6);
        },
      };
    },
  };
}
