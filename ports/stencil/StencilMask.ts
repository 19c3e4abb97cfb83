// After dreamfairy's post on the stencil buffer in Stage3D (2013),
// at dreamfairy.cn. renderScene makes its calls, in its order.
import {
  Bitmap,
  type Context3D,
  Context3DCompareMode,
  Context3DProgramType,
  Context3DStencilAction,
  Context3DTriangleFace,
  Context3DVertexBufferFormat,
  embedBytes,
  embedImage,
  ErrorEvent,
  Event,
  type IndexBuffer3D,
  Keyboard,
  KeyboardEvent,
  Matrix3D,
  PerspectiveMatrix3D,
  type Program3D,
  Sprite,
  type Texture,
  type VertexBuffer3D,
} from "molehill";
import { bind, cast, type Class, declareClass, nameClass, trace } from "molehill/as3";
import { Upload } from "../common/Upload.ts";

// [SWF(width="800", height="600", frameRate="24", backgroundColor="#000000")]
export class StencilMask extends Sprite
{
  static readonly SWF = { width: 800, height: 600, frameRate: 24, backgroundColor: 0x000000 };
  // [Embed(source="../generated/stone.png")]
  private static readonly Stone: Class = nameClass(embedImage(new URL("../generated/stone.png", import.meta.url)), "stencil::StencilMask_Stone");
  // [Embed(source="../generated/picture.png")]
  private static readonly Picture: Class = nameClass(embedImage(new URL("../generated/picture.png", import.meta.url)), "stencil::StencilMask_Picture");
  // [Embed(source="../common/textured.vertex.agal", mimeType="application/octet-stream")]
  private static readonly TexturedVertex: Class = nameClass(embedBytes(new URL("../common/textured.vertex.agal", import.meta.url)), "stencil::StencilMask_TexturedVertex");
  // [Embed(source="../common/textured.fragment.agal", mimeType="application/octet-stream")]
  private static readonly TexturedFragment: Class = nameClass(embedBytes(new URL("../common/textured.fragment.agal", import.meta.url)), "stencil::StencilMask_TexturedFragment");
  // [Embed(source="coloured.vertex.agal", mimeType="application/octet-stream")]
  private static readonly ColouredVertex: Class = nameClass(embedBytes(new URL("./coloured.vertex.agal", import.meta.url)), "stencil::StencilMask_ColouredVertex");
  // [Embed(source="coloured.fragment.agal", mimeType="application/octet-stream")]
  private static readonly ColouredFragment: Class = nameClass(embedBytes(new URL("./coloured.fragment.agal", import.meta.url)), "stencil::StencilMask_ColouredFragment");

  public masked: boolean = true;
  /** The post's camera is so far off that the wall is a small square. */
  public distant: boolean = false;
  /** While this is set, nothing moves. */
  public still: boolean = false;

  private m_context: Context3D = null;
  private m_textureShader: Program3D = null;
  private m_shader: Program3D = null;
  private m_brickTexture: Texture = null;
  private m_pictureTexture: Texture = null;
  private m_rectVertexBuffer: VertexBuffer3D = null;
  private m_rectIndexBuffer: IndexBuffer3D = null;
  private m_triangleVertexBuffer: VertexBuffer3D = null;
  private m_triangleIndexBuffer: IndexBuffer3D = null;

  private m_modelMatrix: Matrix3D = new Matrix3D();
  private m_viewMatrix: Matrix3D = new Matrix3D();
  private m_projMatrix: PerspectiveMatrix3D = new PerspectiveMatrix3D();
  private m_finalMatrix: Matrix3D = new Matrix3D();
  private t: number = 0;

  constructor()
  {
    super();
    // The demo gives 45 where radians are due, which makes a view of 58.3°.
    this.m_projMatrix.perspectiveFieldOfViewRH(45, 800 / 600, 0.001, 1000);

    this.stage.addEventListener(KeyboardEvent.KEY_UP, bind(this, this.onKeyUp));
    this.stage.stage3Ds[0].addEventListener(Event.CONTEXT3D_CREATE, bind(this, this.onContextCreate));
    this.stage.stage3Ds[0].addEventListener(ErrorEvent.ERROR, trace);
    this.stage.stage3Ds[0].requestContext3D();
  }

  private onContextCreate(_e: Event): void
  {
    this.m_context = this.stage.stage3Ds[0].context3D;
    this.m_context.enableErrorChecking = true;
    this.m_context.configureBackBuffer(800, 600, 2, true, true);

    this.m_textureShader = Upload.program(this.m_context,
      new StencilMask.TexturedVertex(), new StencilMask.TexturedFragment());
    this.m_shader = Upload.program(this.m_context,
      new StencilMask.ColouredVertex(), new StencilMask.ColouredFragment());
    this.m_brickTexture = Upload.texture(this.m_context, cast(new StencilMask.Stone(), Bitmap));
    this.m_pictureTexture = Upload.texture(this.m_context, cast(new StencilMask.Picture(), Bitmap));

    this.m_rectVertexBuffer = this.m_context.createVertexBuffer(4, 5);
    this.m_rectVertexBuffer.uploadFromVector([
      -1,  1, 0,   0, 0,
       1,  1, 0,   1, 0,
       1, -1, 0,   1, 1,
      -1, -1, 0,   0, 1], 0, 4);
    this.m_rectIndexBuffer = this.m_context.createIndexBuffer(6);
    this.m_rectIndexBuffer.uploadFromVector([0, 1, 2, 0, 2, 3], 0, 6);

    this.m_triangleVertexBuffer = this.m_context.createVertexBuffer(3, 3);
    this.m_triangleVertexBuffer.uploadFromVector([
       0, 1, 0,
       1, 0, 0,
      -1, 0, 0], 0, 3);
    this.m_triangleIndexBuffer = this.m_context.createIndexBuffer(3);
    this.m_triangleIndexBuffer.uploadFromVector([0, 1, 2], 0, 3);

    this.addEventListener(Event.ENTER_FRAME, bind(this, this.onEnter));
  }

