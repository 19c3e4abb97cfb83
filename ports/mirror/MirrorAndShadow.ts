// After dreamfairy's posts on mirrors and shadows in Stage3D (2013),
// at dreamfairy.cn. With the posts' three flaws switched on, renderScene
// makes their calls, in their order.
import {
  Bitmap,
  BitmapData,
  ByteArray,
  type Context3D,
  Context3DBlendFactor,
  Context3DClearMask,
  Context3DCompareMode,
  Context3DProgramType,
  Context3DStencilAction,
  Context3DTriangleFace,
  embedBytes,
  embedImage,
  ErrorEvent,
  Event,
  Keyboard,
  KeyboardEvent,
  Matrix3D,
  MouseEvent,
  PerspectiveMatrix3D,
  type Program3D,
  Sprite,
  type Texture,
  Vector3D,
} from "molehill";
import {
  bind,
  cast,
  type Class,
  concatVector,
  declareClass,
  type int,
  nameClass,
  newVector,
  trace,
  vectorOf,
} from "molehill/as3";
import { HeldKeys } from "../common/HeldKeys.ts";
import { Mesh } from "../common/Mesh.ts";
import { MeshData } from "../common/MeshData.ts";
import { Planar } from "../common/Planar.ts";
import { Range } from "../common/Range.ts";
import { Upload } from "../common/Upload.ts";
import { Model } from "./Model.ts";

// [SWF(width="800", height="600", frameRate="60", backgroundColor="#000000")]
export class MirrorAndShadow extends Sprite
{
  static readonly SWF = { width: 800, height: 600, frameRate: 60, backgroundColor: 0x000000 };
  // [Embed(source="../generated/teapot.mesh", mimeType="application/octet-stream")]
  private static readonly Teapot: Class = nameClass(embedBytes(new URL("../generated/teapot.mesh", import.meta.url)), "mirror::MirrorAndShadow_Teapot");
  // [Embed(source="../generated/porcelain.png")]
  private static readonly Porcelain: Class = nameClass(embedImage(new URL("../generated/porcelain.png", import.meta.url)), "mirror::MirrorAndShadow_Porcelain");
  // [Embed(source="../generated/marble.png")]
  private static readonly Marble: Class = nameClass(embedImage(new URL("../generated/marble.png", import.meta.url)), "mirror::MirrorAndShadow_Marble");
  // [Embed(source="../generated/stone.png")]
  private static readonly Stone: Class = nameClass(embedImage(new URL("../generated/stone.png", import.meta.url)), "mirror::MirrorAndShadow_Stone");
  // [Embed(source="../generated/ice.png")]
  private static readonly Ice: Class = nameClass(embedImage(new URL("../generated/ice.png", import.meta.url)), "mirror::MirrorAndShadow_Ice");
  // [Embed(source="../generated/gilt.png")]
  private static readonly Gilt: Class = nameClass(embedImage(new URL("../generated/gilt.png", import.meta.url)), "mirror::MirrorAndShadow_Gilt");
  // [Embed(source="../common/textured.vertex.agal", mimeType="application/octet-stream")]
  private static readonly TexturedVertex: Class = nameClass(embedBytes(new URL("../common/textured.vertex.agal", import.meta.url)), "mirror::MirrorAndShadow_TexturedVertex");
  // [Embed(source="../common/textured.fragment.agal", mimeType="application/octet-stream")]
  private static readonly TexturedFragment: Class = nameClass(embedBytes(new URL("../common/textured.fragment.agal", import.meta.url)), "mirror::MirrorAndShadow_TexturedFragment");
  // [Embed(source="lit.vertex.agal", mimeType="application/octet-stream")]
  private static readonly LitVertex: Class = nameClass(embedBytes(new URL("./lit.vertex.agal", import.meta.url)), "mirror::MirrorAndShadow_LitVertex");
  // [Embed(source="lit.fragment.agal", mimeType="application/octet-stream")]
  private static readonly LitFragment: Class = nameClass(embedBytes(new URL("./lit.fragment.agal", import.meta.url)), "mirror::MirrorAndShadow_LitFragment");

