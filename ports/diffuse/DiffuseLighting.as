// After the post "Flash3D, Molehill. Шейдер диффузного освещения на AGAL"
// (a diffuse lighting shader in AGAL), whose two shaders it uses.
package diffuse
{
  import com.adobe.utils.PerspectiveMatrix3D;

  import common.HeldKeys;
  import common.Mesh;
  import common.MeshData;
  import common.Range;
  import common.Upload;

  import flash.display.Bitmap;
  import flash.display.Sprite;
  import flash.display3D.*;
  import flash.events.ErrorEvent;
  import flash.events.Event;
  import flash.geom.Matrix3D;
  import flash.geom.Vector3D;
  import flash.ui.Keyboard;
  import flash.utils.ByteArray;
  import flash.utils.getTimer;

  [SWF(width="800", height="600", frameRate="60", backgroundColor="#2B3345")]
  public class DiffuseLighting extends Sprite
  {
    [Embed(source="../generated/teapot.mesh", mimeType="application/octet-stream")]
    private static const Teapot:Class;
    [Embed(source="../generated/porcelain.png")]
    private static const Porcelain:Class;
    [Embed(source="diffuse.vertex.agal", mimeType="application/octet-stream")]
    private static const VertexShader:Class;
    [Embed(source="diffuse.fragment.agal", mimeType="application/octet-stream")]
    private static const FragmentShader:Class;

    /** While this is set, only the keys move anything. */
    public var still:Boolean = false;

    // The shader takes position minus light, so this one shines from above.
    private var lightPosition:Vector.<Number> = Vector.<Number>([-50, -100, 100, 1]);

    private var context3D:Context3D;
    private var teapot:Mesh;
    private var keys:HeldKeys;
    private var turn:Number = 20;
    private var tilt:Number = -25;
    private var timeStill:Number = 0;
    private var modelView:Matrix3D = new Matrix3D();
    private var projection:PerspectiveMatrix3D = new PerspectiveMatrix3D();
    private var modelViewProjection:Matrix3D = new Matrix3D();

    public function DiffuseLighting()
    {
      // The shader moves normals as it moves points, so a translation in the
      // model-view would bend them. The camera's distance goes in here instead.
      projection.perspectiveFieldOfViewLH(Math.PI / 6, 800 / 600, 1, 100);
      projection.prependTranslation(0, 0, 7);

      keys = new HeldKeys(stage);
      stage.stage3Ds[0].addEventListener(Event.CONTEXT3D_CREATE, onContextCreate);
      stage.stage3Ds[0].addEventListener(ErrorEvent.ERROR, trace);
      stage.stage3Ds[0].requestContext3D();
    }

    private function onContextCreate(e:Event):void
    {
      context3D = stage.stage3Ds[0].context3D;
      context3D.enableErrorChecking = true;
      context3D.configureBackBuffer(800, 600, 4, true, true);

      teapot = new Mesh(context3D, MeshData.read(ByteArray(new Teapot())));
      context3D.setTextureAt(1, Upload.texture(context3D, Bitmap(new Porcelain())));
      context3D.setProgram(
        Upload.program(context3D, new VertexShader(), new FragmentShader()));

      addEventListener(Event.ENTER_FRAME, render);
    }

    private function render(e:Event):void
    {
      if (context3D.driverInfo == "Disposed") return;
      context3D.clear(0.17, 0.2, 0.27);

      if (still) timeStill += 1000 / stage.frameRate;
      else turn += 0.2;
      turn += 2 * keys.axis(Keyboard.LEFT, Keyboard.RIGHT);
      tilt = Range.clamp(tilt + 2 * keys.axis(Keyboard.UP, Keyboard.DOWN), -75, 15);
      modelView.identity();
      modelView.appendRotation(turn, Vector3D.Y_AXIS);
      modelView.appendRotation(tilt, Vector3D.X_AXIS);
      modelViewProjection.copyFrom(modelView);
      modelViewProjection.append(projection);
      context3D.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX,
        0, modelViewProjection, true);
      context3D.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX,
        4, modelView, true);

      var seconds:Number = (getTimer() - timeStill) * 0.001;
      lightPosition[0] = Math.cos(seconds) * 100;
      lightPosition[2] = Math.sin(seconds) * 100 + 50;
      context3D.setProgramConstantsFromVector(Context3DProgramType.VERTEX,
        8, lightPosition);

      teapot.draw(Mesh.UV | Mesh.NORMAL);
      context3D.present();
    }
  }
}
