package common
{
  import com.adobe.utils.AGALMiniAssembler;

  import flash.display.Bitmap;
  import flash.display.BitmapData;
  import flash.display3D.Context3D;
  import flash.display3D.Context3DTextureFormat;
  import flash.display3D.Program3D;
  import flash.display3D.textures.Texture;
  import flash.geom.Matrix;

  /** Turns embedded files into resources of a context. */
  public class Upload
  {
    /** Each shader is AGAL text, as a String or in a ByteArray. */
    public static function program(context:Context3D, vertex:*, fragment:*):Program3D
    {
      var assembler:AGALMiniAssembler = new AGALMiniAssembler();
      return assembler.assemble2(context, 1, String(vertex), String(fragment));
    }

    public static function texture(context:Context3D, bitmap:Bitmap):Texture
    {
      var image:BitmapData = bitmap.bitmapData;
      var result:Texture = context.createTexture(image.width, image.height,
        Context3DTextureFormat.BGRA, false);
      var levels:Vector.<BitmapData> = mipmaps(image);
      for (var level:uint = 0; level < levels.length; level++)
        result.uploadFromBitmapData(levels[level], level);
      return result;
    }

    /** The image, then copies of it, each half the last, down to one pixel. */
    public static function mipmaps(image:BitmapData):Vector.<BitmapData>
    {
      var levels:Vector.<BitmapData> = new <BitmapData>[image];
      while (image.width > 1 || image.height > 1)
      {
        var half:BitmapData = new BitmapData(
          Math.max(1, image.width >> 1), Math.max(1, image.height >> 1), true, 0);
        var shrink:Matrix = new Matrix();
        shrink.scale(half.width / image.width, half.height / image.height);
        half.draw(image, shrink, null, null, null, true);
        levels.push(half);
        image = half;
      }
      return levels;
    }
  }
}
