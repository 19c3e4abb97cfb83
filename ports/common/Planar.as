package common
{
  import flash.geom.Vector3D;

  /** The rawData of matrices for the plane through p with the unit normal n. */
  public class Planar
  {
    /**
     * Flattens a model onto the plane. A light with w = 1 is a point, and one
     * with w = 0 a direction, for which n must face away from the light.
     *
     * The formula is from dreamfairy's post on mirrors and shadows. The post's
     * function changes n and light and adds to out; this one can be run again.
     */
    public static function getShadowMatrix(n:Vector3D, p:Vector3D,
      light:Vector3D, out:Vector.<Number>):Vector.<Number>
    {
      var side:Number = light.w == 0 ? -1 : 1;
      var a:Number = side * n.x, b:Number = side * n.y, c:Number = side * n.z;
      var d:Number = -(a * p.x + b * p.y + c * p.z);
      var k:Number = a * light.x + b * light.y + c * light.z + d * light.w;

      setColumn(out, 0, k, -a, light);
      setColumn(out, 1, k, -b, light);
      setColumn(out, 2, k, -c, light);
      setColumn(out, 3, k, -d, light);
      return out;
    }

    /** Takes x to x - 2 (n·x + d) n. */
    public static function getReflectionMatrix(n:Vector3D, p:Vector3D,
      out:Vector.<Number>):Vector.<Number>
    {
      setColumn(out, 0, 1, -2 * n.x, n);
      setColumn(out, 1, 1, -2 * n.y, n);
      setColumn(out, 2, 1, -2 * n.z, n);
      setColumn(out, 3, 1, 2 * n.dotProduct(p), n);
      return out;
    }

    private static function setColumn(out:Vector.<Number>, column:int,
      diagonal:Number, scale:Number, v:Vector3D):void
    {
      out[4 * column] = scale * v.x;
      out[4 * column + 1] = scale * v.y;
      out[4 * column + 2] = scale * v.z;
      out[4 * column + 3] = scale * v.w;
      out[5 * column] += diagonal;
    }
  }
}
