package common
{
  import flash.geom.Vector3D;
  import flash.utils.ByteArray;
  import flash.utils.Endian;

  /** Triangles whose outsides wind anticlockwise in a right-handed view. */
  public class MeshData
  {
    /** Each vertex is x, y, z, then u, v, then its normal. */
    public static const STRIDE:int = 8;

    public const vertices:Vector.<Number> = new Vector.<Number>();
    public const indices:Vector.<uint> = new Vector.<uint>();

    /** Reads a .mesh file: two counts, then the vertices, then the indices. */
    public static function read(bytes:ByteArray):MeshData
    {
      var data:MeshData = new MeshData();
      bytes.endian = Endian.LITTLE_ENDIAN;
      var numFloats:int = bytes.readUnsignedInt() * STRIDE;
      var numIndices:uint = bytes.readUnsignedInt();
      while (data.vertices.length < numFloats)
        data.vertices.push(bytes.readFloat());
      while (data.indices.length < numIndices)
        data.indices.push(bytes.readUnsignedShort());
      return data;
    }

    /** A parallelogram with the texture's origin at a corner, facing u × v. */
    public static function quad(at:Vector3D, u:Vector3D, v:Vector3D):MeshData
    {
      var data:MeshData = new MeshData();
      var normal:Vector3D = u.crossProduct(v);
      normal.normalize();
      data.addVertex(at, 0, 0, normal);
      data.addVertex(at.add(u), 1, 0, normal);
      data.addVertex(at.add(u).add(v), 1, 1, normal);
      data.addVertex(at.add(v), 0, 1, normal);
      data.indices.push(0, 1, 2, 0, 2, 3);
      return data;
    }

    private function addVertex(p:Vector3D, u:Number, v:Number, n:Vector3D):void
    {
      vertices.push(p.x, p.y, p.z, u, v, n.x, n.y, n.z);
    }
  }
}