  private onKeyUp(e: KeyboardEvent): void
  {
    if (e.keyCode === Keyboard.M) this.masked = !this.masked;
    if (e.keyCode === Keyboard.C) this.distant = !this.distant;
  }

  private onEnter(_e: Event): void
  {
    this.m_viewMatrix.identity();
    this.m_viewMatrix.appendTranslation(0, 0, this.distant ? -10 : -3);
    if (this.m_context.driverInfo !== "Disposed") this.renderScene();
  }

  private renderScene(): void
  {
    this.m_context.clear(0, 0, 0, 1, 1, 0);

    // The backdrop takes no part: it always passes and leaves no mark.
    this.m_context.setDepthTest(true, Context3DCompareMode.LESS);
    this.m_context.setStencilActions(Context3DTriangleFace.FRONT_AND_BACK,
      Context3DCompareMode.ALWAYS, Context3DStencilAction.KEEP);
    this.drawBiggerCube();

    // The sliding quad raises the stencil from 0 to 1.
    this.m_context.setDepthTest(false, Context3DCompareMode.LESS);
    this.m_context.setStencilReferenceValue(0);
    this.m_context.setStencilActions(Context3DTriangleFace.FRONT_AND_BACK,
      Context3DCompareMode.EQUAL, Context3DStencilAction.INCREMENT_SATURATE);
    this.drawCube();

    // The triangle passes only where the stencil is 1.
    this.m_context.setStencilReferenceValue(1);
    if (!this.masked) this.m_context.setStencilActions();
    this.drawTriangle();

    this.m_context.present();
  }

  private drawBiggerCube(): void
  {
    if (!this.still) this.t += .1;
    this.m_modelMatrix.identity();
    this.m_modelMatrix.appendTranslation(0, 0, -1);
    const size: number = this.distant ? 2 : 4;
    this.m_modelMatrix.appendScale(size, size, 2);
    this.drawRect(this.m_brickTexture);
  }

  private drawCube(): void
  {
    if (!this.still) this.t += .1;
    this.m_modelMatrix.identity();
    this.m_modelMatrix.appendTranslation(Math.sin(this.t), 0, 0);
    this.drawRect(this.m_pictureTexture);
  }

  private drawRect(texture: Texture): void
  {
    this.uploadMatrix();
    this.m_context.setProgram(this.m_textureShader);
    this.m_context.setTextureAt(0, texture);
    this.m_context.setVertexBufferAt(0, this.m_rectVertexBuffer,
      0, Context3DVertexBufferFormat.FLOAT_3);
    this.m_context.setVertexBufferAt(1, this.m_rectVertexBuffer,
      3, Context3DVertexBufferFormat.FLOAT_2);
    this.m_context.drawTriangles(this.m_rectIndexBuffer, 0, 2);
  }

  private drawTriangle(): void
  {
    this.m_modelMatrix.identity();
    this.uploadMatrix();
    this.m_context.setProgram(this.m_shader);
    this.m_context.setTextureAt(0, null);
    this.m_context.setVertexBufferAt(0, this.m_triangleVertexBuffer,
      0, Context3DVertexBufferFormat.FLOAT_3);
    this.m_context.setVertexBufferAt(1, null);
    this.m_context.drawTriangles(this.m_triangleIndexBuffer, 0, 1);
  }

  private uploadMatrix(): void
  {
    this.m_finalMatrix.identity();
    this.m_finalMatrix.append(this.m_modelMatrix);
    this.m_finalMatrix.append(this.m_viewMatrix);
    this.m_finalMatrix.append(this.m_projMatrix);
    this.m_context.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX,
      0, this.m_finalMatrix, true);
  }
}

declareClass(StencilMask, "stencil::StencilMask", {
  members: {
    public: { masked: "var Boolean", distant: "var Boolean", still: "var Boolean" },
    private: {
      onContextCreate: "(flash.events::Event)void", onKeyUp: "(flash.events::KeyboardEvent)void",
      onEnter: "(flash.events::Event)void",
    },
  },
  hidden: [
    "m_context", "m_textureShader", "m_shader", "m_brickTexture", "m_pictureTexture", "m_rectVertexBuffer",
    "m_rectIndexBuffer", "m_triangleVertexBuffer", "m_triangleIndexBuffer", "m_modelMatrix", "m_viewMatrix",
    "m_projMatrix", "m_finalMatrix", "t", "renderScene", "drawBiggerCube", "drawCube", "drawRect", "drawTriangle",
    "uploadMatrix",
  ],
  hiddenStatics: ["Stone", "Picture", "TexturedVertex", "TexturedFragment", "ColouredVertex", "ColouredFragment"],
});
