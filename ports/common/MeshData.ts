import { type ByteArray, Endian, type Vector3D } from "molehill";
import { declareClass, type int, newVector, uint } from "molehill/as3";

/** Triangles whose outsides wind anticlockwise in a right-handed view. */
export class MeshData
{
  /** Each vertex is x, y, z, then u, v, then its normal. */
  public static readonly STRIDE: int = 8;

  public readonly vertices: number[] = newVector(Number);
  public readonly indices: uint[] = newVector(uint);

  /** Reads a .mesh file: two counts, then the vertices, then the indices. */
  public static read(bytes: ByteArray): MeshData
  {
    const data: MeshData = new MeshData();
    bytes.endian = Endian.LITTLE_ENDIAN;
    const numFloats: int = (bytes.readUnsignedInt() * MeshData.STRIDE) | 0;
    const numIndices: uint = bytes.readUnsignedInt();
    while (data.vertices.length < numFloats)
      data.vertices.push(bytes.readFloat());
    while (data.indices.length < numIndices)
      data.indices.push(bytes.readUnsignedShort());
    return data;
  }

  /** A parallelogram with the texture's origin at a corner, facing u × v. */
  public static quad(at: Vector3D, u: Vector3D, v: Vector3D): MeshData
  {
    const data: MeshData = new MeshData();
    const normal: Vector3D = u.crossProduct(v);
    normal.normalize();
    data.addVertex(at, 0, 0, normal);
    data.addVertex(at.add(u), 1, 0, normal);
    data.addVertex(at.add(u).add(v), 1, 1, normal);
    data.addVertex(at.add(v), 0, 1, normal);
    data.indices.push(0, 1, 2, 0, 2, 3);
    return data;
  }

  private addVertex(p: Vector3D, u: number, v: number, n: Vector3D): void
  {
    this.vertices.push(p.x, p.y, p.z, u, v, n.x, n.y, n.z);
  }
}

declareClass(MeshData, "common::MeshData", {
  members: { public: { vertices: "const Number[]", indices: "const uint[]" } },
  statics: {
    public: {
      STRIDE: "const int", read: "(flash.utils::ByteArray)common::MeshData",
      quad: "(flash.geom::Vector3D,flash.geom::Vector3D,flash.geom::Vector3D)common::MeshData",
    },
  },
  hidden: ["addVertex"],
});
