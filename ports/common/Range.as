package common
{
  public class Range
  {
    public static function clamp(value:Number, least:Number, most:Number):Number
    {
      return Math.min(Math.max(value, least), most);
    }
  }
}
