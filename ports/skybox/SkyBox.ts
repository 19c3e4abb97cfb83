// One cube texture is both the sky and what the metal reflects.
import {
  BitmapData,
  type Context3D,
  Context3DCompareMode,
  Context3DProgramType,
  Context3DTextureFormat,
  type CubeTexture,
  embedBytes,
  embedImage,
  Keyboard,
  Matrix3D,
  Point,
  type Program3D,
  Rectangle,
  type uint,
  Vector3D,
} from "molehill";
import { Mesh } from "../common/Mesh.ts";
import { MeshData } from "../common/MeshData.ts";
import { OrbitCamera } from "../common/OrbitCamera.ts";
import { Scene } from "../common/Scene.ts";
import { Upload } from "../common/Upload.ts";
import metalFragment from "./metal.fragment.agal?raw";
import metalVertex from "./metal.vertex.agal?raw";
import skyFragment from "./sky.fragment.agal?raw";
import skyVertex from "./sky.vertex.agal?raw";

const Knot = embedBytes(new URL("../generated/knot.mesh", import.meta.url));
const Teapot = embedBytes(new URL("../generated/teapot.mesh", import.meta.url));
const Sky = embedImage(new URL("../generated/sky.png", import.meta.url));

const { VERTEX, FRAGMENT } = Context3DProgramType;
// Rows for red, green and blue. Gold takes its colour from the light's brightness: a tint would turn blue sky green.
const CHROME = [1.15, 0, 0, 0, 0, 1.15, 0, 0, 0, 0, 1.15, 0];
const GOLD = [0.8, 0.7, 0.3, 0, 0.55, 0.55, 0.15, 0, 0.15, 0.25, 0.05, 0];

/** `strip` has the six sides one under another. Flash wants every mip level of a cube, used or not. */
function uploadCube(context: Context3D, strip: BitmapData): CubeTexture {
  const size = strip.width;
  const cube = context.createCubeTexture(size, Context3DTextureFormat.BGRA, false);
  const image = new BitmapData(size, size, false);
  for (let side = 0; side < 6; side++) {
    image.copyPixels(strip, new Rectangle(0, side * size, size, size), new Point());
    for (const [level, mipmap] of Upload.mipmaps(image).entries()) cube.uploadFromBitmapData(mipmap, side, level);
  }
  return cube;
}

export class SkyBox extends Scene {
  isGold: boolean = false;
  showsTeapot: boolean = false;

  readonly #camera: OrbitCamera = new OrbitCamera(this.stage, {
    yaw: 0,
    pitch: 2,
    lowestPitch: -89,
    distance: 5.6,
    height: 0,
    fieldOfView: 55,
  });
  readonly #clipToWorld: Matrix3D = new Matrix3D();
  readonly #modelMatrix: Matrix3D = new Matrix3D();
  #skyShader!: Program3D;
  #metalShader!: Program3D;
  #screen!: Mesh;
  #knot!: Mesh;
  #teapot!: Mesh;

  protected createResources(context: Context3D): void {
    this.#skyShader = Upload.program(context, skyVertex, skyFragment);
    this.#metalShader = Upload.program(context, metalVertex, metalFragment);
    const screen = MeshData.quad(new Vector3D(-1, -1, 0.5), new Vector3D(2, 0, 0), new Vector3D(0, 2, 0));
    this.#screen = new Mesh(context, screen);
    this.#knot = new Mesh(context, MeshData.read(new Knot()));
    this.#teapot = new Mesh(context, MeshData.read(new Teapot()));
    context.setTextureAt(0, uploadCube(context, new Sky().bitmapData));
  }

  protected onKeyUp(keyCode: uint): void {
    if (keyCode === Keyboard.G) this.isGold = !this.isGold;
    if (keyCode === Keyboard.T) this.showsTeapot = !this.showsTeapot;
  }

  protected render(context: Context3D): void {
    this.#camera.update();
    context.clear();
    context.setProgramConstantsFromVector(VERTEX, 8, this.#camera.eye);
    this.#drawSky(context);
    this.#drawModel(context);
    context.present();
  }

  #drawSky(context: Context3D): void {
    this.#clipToWorld.copyFrom(this.#camera.viewProjection);
    this.#clipToWorld.invert();

    context.setDepthTest(false, Context3DCompareMode.ALWAYS);
    context.setProgram(this.#skyShader);
    context.setProgramConstantsFromMatrix(VERTEX, 0, this.#clipToWorld, true);
    this.#screen.draw();
  }

  #drawModel(context: Context3D): void {
    this.#modelMatrix.identity();
    this.#modelMatrix.appendRotation(0.35 * this.frame, Vector3D.Y_AXIS);

    context.setDepthTest(true, Context3DCompareMode.LESS);
    context.setProgram(this.#metalShader);
    context.setProgramConstantsFromMatrix(VERTEX, 0, this.#camera.viewProjection, true);
    context.setProgramConstantsFromMatrix(VERTEX, 4, this.#modelMatrix, true);
    context.setProgramConstantsFromVector(FRAGMENT, 0, this.isGold ? GOLD : CHROME);
    (this.showsTeapot ? this.#teapot : this.#knot).draw(Mesh.NORMAL);
  }
}
