// After dreamfairy's post on the stencil buffer in Stage3D (2013),
// at dreamfairy.cn. renderScene makes its calls, in its order.
package stencil
{
  import com.adobe.utils.PerspectiveMatrix3D;

  import common.Upload;

  import flash.display.Bitmap;
  import flash.display.Sprite;
  import flash.display3D.*;
  import flash.display3D.textures.Texture;
  import flash.events.ErrorEvent;
  import flash.events.Event;
  import flash.events.KeyboardEvent;
  import flash.geom.Matrix3D;
  import flash.ui.Keyboard;

  [SWF(width="800", height="600", frameRate="24", backgroundColor="#000000")]
  public class StencilMask extends Sprite
  {
    [Embed(source="../generated/stone.png")]
    private static const Stone:Class;
    [Embed(source="../generated/picture.png")]
    private static const Picture:Class;
    [Embed(source="../common/textured.vertex.agal", mimeType="application/octet-stream")]
    private static const TexturedVertex:Class;
    [Embed(source="../common/textured.fragment.agal", mimeType="application/octet-stream")]
    private static const TexturedFragment:Class;
    [Embed(source="coloured.vertex.agal", mimeType="application/octet-stream")]
    private static const ColouredVertex:Class;
    [Embed(source="coloured.fragment.agal", mimeType="application/octet-stream")]
    private static const ColouredFragment:Class;

    public var masked:Boolean = true;
    /** The post's camera is so far off that the wall is a small square. */
    public var distant:Boolean = false;
    /** While this is set, nothing moves. */
    public var still:Boolean = false;

    private var m_context:Context3D;
    private var m_textureShader:Program3D;
    private var m_shader:Program3D;
    private var m_brickTexture:Texture;
    private var m_pictureTexture:Texture;
    private var m_rectVertexBuffer:VertexBuffer3D;
    private var m_rectIndexBuffer:IndexBuffer3D;
    private var m_triangleVertexBuffer:VertexBuffer3D;
    private var m_triangleIndexBuffer:IndexBuffer3D;

    private var m_modelMatrix:Matrix3D = new Matrix3D();
    private var m_viewMatrix:Matrix3D = new Matrix3D();
    private var m_projMatrix:PerspectiveMatrix3D = new PerspectiveMatrix3D();
    private var m_finalMatrix:Matrix3D = new Matrix3D();
    private var t:Number = 0;

    public function StencilMask()
    {
      // The demo gives 45 where radians are due, which makes a view of 58.3°.
      m_projMatrix.perspectiveFieldOfViewRH(45, 800 / 600, 0.001, 1000);

      stage.addEventListener(KeyboardEvent.KEY_UP, onKeyUp);
      stage.stage3Ds[0].addEventListener(Event.CONTEXT3D_CREATE, onContextCreate);
      stage.stage3Ds[0].addEventListener(ErrorEvent.ERROR, trace);
      stage.stage3Ds[0].requestContext3D();
    }

    private function onContextCreate(e:Event):void
    {
      m_context = stage.stage3Ds[0].context3D;
      m_context.enableErrorChecking = true;
      m_context.configureBackBuffer(800, 600, 2, true, true);

      m_textureShader = Upload.program(m_context,
        new TexturedVertex(), new TexturedFragment());
      m_shader = Upload.program(m_context,
        new ColouredVertex(), new ColouredFragment());
      m_brickTexture = Upload.texture(m_context, Bitmap(new Stone()));
      m_pictureTexture = Upload.texture(m_context, Bitmap(new Picture()));

      m_rectVertexBuffer = m_context.createVertexBuffer(4, 5);
      m_rectVertexBuffer.uploadFromVector(new <Number>[
        -1,  1, 0,   0, 0,
         1,  1, 0,   1, 0,
         1, -1, 0,   1, 1,
        -1, -1, 0,   0, 1], 0, 4);
      m_rectIndexBuffer = m_context.createIndexBuffer(6);
      m_rectIndexBuffer.uploadFromVector(new <uint>[0, 1, 2, 0, 2, 3], 0, 6);

      m_triangleVertexBuffer = m_context.createVertexBuffer(3, 3);
      m_triangleVertexBuffer.uploadFromVector(new <Number>[
         0, 1, 0,
         1, 0, 0,
        -1, 0, 0], 0, 3);
      m_triangleIndexBuffer = m_context.createIndexBuffer(3);
      m_triangleIndexBuffer.uploadFromVector(new <uint>[0, 1, 2], 0, 3);

      addEventListener(Event.ENTER_FRAME, onEnter);
    }

    private function onKeyUp(e:KeyboardEvent):void
    {
      if (e.keyCode == Keyboard.M) masked = !masked;
      if (e.keyCode == Keyboard.C) distant = !distant;
    }

    private function onEnter(e:Event):void
    {
      m_viewMatrix.identity();
      m_viewMatrix.appendTranslation(0, 0, distant ? -10 : -3);
      if (m_context.driverInfo != "Disposed") renderScene();
    }

    private function renderScene():void
    {
      m_context.clear(0, 0, 0, 1, 1, 0);

      // The backdrop takes no part: it always passes and leaves no mark.
      m_context.setDepthTest(true, Context3DCompareMode.LESS);
      m_context.setStencilActions(Context3DTriangleFace.FRONT_AND_BACK,
        Context3DCompareMode.ALWAYS, Context3DStencilAction.KEEP);
      drawBiggerCube();

      // The sliding quad raises the stencil from 0 to 1.
      m_context.setDepthTest(false, Context3DCompareMode.LESS);
      m_context.setStencilReferenceValue(0);
      m_context.setStencilActions(Context3DTriangleFace.FRONT_AND_BACK,
        Context3DCompareMode.EQUAL, Context3DStencilAction.INCREMENT_SATURATE);
      drawCube();

      // The triangle passes only where the stencil is 1.
      m_context.setStencilReferenceValue(1);
      if (!masked) m_context.setStencilActions();
      drawTriangle();

      m_context.present();
    }

    private function drawBiggerCube():void
    {
      if (!still) t += .1;
      m_modelMatrix.identity();
      m_modelMatrix.appendTranslation(0, 0, -1);
      var size:Number = distant ? 2 : 4;
      m_modelMatrix.appendScale(size, size, 2);
      drawRect(m_brickTexture);
    }

    private function drawCube():void
    {
      if (!still) t += .1;
      m_modelMatrix.identity();
      m_modelMatrix.appendTranslation(Math.sin(t), 0, 0);
      drawRect(m_pictureTexture);
    }

    private function drawRect(texture:Texture):void
    {
      uploadMatrix();
      m_context.setProgram(m_textureShader);
      m_context.setTextureAt(0, texture);
      m_context.setVertexBufferAt(0, m_rectVertexBuffer,
        0, Context3DVertexBufferFormat.FLOAT_3);
      m_context.setVertexBufferAt(1, m_rectVertexBuffer,
        3, Context3DVertexBufferFormat.FLOAT_2);
      m_context.drawTriangles(m_rectIndexBuffer, 0, 2);
    }

    private function drawTriangle():void
    {
      m_modelMatrix.identity();
      uploadMatrix();
      m_context.setProgram(m_shader);
      m_context.setTextureAt(0, null);
      m_context.setVertexBufferAt(0, m_triangleVertexBuffer,
        0, Context3DVertexBufferFormat.FLOAT_3);
      m_context.setVertexBufferAt(1, null);
      m_context.drawTriangles(m_triangleIndexBuffer, 0, 1);
    }

    private function uploadMatrix():void
    {
      m_finalMatrix.identity();
      m_finalMatrix.append(m_modelMatrix);
      m_finalMatrix.append(m_viewMatrix);
      m_finalMatrix.append(m_projMatrix);
      m_context.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX,
        0, m_finalMatrix, true);
    }
  }
}