  private static readonly ORIGIN: Vector3D = new Vector3D();
  private static readonly FORWARD: Vector3D = new Vector3D(0, 0, -1);
  private static readonly DOWN: Vector3D = new Vector3D(0, -1, 0);
  private static readonly LAMP: Vector3D = new Vector3D(-3, 6, -9, 1);
  private static readonly STEP: number = 0.1;

  public pointLight: boolean = false;
  /** The posts cast the shadow on y = -1, a unit under the floor. */
  public sunkenShadow: boolean = false;
  /** The posts let the floor's shadow show on the walls too. */
  public sharedShadow: boolean = false;
  /** The posts let the reflection's first triangle win, not its nearest. */
  public unsortedReflection: boolean = false;
  /** While this is set, only the controls move anything. */
  public still: boolean = false;

  private m_context: Context3D = null;
  private m_shader: Program3D = null;
  private m_lightShader: Program3D = null;
  private m_teapot: Model = null;
  private m_floorShadow: Model = null;
  private m_wallShadow: Model = null;
  private m_mirrorTeapot: Model = null;
  private m_floor: Model[] = null;
  private m_walls: Model[] = null;
  private m_room: Model[] = null;
  private m_mirrorMesh: Model = null;

  private m_keys: HeldKeys = null;
  private m_position: Vector3D = new Vector3D(0, 2, -5);
  private m_camera: Vector3D = new Vector3D(0, 5, -15);
  private m_sun: Vector3D = new Vector3D();
  private m_shadowPlane: Vector3D = new Vector3D();
  private m_cameraMatrix: Matrix3D = new Matrix3D();
  private m_projMatrix: PerspectiveMatrix3D = new PerspectiveMatrix3D();
  private m_rawData: number[] = newVector(Number, 16);
  private m_register: number[] = newVector(Number, 4);
  private t: number = 0;

  constructor()
  {
    super();
    // The demo gives 45 where radians are due, which makes a view of 58.3°.
    this.m_projMatrix.perspectiveFieldOfViewRH(45, 800 / 600, 0.1, 1000);

    this.m_keys = new HeldKeys(this.stage);
    this.stage.addEventListener(KeyboardEvent.KEY_UP, bind(this, this.onKeyUp));
    this.stage.addEventListener(MouseEvent.MOUSE_WHEEL, bind(this, this.onWheel));
    this.stage.stage3Ds[0].addEventListener(Event.CONTEXT3D_CREATE, bind(this, this.onContextCreate));
    this.stage.stage3Ds[0].addEventListener(ErrorEvent.ERROR, trace);
    this.stage.stage3Ds[0].requestContext3D();
  }

  private onEnter(_e: Event): void
  {
    if (this.m_context.driverInfo === "Disposed") return;
    this.moveTeapot();
    this.moveCamera();
    this.moveLight();
    this.renderScene();
  }

  private renderScene(): void
  {
    this.m_context.clear(0, 0, 0, 1, 1, 0);

    // Every outside is anticlockwise here, so a BACK face.
    this.m_context.setCulling(Context3DTriangleFace.FRONT);
    this.m_context.setBlendFactors(Context3DBlendFactor.ONE, Context3DBlendFactor.ZERO);
    this.m_context.setDepthTest(true, Context3DCompareMode.LESS);
    this.m_context.setStencilActions(Context3DTriangleFace.BACK,
      Context3DCompareMode.ALWAYS, Context3DStencilAction.KEEP);
    this.m_teapot.render(this.m_cameraMatrix, this.m_projMatrix, this.m_lightShader);

    if (this.sharedShadow)
      this.drawShadow(this.m_room, this.m_floorShadow);
    else
    {
      this.drawShadow(this.m_floor, this.m_floorShadow);
      this.m_context.clear(0, 0, 0, 1, 1, 0, Context3DClearMask.STENCIL);
      this.m_context.setBlendFactors(Context3DBlendFactor.ONE, Context3DBlendFactor.ZERO);
      // The sun shines along the walls, so only the lamp casts on them.
      this.drawShadow(this.m_walls, this.pointLight ? this.m_wallShadow : null);
    }
    if (!this.unsortedReflection) this.drawReflectionDepth();
    this.drawReflection();
    this.m_context.present();
  }

