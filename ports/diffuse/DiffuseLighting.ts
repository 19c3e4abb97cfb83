// After the post "Flash3D, Molehill. Шейдер диффузного освещения на AGAL"
// (a diffuse lighting shader in AGAL), whose two shaders it uses.
import {
  Bitmap,
  ByteArray,
  type Context3D,
  Context3DProgramType,
  embedBytes,
  embedImage,
  ErrorEvent,
  Event,
  getTimer,
  Keyboard,
  Matrix3D,
  PerspectiveMatrix3D,
  Sprite,
  Vector3D,
} from "molehill";
import { bind, cast, type Class, declareClass, nameClass, trace, vectorOf } from "molehill/as3";
import { HeldKeys } from "../common/HeldKeys.ts";
import { Mesh } from "../common/Mesh.ts";
import { MeshData } from "../common/MeshData.ts";
import { Range } from "../common/Range.ts";
import { Upload } from "../common/Upload.ts";

// [SWF(width="800", height="600", frameRate="60", backgroundColor="#2B3345")]
export class DiffuseLighting extends Sprite
{
  static readonly SWF = { width: 800, height: 600, frameRate: 60, backgroundColor: 0x2b3345 };
  // [Embed(source="../generated/teapot.mesh", mimeType="application/octet-stream")]
  private static readonly Teapot: Class = nameClass(embedBytes(new URL("../generated/teapot.mesh", import.meta.url)), "diffuse::DiffuseLighting_Teapot");
  // [Embed(source="../generated/porcelain.png")]
  private static readonly Porcelain: Class = nameClass(embedImage(new URL("../generated/porcelain.png", import.meta.url)), "diffuse::DiffuseLighting_Porcelain");
  // [Embed(source="diffuse.vertex.agal", mimeType="application/octet-stream")]
  private static readonly VertexShader: Class = nameClass(embedBytes(new URL("./diffuse.vertex.agal", import.meta.url)), "diffuse::DiffuseLighting_VertexShader");
  // [Embed(source="diffuse.fragment.agal", mimeType="application/octet-stream")]
  private static readonly FragmentShader: Class = nameClass(embedBytes(new URL("./diffuse.fragment.agal", import.meta.url)), "diffuse::DiffuseLighting_FragmentShader");

  /** While this is set, only the keys move anything. */
  public still: boolean = false;

  // The shader takes position minus light, so this one shines from above.
  private lightPosition: number[] = vectorOf(Number, [-50, -100, 100, 1]);

  private context3D: Context3D = null;
  private teapot: Mesh = null;
  private keys: HeldKeys = null;
  private turn: number = 20;
  private tilt: number = -25;
  private timeStill: number = 0;
  private modelView: Matrix3D = new Matrix3D();
  private projection: PerspectiveMatrix3D = new PerspectiveMatrix3D();
  private modelViewProjection: Matrix3D = new Matrix3D();

  constructor()
  {
    super();
    // The shader moves normals as it moves points, so a translation in the
    // model-view would bend them. The camera's distance goes in here instead.
    this.projection.perspectiveFieldOfViewLH(Math.PI / 6, 800 / 600, 1, 100);
    this.projection.prependTranslation(0, 0, 7);

    this.keys = new HeldKeys(this.stage);
    this.stage.stage3Ds[0].addEventListener(Event.CONTEXT3D_CREATE, bind(this, this.onContextCreate));
    this.stage.stage3Ds[0].addEventListener(ErrorEvent.ERROR, trace);
    this.stage.stage3Ds[0].requestContext3D();
  }

  private onContextCreate(_e: Event): void
  {
    this.context3D = this.stage.stage3Ds[0].context3D;
    this.context3D.enableErrorChecking = true;
    this.context3D.configureBackBuffer(800, 600, 4, true, true);

    this.teapot = new Mesh(this.context3D, MeshData.read(cast(new DiffuseLighting.Teapot(), ByteArray)));
    this.context3D.setTextureAt(1, Upload.texture(this.context3D, cast(new DiffuseLighting.Porcelain(), Bitmap)));
    this.context3D.setProgram(
      Upload.program(this.context3D, new DiffuseLighting.VertexShader(), new DiffuseLighting.FragmentShader()));

    this.addEventListener(Event.ENTER_FRAME, bind(this, this.render));
  }

  private render(_e: Event): void
  {
    if (this.context3D.driverInfo === "Disposed") return;
    this.context3D.clear(0.17, 0.2, 0.27);

    if (this.still) this.timeStill += 1000 / this.stage.frameRate;
    else this.turn += 0.2;
    this.turn += 2 * this.keys.axis(Keyboard.LEFT, Keyboard.RIGHT);
    this.tilt = Range.clamp(this.tilt + 2 * this.keys.axis(Keyboard.UP, Keyboard.DOWN), -75, 15);
    this.modelView.identity();
    this.modelView.appendRotation(this.turn, Vector3D.Y_AXIS);
    this.modelView.appendRotation(this.tilt, Vector3D.X_AXIS);
    this.modelViewProjection.copyFrom(this.modelView);
    this.modelViewProjection.append(this.projection);
    this.context3D.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX,
      0, this.modelViewProjection, true);
    this.context3D.setProgramConstantsFromMatrix(Context3DProgramType.VERTEX,
      4, this.modelView, true);

    const seconds: number = (getTimer() - this.timeStill) * 0.001;
    this.lightPosition[0] = Math.cos(seconds) * 100;
    this.lightPosition[2] = Math.sin(seconds) * 100 + 50;
    this.context3D.setProgramConstantsFromVector(Context3DProgramType.VERTEX,
      8, this.lightPosition);

    this.teapot.draw(Mesh.UV | Mesh.NORMAL);
    this.context3D.present();
  }
}

declareClass(DiffuseLighting, "diffuse::DiffuseLighting", {
  members: {
    public: { still: "var Boolean" },
    private: { onContextCreate: "(flash.events::Event)void", render: "(flash.events::Event)void" },
  },
  hidden: [
    "lightPosition", "context3D", "teapot", "keys", "turn", "tilt", "timeStill", "modelView", "projection",
    "modelViewProjection",
  ],
  hiddenStatics: ["Teapot", "Porcelain", "VertexShader", "FragmentShader"],
});
