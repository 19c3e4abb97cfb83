// After dreamfairy's posts on mirrors and shadows in Stage3D (2013),
// at dreamfairy.cn. With the posts' three flaws switched on, renderScene
// makes their calls, in their order.
package mirror
{
  import com.adobe.utils.PerspectiveMatrix3D;

  import common.HeldKeys;
  import common.Mesh;
  import common.MeshData;
  import common.Planar;
  import common.Range;
  import common.Upload;

  import flash.display.Bitmap;
  import flash.display.BitmapData;
  import flash.display.Sprite;
  import flash.display3D.*;
  import flash.display3D.textures.Texture;
  import flash.events.ErrorEvent;
  import flash.events.Event;
  import flash.events.KeyboardEvent;
  import flash.events.MouseEvent;
  import flash.geom.Matrix3D;
  import flash.geom.Vector3D;
  import flash.ui.Keyboard;
  import flash.utils.ByteArray;

  [SWF(width="800", height="600", frameRate="60", backgroundColor="#000000")]
  public class MirrorAndShadow extends Sprite
  {
    [Embed(source="../generated/teapot.mesh", mimeType="application/octet-stream")]
    private static const Teapot:Class;
    [Embed(source="../generated/porcelain.png")]
    private static const Porcelain:Class;
    [Embed(source="../generated/marble.png")]
    private static const Marble:Class;
    [Embed(source="../generated/stone.png")]
    private static const Stone:Class;
    [Embed(source="../generated/ice.png")]
    private static const Ice:Class;
    [Embed(source="../generated/gilt.png")]
    private static const Gilt:Class;
    [Embed(source="../common/textured.vertex.agal", mimeType="application/octet-stream")]
    private static const TexturedVertex:Class;
    [Embed(source="../common/textured.fragment.agal", mimeType="application/octet-stream")]
    private static const TexturedFragment:Class;
    [Embed(source="lit.vertex.agal", mimeType="application/octet-stream")]
    private static const LitVertex:Class;
    [Embed(source="lit.fragment.agal", mimeType="application/octet-stream")]
    private static const LitFragment:Class;

    private static const ORIGIN:Vector3D = new Vector3D();
    private static const FORWARD:Vector3D = new Vector3D(0, 0, -1);
    private static const DOWN:Vector3D = new Vector3D(0, -1, 0);
    private static const LAMP:Vector3D = new Vector3D(-3, 6, -9, 1);
    private static const STEP:Number = 0.1;

    public var pointLight:Boolean = false;
    /** The posts cast the shadow on y = -1, a unit under the floor. */
    public var sunkenShadow:Boolean = false;
    /** The posts let the floor's shadow show on the walls too. */
    public var sharedShadow:Boolean = false;
    /** The posts let the reflection's first triangle win, not its nearest. */
    public var unsortedReflection:Boolean = false;
    /** While this is set, only the controls move anything. */
    public var still:Boolean = false;

    private var m_context:Context3D;
    private var m_shader:Program3D;
    private var m_lightShader:Program3D;
    private var m_teapot:Model;
    private var m_floorShadow:Model;
    private var m_wallShadow:Model;
    private var m_mirrorTeapot:Model;
    private var m_floor:Vector.<Model>;
    private var m_walls:Vector.<Model>;
    private var m_room:Vector.<Model>;
    private var m_mirrorMesh:Model;

    private var m_keys:HeldKeys;
    private var m_position:Vector3D = new Vector3D(0, 2, -5);
    private var m_camera:Vector3D = new Vector3D(0, 5, -15);
    private var m_sun:Vector3D = new Vector3D();
    private var m_shadowPlane:Vector3D = new Vector3D();
    private var m_cameraMatrix:Matrix3D = new Matrix3D();
    private var m_projMatrix:PerspectiveMatrix3D = new PerspectiveMatrix3D();
    private var m_rawData:Vector.<Number> = new Vector.<Number>(16);
    private var m_register:Vector.<Number> = new Vector.<Number>(4);
    private var t:Number = 0;

    public function MirrorAndShadow()
    {
      // The demo gives 45 where radians are due, which makes a view of 58.3°.
      m_projMatrix.perspectiveFieldOfViewRH(45, 800 / 600, 0.1, 1000);

      m_keys = new HeldKeys(stage);
      stage.addEventListener(KeyboardEvent.KEY_UP, onKeyUp);
      stage.addEventListener(MouseEvent.MOUSE_WHEEL, onWheel);
      stage.stage3Ds[0].addEventListener(Event.CONTEXT3D_CREATE, onContextCreate);
      stage.stage3Ds[0].addEventListener(ErrorEvent.ERROR, trace);
      stage.stage3Ds[0].requestContext3D();
    }

    private function onEnter(e:Event):void
    {
      if (m_context.driverInfo == "Disposed") return;
      moveTeapot();
      moveCamera();
      moveLight();
      renderScene();
    }

    private function renderScene():void
    {
      m_context.clear(0, 0, 0, 1, 1, 0);

      // Every outside is anticlockwise here, so a BACK face.
      m_context.setCulling(Context3DTriangleFace.FRONT);
      m_context.setBlendFactors(Context3DBlendFactor.ONE, Context3DBlendFactor.ZERO);
      m_context.setDepthTest(true, Context3DCompareMode.LESS);
      m_context.setStencilActions(Context3DTriangleFace.BACK,
        Context3DCompareMode.ALWAYS, Context3DStencilAction.KEEP);
      m_teapot.render(m_cameraMatrix, m_projMatrix, m_lightShader);

      if (sharedShadow)
        drawShadow(m_room, m_floorShadow);
      else
      {
        drawShadow(m_floor, m_floorShadow);
        m_context.clear(0, 0, 0, 1, 1, 0, Context3DClearMask.STENCIL);
        m_context.setBlendFactors(Context3DBlendFactor.ONE, Context3DBlendFactor.ZERO);
        // The sun shines along the walls, so only the lamp casts on them.
        drawShadow(m_walls, pointLight ? m_wallShadow : null);
      }
      if (!unsortedReflection) drawReflectionDepth();
      drawReflection();
      m_context.present();
    }

    private function drawShadow(surfaces:Vector.<Model>, shadow:Model):void
    {
      // The room writes no depth, so what lies under or behind it can show.
      m_context.setDepthTest(false, Context3DCompareMode.LESS);

      // The surfaces raise the stencil from 0 to 1.
      m_context.setStencilReferenceValue(0);
      m_context.setStencilActions(Context3DTriangleFace.BACK,
        Context3DCompareMode.EQUAL, Context3DStencilAction.INCREMENT_SATURATE);
      for each (var surface:Model in surfaces)
        surface.render(m_cameraMatrix, m_projMatrix, m_shader);

      // The shadow raises it to 2, so it darkens a pixel only once. The blend
      // is source² + destination², and the source is black.
      m_context.setStencilReferenceValue(1);
      m_context.setBlendFactors(Context3DBlendFactor.SOURCE_COLOR,
        Context3DBlendFactor.DESTINATION_COLOR);
      if (shadow) shadow.render(m_cameraMatrix, m_projMatrix, m_shader);
    }

    /** Leaves depths that only the reflection's nearest triangles can pass. */
    private function drawReflectionDepth():void
    {
      m_context.setColorMask(false, false, false, false);
      m_context.setCulling(Context3DTriangleFace.BACK);
      m_context.setDepthTest(true, Context3DCompareMode.LESS);
      m_context.setStencilActions(Context3DTriangleFace.FRONT);
      m_mirrorTeapot.render(m_cameraMatrix, m_projMatrix, m_shader);
      m_context.setDepthTest(false, Context3DCompareMode.LESS_EQUAL);
      m_context.setColorMask(true, true, true, true);
    }

    private function drawReflection():void
    {
      m_context.setCulling(Context3DTriangleFace.FRONT);
      m_context.clear(0, 0, 0, 1, 1, 0, Context3DClearMask.STENCIL);

      // The mirror is a BACK face, so the room's actions mark it, not these.
      m_context.setStencilReferenceValue(0);
      m_context.setStencilActions(Context3DTriangleFace.FRONT,
        Context3DCompareMode.EQUAL, Context3DStencilAction.INCREMENT_SATURATE);
      m_mirrorMesh.render(m_cameraMatrix, m_projMatrix, m_shader);

      // Reflected, the teapot shows FRONT faces. The mirror tints it.
      m_context.setBlendFactors(Context3DBlendFactor.DESTINATION_COLOR,
        Context3DBlendFactor.ZERO);
      m_context.setCulling(Context3DTriangleFace.BACK);
      m_context.setStencilReferenceValue(1);
      m_mirrorTeapot.render(m_cameraMatrix, m_projMatrix, m_shader);
    }

    private function follow(model:Model):void
    {
      model.moveTo(m_position.x, m_position.y, m_position.z);
      model.rotation(t, Vector3D.Y_AXIS);
    }

    private function moveTeapot():void
    {
      m_position.x += STEP * m_keys.axis(Keyboard.A, Keyboard.D);
      m_position.z += STEP * m_keys.axis(Keyboard.W, Keyboard.S);
      // It stays over the floor, and its spout stays clear of the wall.
      m_position.x = Range.clamp(m_position.x, -4, 4);
      m_position.z = Range.clamp(m_position.z, -6.5, -2.2);
      if (!still) t++;
      follow(m_teapot);
      follow(m_floorShadow);
      follow(m_wallShadow);
      follow(m_mirrorTeapot);
    }

    private function moveCamera():void
    {
      m_camera.x += STEP * m_keys.axis(Keyboard.LEFT, Keyboard.RIGHT);
      m_camera.y += STEP * m_keys.axis(Keyboard.PAGE_UP, Keyboard.PAGE_DOWN);
      m_camera.z += STEP * m_keys.axis(Keyboard.UP, Keyboard.DOWN);
      // It stays above the floor, and out of the teapot's reach.
      m_camera.x = Range.clamp(m_camera.x, -4, 4);
      m_camera.y = Range.clamp(m_camera.y, 1.5, 10);
      m_camera.z = Range.clamp(m_camera.z, -22, -13);

      m_cameraMatrix.identity();
      m_cameraMatrix.position = m_camera;
      m_cameraMatrix.pointAt(ORIGIN, FORWARD, DOWN);
      m_cameraMatrix.invert();
      setFragmentConstant(1, m_camera);
    }

    private function moveLight():void
    {
      m_sun.setTo(-m_position.x, 5, 0);
      m_shadowPlane.y = sunkenShadow ? -1 : 0;

      var light:Vector3D = pointLight ? LAMP : m_sun;
      var normal:Vector3D = pointLight ? Vector3D.Y_AXIS : DOWN;
      m_floorShadow.planeMatrix.copyRawDataFrom(
        Planar.getShadowMatrix(normal, m_shadowPlane, light, m_rawData));
      setFragmentConstant(0, light);
    }

    private function setFragmentConstant(register:int, value:Vector3D):void
    {
      m_register[0] = value.x;
      m_register[1] = value.y;
      m_register[2] = value.z;
      m_register[3] = value.w;
      m_context.setProgramConstantsFromVector(Context3DProgramType.FRAGMENT,
        register, m_register);
    }

    private function onKeyUp(e:KeyboardEvent):void
    {
      if (e.keyCode == Keyboard.L) pointLight = !pointLight;
      if (e.keyCode == Keyboard.F) sunkenShadow = !sunkenShadow;
      if (e.keyCode == Keyboard.G) sharedShadow = !sharedShadow;
      if (e.keyCode == Keyboard.H) unsortedReflection = !unsortedReflection;
    }

    private function onWheel(e:MouseEvent):void
    {
      m_camera.z += e.delta / 3;
    }

    private function onContextCreate(e:Event):void
    {
      m_context = stage.stage3Ds[0].context3D;
      m_context.enableErrorChecking = true;
      m_context.configureBackBuffer(800, 600, 2, true, true);

      m_shader = Upload.program(m_context,
        new TexturedVertex(), new TexturedFragment());
      m_lightShader = Upload.program(m_context, new LitVertex(), new LitFragment());
      setFragmentConstant(2, new Vector3D(0.2, 0.45, 0.6, 70));

      createTeapots();
      createRoom();
      addEventListener(Event.ENTER_FRAME, onEnter);
    }

    private function createTeapots():void
    {
      var mesh:Mesh = new Mesh(m_context, MeshData.read(ByteArray(new Teapot())));
      var porcelain:Texture = Upload.texture(m_context, new Porcelain());
      var black:Texture = Upload.texture(m_context,
        new Bitmap(new BitmapData(16, 16, true, 0)));

      m_teapot = new Model(m_context, mesh, porcelain, true);
      m_floorShadow = new Model(m_context, mesh, black);
      m_wallShadow = new Model(m_context, mesh, black);
      m_wallShadow.planeMatrix.copyRawDataFrom(
        Planar.getShadowMatrix(FORWARD, ORIGIN, LAMP, m_rawData));
      m_mirrorTeapot = new Model(m_context, mesh, porcelain);
      m_mirrorTeapot.planeMatrix.copyRawDataFrom(
        Planar.getReflectionMatrix(FORWARD, ORIGIN, m_rawData));
    }

    private function createRoom():void
    {
      var stone:Texture = Upload.texture(m_context, new Stone());
      var gilt:Texture = Upload.texture(m_context, new Gilt());
      m_walls = new <Model>[
        createPanel(5, 5, stone), createPanel(0, 5, gilt), createPanel(-5, 5, stone)];
      m_mirrorMesh = createPanel(0, 4.6, Upload.texture(m_context, new Ice()));

      var floor:MeshData = MeshData.quad(new Vector3D(-7.5, 0, 0),
        new Vector3D(15, 0, 0), new Vector3D(0, 0, -10));
      m_floor = new <Model>[new Model(m_context, new Mesh(m_context, floor),
        Upload.texture(m_context, new Marble()))];
      m_room = m_floor.concat(m_walls);
    }

    /** A square in the plane of the wall, with its centre at x. */
    private function createPanel(x:Number, size:Number, texture:Texture):Model
    {
      var panel:MeshData = MeshData.quad(new Vector3D(x - size / 2, 2.5 + size / 2, 0),
        new Vector3D(size, 0, 0), new Vector3D(0, -size, 0));
      return new Model(m_context, new Mesh(m_context, panel), texture);
    }
  }
}