  private drawShadow(surfaces: Model[], shadow: Model): void
  {
    // The room writes no depth, so what lies under or behind it can show.
    this.m_context.setDepthTest(false, Context3DCompareMode.LESS);

    // The surfaces raise the stencil from 0 to 1.
    this.m_context.setStencilReferenceValue(0);
    this.m_context.setStencilActions(Context3DTriangleFace.BACK,
      Context3DCompareMode.EQUAL, Context3DStencilAction.INCREMENT_SATURATE);
    for (const surface of surfaces ?? [])
      surface.render(this.m_cameraMatrix, this.m_projMatrix, this.m_shader);

    // The shadow raises it to 2, so it darkens a pixel only once. The blend
    // is source² + destination², and the source is black.
    this.m_context.setStencilReferenceValue(1);
    this.m_context.setBlendFactors(Context3DBlendFactor.SOURCE_COLOR,
      Context3DBlendFactor.DESTINATION_COLOR);
    if (shadow) shadow.render(this.m_cameraMatrix, this.m_projMatrix, this.m_shader);
  }

  /** Leaves depths that only the reflection's nearest triangles can pass. */
  private drawReflectionDepth(): void
  {
    this.m_context.setColorMask(false, false, false, false);
    this.m_context.setCulling(Context3DTriangleFace.BACK);
    this.m_context.setDepthTest(true, Context3DCompareMode.LESS);
    this.m_context.setStencilActions(Context3DTriangleFace.FRONT);
    this.m_mirrorTeapot.render(this.m_cameraMatrix, this.m_projMatrix, this.m_shader);
    this.m_context.setDepthTest(false, Context3DCompareMode.LESS_EQUAL);
    this.m_context.setColorMask(true, true, true, true);
  }

  private drawReflection(): void
  {
    this.m_context.setCulling(Context3DTriangleFace.FRONT);
    this.m_context.clear(0, 0, 0, 1, 1, 0, Context3DClearMask.STENCIL);

    // The mirror is a BACK face, so the room's actions mark it, not these.
    this.m_context.setStencilReferenceValue(0);
    this.m_context.setStencilActions(Context3DTriangleFace.FRONT,
      Context3DCompareMode.EQUAL, Context3DStencilAction.INCREMENT_SATURATE);
    this.m_mirrorMesh.render(this.m_cameraMatrix, this.m_projMatrix, this.m_shader);

    // Reflected, the teapot shows FRONT faces. The mirror tints it.
    this.m_context.setBlendFactors(Context3DBlendFactor.DESTINATION_COLOR,
      Context3DBlendFactor.ZERO);
    this.m_context.setCulling(Context3DTriangleFace.BACK);
    this.m_context.setStencilReferenceValue(1);
    this.m_mirrorTeapot.render(this.m_cameraMatrix, this.m_projMatrix, this.m_shader);
  }

  private follow(model: Model): void
  {
    model.moveTo(this.m_position.x, this.m_position.y, this.m_position.z);
    model.rotation(this.t, Vector3D.Y_AXIS);
  }

  private moveTeapot(): void
  {
    this.m_position.x += MirrorAndShadow.STEP * this.m_keys.axis(Keyboard.A, Keyboard.D);
    this.m_position.z += MirrorAndShadow.STEP * this.m_keys.axis(Keyboard.W, Keyboard.S);
    // It stays over the floor, and its spout stays clear of the wall.
    this.m_position.x = Range.clamp(this.m_position.x, -4, 4);
    this.m_position.z = Range.clamp(this.m_position.z, -6.5, -2.2);
    if (!this.still) this.t++;
    this.follow(this.m_teapot);
    this.follow(this.m_floorShadow);
    this.follow(this.m_wallShadow);
    this.follow(this.m_mirrorTeapot);
  }

