import { nameClass } from "../../../as3/declarations.ts";
import type { uint } from "../../../as3/types.ts";
import type { Bytes } from "../checks/arguments.ts";
import type { Picture } from "./sources.ts";
import { TextureBase } from "./TextureBase.ts";

/** A 2D texture whose sides are powers of two. Uploads never make mips: upload each level that you sample. */
export class Texture extends TextureBase {
  /** Copies the picture's top left, unscaled, with premultiplied alpha. Its top row is v = 0. */
  uploadFromBitmapData(source: Picture, miplevel: uint = 0): void {
    this.$uploader.uploadPicture(source, 0, miplevel >>> 0, false);
  }

  /** Copies raw texels in the texture's format: for `bgra`, the bytes B, G, R, A. */
  uploadFromByteArray(data: Bytes, byteArrayOffset: uint, miplevel: uint = 0): void {
    this.$uploader.uploadBytes(data, byteArrayOffset >>> 0, 0, miplevel >>> 0, false);
  }

  /** Uploads an ATF file. All but raw DXT files need `import "molehill/atf"`. With `async`, ends in an event. */
  uploadCompressedTextureFromByteArray(data: Bytes, byteArrayOffset: uint, async: boolean = false): void {
    this.$uploader.uploadAtf(data, byteArrayOffset >>> 0, async);
  }

  /** Ends in a `textureReady` or `error` event. */
  uploadFromBitmapDataAsync(source: Picture, miplevel: uint = 0): void {
    this.$uploader.uploadPicture(source, 0, miplevel >>> 0, true);
  }

  /** Ends in a `textureReady` or `error` event. */
  uploadFromByteArrayAsync(data: Bytes, byteArrayOffset: uint, miplevel: uint = 0): void {
    this.$uploader.uploadBytes(data, byteArrayOffset >>> 0, 0, miplevel >>> 0, true);
  }
}

nameClass(Texture, "flash.display3D.textures::Texture");
