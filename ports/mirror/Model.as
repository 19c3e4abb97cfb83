package mirror
{
  import common.Mesh;

  import flash.display3D.Context3D;
  import flash.display3D.Context3DProgramType;
  import flash.display3D.Program3D;
  import flash.display3D.textures.Texture;
  import flash.geom.Matrix3D;
  import flash.geom.Vector3D;

  /** A textured mesh with a place in the room. */
  public class Model
  {
    public const position:Vector3D = new Vector3D();
    /** Acts once the model is in place, to reflect it or to flatten it. */
    public const planeMatrix:Matrix3D = new Matrix3D();

    private var m_context:Context3D;
    private var m_mesh:Mesh;
    private var m_texture:Texture;
    private var m_streams:int;
    private var m_rotation:Matrix3D = new Matrix3D();
    private var m_finalMatrix:Matrix3D = new Matrix3D();

    public function Model(context:Context3D, mesh:Mesh, texture:Texture,
      lit:Boolean = false)
    {
      m_context = context;
      m_mesh = mesh;
      m_texture = texture;
      m_streams = lit ? Mesh.UV | Mesh.NORMAL : Mesh.UV;
    }

    public function moveTo(x:Number, y:Number, z:Number):void
    {
      position.setTo(x, y, z);
    }

    public function rotation(degrees:Number, axis:Vector3D):void
    {
      m_rotation.identity();
      m_rotation.appendRotation(degrees, axis);
    }

    public function render(view:Matrix3D, proj:Matrix3D, shader:Program3D):void
    {
      m_finalMatrix.copyFrom(m_rotation);
      m_finalMatrix.appendTranslation(position.x, position.y, position.z);
      m_context.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX,
        4, m_finalMatrix, true);

      m_finalMatrix.append(planeMatrix);
      m_finalMatrix.append(view);
      m_finalMatrix.append(proj);
      m_context.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX,
        0, m_finalMatrix, true);

      m_context.setProgram(shader);
      m_context.setTextureAt(0, m_texture);
      m_mesh.draw(m_streams);
    }
  }
}
