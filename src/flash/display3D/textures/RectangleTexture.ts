import { nameClass } from "../../../as3/declarations.ts";
import type { uint } from "../../../as3/types.ts";
import type { Bytes } from "../checks/arguments.ts";
import type { Picture } from "./sources.ts";
import { TextureBase } from "./TextureBase.ts";

/** A 2D texture of any size, with one level. It must be sampled with `clamp` and `mipnone`. */
export class RectangleTexture extends TextureBase {
  /** Copies the picture's top left, unscaled, with premultiplied alpha. Its top row is v = 0. */
  uploadFromBitmapData(source: Picture): void {
    this.$uploader.uploadPicture(source, 0, 0, false);
  }

  /** Copies raw texels in the texture's format: for `bgra`, the bytes B, G, R, A. */
  uploadFromByteArray(data: Bytes, byteArrayOffset: uint): void {
    this.$uploader.uploadBytes(data, byteArrayOffset >>> 0, 0, 0, false);
  }

  /** Ends in a `textureReady` or `error` event. */
  uploadFromBitmapDataAsync(source: Picture): void {
    this.$uploader.uploadPicture(source, 0, 0, true);
  }

  /** Ends in a `textureReady` or `error` event. */
  uploadFromByteArrayAsync(data: Bytes, byteArrayOffset: uint): void {
    this.$uploader.uploadBytes(data, byteArrayOffset >>> 0, 0, 0, true);
  }
}

nameClass(RectangleTexture, "flash.display3D.textures::RectangleTexture");
