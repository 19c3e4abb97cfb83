import { type Context3D, Context3DProgramType, Matrix3D, type Program3D, type Texture, Vector3D } from "molehill";
import { declareClass, type int } from "molehill/as3";
import { Mesh } from "../common/Mesh.ts";

/** A textured mesh with a place in the room. */
export class Model
{
  public readonly position: Vector3D = new Vector3D();
  /** Acts once the model is in place, to reflect it or to flatten it. */
  public readonly planeMatrix: Matrix3D = new Matrix3D();

  private m_context: Context3D = null;
  private m_mesh: Mesh = null;
  private m_texture: Texture = null;
  private m_streams: int = 0;
  private m_rotation: Matrix3D = new Matrix3D();
  private m_finalMatrix: Matrix3D = new Matrix3D();

  constructor(context: Context3D, mesh: Mesh, texture: Texture,
    lit: boolean = false)
  {
    this.m_context = context;
    this.m_mesh = mesh;
    this.m_texture = texture;
    this.m_streams = lit ? Mesh.UV | Mesh.NORMAL : Mesh.UV;
  }

  public moveTo(x: number, y: number, z: number): void
  {
    this.position.setTo(x, y, z);
  }

  public rotation(degrees: number, axis: Vector3D): void
  {
    this.m_rotation.identity();
    this.m_rotation.appendRotation(degrees, axis);
  }

  public render(view: Matrix3D, proj: Matrix3D, shader: Program3D): void
  {
    this.m_finalMatrix.copyFrom(this.m_rotation);
    this.m_finalMatrix.appendTranslation(this.position.x, this.position.y, this.position.z);
    this.m_context.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX,
      4, this.m_finalMatrix, true);

    this.m_finalMatrix.append(this.planeMatrix);
    this.m_finalMatrix.append(view);
    this.m_finalMatrix.append(proj);
    this.m_context.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX,
      0, this.m_finalMatrix, true);

    this.m_context.setProgram(shader);
    this.m_context.setTextureAt(0, this.m_texture);
    this.m_mesh.draw(this.m_streams);
  }
}

declareClass(Model, "mirror::Model", {
  new: "(flash.display3D::Context3D,common::Mesh,flash.display3D.textures::Texture,Boolean=)",
  members: {
    public: {
      position: "const flash.geom::Vector3D", planeMatrix: "const flash.geom::Matrix3D",
      moveTo: "(Number,Number,Number)void", rotation: "(Number,flash.geom::Vector3D)void",
      render: "(flash.geom::Matrix3D,flash.geom::Matrix3D,flash.display3D::Program3D)void",
    },
  },
  hidden: ["m_context", "m_mesh", "m_texture", "m_streams", "m_rotation", "m_finalMatrix"],
});
