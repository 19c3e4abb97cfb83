import type { Context3D } from "molehill";
import type { Flash } from "../contenders/flash.ts";
import { cellPixels, noise, range } from "./geometry.ts";
import { drawAlone, toByteArray, useViewer } from "./stage3d.ts";
import type { Loop, Scene } from "./types.ts";

const RGB = 0;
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

/** A version 2 file with one level. */
function writeAtf(format: number, size: number, records: ArrayLike<number>[]): Uint8Array {
  const level = records.flatMap((record) => [...bigEndian(record.length), ...Array.from(record)]);
  const body = [format, Math.log2(size), Math.log2(size), 1, ...level];
  return Uint8Array.from([...new TextEncoder().encode("ATF"), 0, 0, 0, 0xff, 2, ...bigEndian(body.length), ...body]);
}

function uploadEachFrame(flash: Flash, context: Context3D, size: number, format: string, atf: Uint8Array): Loop {
  const indices = useViewer(flash, context, format === "compressed" ? "nomip, dxt1" : "nomip");
  const texture = context.createTexture(size, size, format, false);
  const file = toByteArray(flash, atf);
  return {
    step() {
      texture.uploadCompressedTextureFromByteArray(file, 0);
      context.setTextureAt(0, texture);
      drawAlone(context, indices);
    },
  };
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

    flash: (flash, context) =>
      uploadEachFrame(flash, context, size, "compressed", writeAtf(RAW_COMPRESSED, size, [dxt1Blocks(size), [], []])),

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

/** cells.jxr holds `cellPixels(512, 0)`, encoded without loss by JxrEncApp. The hand-written code has it decoded. */
export function jpegXrUpload(): Scene {
  const size = 512;
  let image = new Uint8Array();
  return {
    async beforeContext() {
      await import("molehill/atf");
      image = new Uint8Array(await (await fetch(new URL("./cells.jxr", import.meta.url))).arrayBuffer());
    },
    flash: (flash, context) => uploadEachFrame(flash, context, size, "bgra", writeAtf(RGB, size, [image])),
    webgl(plain) {
      const pixels = new Uint8Array(cellPixels(size, 0).buffer);
      plain.useViewer();
      plain.useTexture(size);
      return {
        step() {
          plain.upload(size, pixels);
          plain.clear();
          plain.draw(6);
        },
      };
    },
  };
}
