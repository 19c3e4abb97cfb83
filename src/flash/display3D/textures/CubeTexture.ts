import { nameClass } from "../../../as3/declarations.ts";
import type { uint } from "../../../as3/types.ts";
import type { Bytes } from "../checks/arguments.ts";
import type { Picture } from "./sources.ts";
import { TextureBase } from "./TextureBase.ts";

/** Six square sides, in the order +X, -X, +Y, -Y, +Z, -Z. Flash wants every level of every side, mip filter or not. */
export class CubeTexture extends TextureBase {
  /** Copies the picture's top left, unscaled, with premultiplied alpha. */
  uploadFromBitmapData(source: Picture, side: uint, miplevel: uint = 0): void {
    this.$uploader.uploadPicture(source, side >>> 0, miplevel >>> 0, false);
  }

  /** Copies raw texels in the texture's format: for `bgra`, the bytes B, G, R, A. */
  uploadFromByteArray(data: Bytes, byteArrayOffset: uint, side: uint, miplevel: uint = 0): void {
    this.$uploader.uploadBytes(data, byteArrayOffset >>> 0, side >>> 0, miplevel >>> 0, false);
  }

  /** Uploads an ATF file. All but raw DXT files need `import "molehill/atf"`. With `async`, ends in an event. */
  uploadCompressedTextureFromByteArray(data: Bytes, byteArrayOffset: uint, async: boolean = false): void {
    this.$uploader.uploadAtf(data, byteArrayOffset >>> 0, async);
  }
}

nameClass(CubeTexture, "flash.display3D.textures::CubeTexture");