  private moveCamera(): void
  {
    this.m_camera.x += MirrorAndShadow.STEP * this.m_keys.axis(Keyboard.LEFT, Keyboard.RIGHT);
    this.m_camera.y += MirrorAndShadow.STEP * this.m_keys.axis(Keyboard.PAGE_UP, Keyboard.PAGE_DOWN);
    this.m_camera.z += MirrorAndShadow.STEP * this.m_keys.axis(Keyboard.UP, Keyboard.DOWN);
    // It stays above the floor, and out of the teapot's reach.
    this.m_camera.x = Range.clamp(this.m_camera.x, -4, 4);
    this.m_camera.y = Range.clamp(this.m_camera.y, 1.5, 10);
    this.m_camera.z = Range.clamp(this.m_camera.z, -22, -13);

    this.m_cameraMatrix.identity();
    this.m_cameraMatrix.position = this.m_camera;
    this.m_cameraMatrix.pointAt(MirrorAndShadow.ORIGIN, MirrorAndShadow.FORWARD, MirrorAndShadow.DOWN);
    this.m_cameraMatrix.invert();
    this.setFragmentConstant(1, this.m_camera);
  }

  private moveLight(): void
  {
    this.m_sun.setTo(-this.m_position.x, 5, 0);
    this.m_shadowPlane.y = this.sunkenShadow ? -1 : 0;

    const light: Vector3D = this.pointLight ? MirrorAndShadow.LAMP : this.m_sun;
    const normal: Vector3D = this.pointLight ? Vector3D.Y_AXIS : MirrorAndShadow.DOWN;
    this.m_floorShadow.planeMatrix.copyRawDataFrom(
      Planar.getShadowMatrix(normal, this.m_shadowPlane, light, this.m_rawData));
    this.setFragmentConstant(0, light);
  }

  private setFragmentConstant(register: int, value: Vector3D): void
  {
    this.m_register[0] = value.x;
    this.m_register[1] = value.y;
    this.m_register[2] = value.z;
    this.m_register[3] = value.w;
    this.m_context.setProgramConstantsFromVector(Context3DProgramType.FRAGMENT,
      register, this.m_register);
  }

  private onKeyUp(e: KeyboardEvent): void
  {
    if (e.keyCode === Keyboard.L) this.pointLight = !this.pointLight;
    if (e.keyCode === Keyboard.F) this.sunkenShadow = !this.sunkenShadow;
    if (e.keyCode === Keyboard.G) this.sharedShadow = !this.sharedShadow;
    if (e.keyCode === Keyboard.H) this.unsortedReflection = !this.unsortedReflection;
  }

  private onWheel(e: MouseEvent): void
  {
    this.m_camera.z += e.delta / 3;
  }

  private onContextCreate(_e: Event): void
  {
    this.m_context = this.stage.stage3Ds[0].context3D;
    this.m_context.enableErrorChecking = true;
    this.m_context.configureBackBuffer(800, 600, 2, true, true);

    this.m_shader = Upload.program(this.m_context,
      new MirrorAndShadow.TexturedVertex(), new MirrorAndShadow.TexturedFragment());
    this.m_lightShader = Upload.program(this.m_context, new MirrorAndShadow.LitVertex(), new MirrorAndShadow.LitFragment());
    this.setFragmentConstant(2, new Vector3D(0.2, 0.45, 0.6, 70));

    this.createTeapots();
    this.createRoom();
    this.addEventListener(Event.ENTER_FRAME, bind(this, this.onEnter));
  }

