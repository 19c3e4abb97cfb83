package common
{
  import flash.display3D.Context3D;
  import flash.display3D.Context3DVertexBufferFormat;
  import flash.display3D.IndexBuffer3D;
  import flash.display3D.VertexBuffer3D;

  /** MeshData on the GPU: va0 is the position, va1 the uv, va2 the normal. */
  public class Mesh
  {
    public static const UV:int = 1;
    public static const NORMAL:int = 2;

    private var m_context:Context3D;
    private var m_vertices:VertexBuffer3D;
    private var m_indices:IndexBuffer3D;

    public function Mesh(context:Context3D, data:MeshData)
    {
      var numVertices:int = data.vertices.length / MeshData.STRIDE;
      m_context = context;
      m_vertices = context.createVertexBuffer(numVertices, MeshData.STRIDE);
      m_vertices.uploadFromVector(data.vertices, 0, numVertices);
      m_indices = context.createIndexBuffer(data.indices.length);
      m_indices.uploadFromVector(data.indices, 0, data.indices.length);
    }

    /** Flash refuses streams that the program ignores, so name those it reads. */
    public function draw(streams:int = 0):void
    {
      m_context.setVertexBufferAt(0, m_vertices,
        0, Context3DVertexBufferFormat.FLOAT_3);
      m_context.setVertexBufferAt(1, streams & UV ? m_vertices : null,
        3, Context3DVertexBufferFormat.FLOAT_2);
      m_context.setVertexBufferAt(2, streams & NORMAL ? m_vertices : null,
        5, Context3DVertexBufferFormat.FLOAT_3);
      m_context.drawTriangles(m_indices);
    }
  }
}
