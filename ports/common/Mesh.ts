import { type Context3D, Context3DVertexBufferFormat, type IndexBuffer3D, type VertexBuffer3D } from "molehill";
import { declareClass, type int } from "molehill/as3";
import { MeshData } from "./MeshData.ts";

/** MeshData on the GPU: va0 is the position, va1 the uv, va2 the normal. */
export class Mesh
{
  public static readonly UV: int = 1;
  public static readonly NORMAL: int = 2;

  private m_context: Context3D = null;
  private m_vertices: VertexBuffer3D = null;
  private m_indices: IndexBuffer3D = null;

  constructor(context: Context3D, data: MeshData)
  {
    const numVertices: int = (data.vertices.length / MeshData.STRIDE) | 0;
    this.m_context = context;
    this.m_vertices = context.createVertexBuffer(numVertices, MeshData.STRIDE);
    this.m_vertices.uploadFromVector(data.vertices, 0, numVertices);
    this.m_indices = context.createIndexBuffer(data.indices.length);
    this.m_indices.uploadFromVector(data.indices, 0, data.indices.length);
  }

  /** Flash refuses streams that the program ignores, so name those it reads. */
  public draw(streams: int = 0): void
  {
    this.m_context.setVertexBufferAt(0, this.m_vertices,
      0, Context3DVertexBufferFormat.FLOAT_3);
    this.m_context.setVertexBufferAt(1, streams & Mesh.UV ? this.m_vertices : null,
      3, Context3DVertexBufferFormat.FLOAT_2);
    this.m_context.setVertexBufferAt(2, streams & Mesh.NORMAL ? this.m_vertices : null,
      5, Context3DVertexBufferFormat.FLOAT_3);
    this.m_context.drawTriangles(this.m_indices);
  }
}

declareClass(Mesh, "common::Mesh", {
  new: "(flash.display3D::Context3D,common::MeshData)",
  members: { public: { draw: "(int=)void" } },
  statics: { public: { UV: "const int", NORMAL: "const int" } },
  hidden: ["m_context", "m_vertices", "m_indices"],
});