  private createTeapots(): void
  {
    const mesh: Mesh = new Mesh(this.m_context, MeshData.read(cast(new MirrorAndShadow.Teapot(), ByteArray)));
    const porcelain: Texture = Upload.texture(this.m_context, cast(new MirrorAndShadow.Porcelain(), Bitmap));
    const black: Texture = Upload.texture(this.m_context,
      new Bitmap(new BitmapData(16, 16, true, 0)));

    this.m_teapot = new Model(this.m_context, mesh, porcelain, true);
    this.m_floorShadow = new Model(this.m_context, mesh, black);
    this.m_wallShadow = new Model(this.m_context, mesh, black);
    this.m_wallShadow.planeMatrix.copyRawDataFrom(
      Planar.getShadowMatrix(MirrorAndShadow.FORWARD, MirrorAndShadow.ORIGIN, MirrorAndShadow.LAMP, this.m_rawData));
    this.m_mirrorTeapot = new Model(this.m_context, mesh, porcelain);
    this.m_mirrorTeapot.planeMatrix.copyRawDataFrom(
      Planar.getReflectionMatrix(MirrorAndShadow.FORWARD, MirrorAndShadow.ORIGIN, this.m_rawData));
  }

  private createRoom(): void
  {
    const stone: Texture = Upload.texture(this.m_context, cast(new MirrorAndShadow.Stone(), Bitmap));
    const gilt: Texture = Upload.texture(this.m_context, cast(new MirrorAndShadow.Gilt(), Bitmap));
    this.m_walls = vectorOf(Model, [
      this.createPanel(5, 5, stone), this.createPanel(0, 5, gilt), this.createPanel(-5, 5, stone)]);
    this.m_mirrorMesh = this.createPanel(0, 4.6, Upload.texture(this.m_context, cast(new MirrorAndShadow.Ice(), Bitmap)));

    const floor: MeshData = MeshData.quad(new Vector3D(-7.5, 0, 0),
      new Vector3D(15, 0, 0), new Vector3D(0, 0, -10));
    this.m_floor = vectorOf(Model, [new Model(this.m_context, new Mesh(this.m_context, floor),
      Upload.texture(this.m_context, cast(new MirrorAndShadow.Marble(), Bitmap)))]);
    this.m_room = concatVector(this.m_floor, this.m_walls);
  }

  /** A square in the plane of the wall, with its centre at x. */
  private createPanel(x: number, size: number, texture: Texture): Model
  {
    const panel: MeshData = MeshData.quad(new Vector3D(x - size / 2, 2.5 + size / 2, 0),
      new Vector3D(size, 0, 0), new Vector3D(0, -size, 0));
    return new Model(this.m_context, new Mesh(this.m_context, panel), texture);
  }
}

declareClass(MirrorAndShadow, "mirror::MirrorAndShadow", {
  members: {
    public: {
      pointLight: "var Boolean", sunkenShadow: "var Boolean", sharedShadow: "var Boolean",
      unsortedReflection: "var Boolean", still: "var Boolean",
    },
    private: {
      onEnter: "(flash.events::Event)void", onKeyUp: "(flash.events::KeyboardEvent)void",
      onWheel: "(flash.events::MouseEvent)void", onContextCreate: "(flash.events::Event)void",
    },
  },
  hidden: [
    "m_context", "m_shader", "m_lightShader", "m_teapot", "m_floorShadow", "m_wallShadow", "m_mirrorTeapot", "m_floor",
    "m_walls", "m_room", "m_mirrorMesh", "m_keys", "m_position", "m_camera", "m_sun", "m_shadowPlane", "m_cameraMatrix",
    "m_projMatrix", "m_rawData", "m_register", "t", "renderScene", "drawShadow", "drawReflectionDepth",
    "drawReflection", "follow", "moveTeapot", "moveCamera", "moveLight", "setFragmentConstant", "createTeapots",
    "createRoom", "createPanel",
  ],
  hiddenStatics: [
    "Teapot", "Porcelain", "Marble", "Stone", "Ice", "Gilt", "TexturedVertex", "TexturedFragment", "LitVertex",
    "LitFragment", "ORIGIN", "FORWARD", "DOWN", "LAMP", "STEP",
  ],
});
