import {
  AGALMiniAssembler,
  type Bitmap,
  BitmapData,
  type Context3D,
  Context3DTextureFormat,
  Matrix,
  type Program3D,
  type Texture,
} from "molehill";
import { declareClass, stringOf, type uint, type Untyped, vectorOf } from "molehill/as3";

/** Turns embedded files into resources of a context. */
export class Upload
{
  /** Each shader is AGAL text, as a String or in a ByteArray. */
  public static program(context: Context3D, vertex: Untyped, fragment: Untyped): Program3D
  {
    const assembler: AGALMiniAssembler = new AGALMiniAssembler();
    return assembler.assemble2(context, 1, stringOf(vertex), stringOf(fragment));
  }

  public static texture(context: Context3D, bitmap: Bitmap): Texture
  {
    const image: BitmapData = bitmap.bitmapData;
    const result: Texture = context.createTexture(image.width, image.height,
      Context3DTextureFormat.BGRA, false);
    const levels: BitmapData[] = Upload.mipmaps(image);
    for (let level: uint = 0; level < levels.length; level++)
      result.uploadFromBitmapData(levels[level], level);
    return result;
  }

  /** The image, then copies of it, each half the last, down to one pixel. */
  public static mipmaps(image: BitmapData): BitmapData[]
  {
    const levels: BitmapData[] = vectorOf(BitmapData, [image]);
    while (image.width > 1 || image.height > 1)
    {
      const half: BitmapData = new BitmapData(
        Math.max(1, image.width >> 1), Math.max(1, image.height >> 1), true, 0);
      const shrink: Matrix = new Matrix();
      shrink.scale(half.width / image.width, half.height / image.height);
      half.draw(image, shrink, null, null, null, true);
      levels.push(half);
      image = half;
    }
    return levels;
  }
}

declareClass(Upload, "common::Upload", {
  statics: {
    public: {
      program: "(flash.display3D::Context3D,*,*)flash.display3D::Program3D",
      texture: "(flash.display3D::Context3D,flash.display::Bitmap)flash.display3D.textures::Texture",
      mipmaps: "(flash.display::BitmapData)flash.display::BitmapData[]",
    },
  },
});
