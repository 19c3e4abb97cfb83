// After the post "[GLSL] Projection Shadow" on the blog Just My Life & My Work (2011), with its shader put into AGAL.
import {
  type Context3D,
  Context3DCompareMode,
  Context3DProgramType,
  Context3DStencilAction,
  Context3DTriangleFace,
  embedBytes,
  Keyboard,
  Matrix3D,
  type Program3D,
  type uint,
  Vector3D,
} from "molehill";
import { HeldKeys } from "../common/HeldKeys.ts";
import { Mesh } from "../common/Mesh.ts";
import { MeshData } from "../common/MeshData.ts";
import { OrbitCamera } from "../common/OrbitCamera.ts";
import { Range } from "../common/Range.ts";
import { Scene } from "../common/Scene.ts";
import { Upload } from "../common/Upload.ts";
import phongFragment from "./phong.fragment.agal?raw";
import phongVertex from "./phong.vertex.agal?raw";
import shadowFragment from "./shadow.fragment.agal?raw";
import shadowVertex from "./shadow.vertex.agal?raw";

const Cow = embedBytes(new URL("../generated/cow.mesh", import.meta.url));

const { VERTEX, FRAGMENT } = Context3DProgramType;
const IDENTITY = new Matrix3D();
/** A hair above the floor, which is at y = -1. */
const GROUND_PLANE = [0, 1, 0, 0.995];
const ORANGE = [1, 0.5, 0, 0];

// A colour is a scale and an offset for the position. The cow's takes its bounding box to 0..1.
const BLUE = [0, 0, 0, 0, 0.04, 0.16, 1, 1];
const RAINBOW = [1 / 2.6, 1 / 1.75, 1 / 0.8, 0, 0.43, 0, 0.5, 1];
const FLOOR_FINISH = [0.1, 0.95, 0.55, 3];
const COW_FINISH = [0.6, 0.65, 0.35, 24];

const LIGHT_STEP = 0.15;
/** A light below the cow's horns would cast them to the sky. */
const LOWEST_LIGHT = 5;
const FARTHEST_LIGHT = 15;

export class ProjectionShadow extends Scene {
  /** The post's shadow knows nothing of the floor's edges. The stencil cures that. */
  unclipped: boolean = false;
  /** The post finds the way to the light in eye space and uses it in the world, so its shadow moves with the camera. */
  eyeSpace: boolean = false;

  readonly #camera: OrbitCamera = new OrbitCamera(this.stage, {
    yaw: -26,
    pitch: 30,
    lowestPitch: 14,
    distance: 12.5,
    height: -1.3,
    fieldOfView: 40,
  });
  readonly #keys: HeldKeys = new HeldKeys(this.stage);
  readonly #light: number[] = [10, 10, 10, 1];
  readonly #cowMatrix: Matrix3D = new Matrix3D();
  #phongShader!: Program3D;
  #shadowShader!: Program3D;
  #floor!: Mesh;
  #cow!: Mesh;

  protected createResources(context: Context3D): void {
    this.#phongShader = Upload.program(context, phongVertex, phongFragment);
    this.#shadowShader = Upload.program(context, shadowVertex, shadowFragment);
    this.#cow = new Mesh(context, MeshData.read(new Cow()));
    const floor = MeshData.quad(new Vector3D(-4, -1, 4), new Vector3D(8, 0, 0), new Vector3D(0, 0, -8));
    this.#floor = new Mesh(context, floor);

    context.setProgramConstantsFromVector(VERTEX, 13, GROUND_PLANE);
    context.setProgramConstantsFromMatrix(VERTEX, 14, IDENTITY);
    context.setProgramConstantsFromVector(FRAGMENT, 3, ORANGE);
  }

  protected onKeyUp(keyCode: uint): void {
    if (keyCode === Keyboard.C) this.unclipped = !this.unclipped;
    if (keyCode === Keyboard.X) this.eyeSpace = !this.eyeSpace;
  }

  protected render(context: Context3D): void {
    this.#move();
    context.clear(0.06, 0.07, 0.11);
    context.setProgramConstantsFromMatrix(VERTEX, 0, this.#camera.viewProjection, true);
    context.setProgramConstantsFromVector(FRAGMENT, 0, this.#light);
    context.setProgramConstantsFromVector(FRAGMENT, 1, this.#camera.eye);

    // The floor sets the stencil to 1.
    context.setStencilReferenceValue(1);
    context.setStencilActions(
      Context3DTriangleFace.FRONT_AND_BACK,
      Context3DCompareMode.ALWAYS,
      Context3DStencilAction.SET,
    );
    this.#drawShaded(context, this.#floor, IDENTITY, BLUE, FLOOR_FINISH);

    const where = this.unclipped ? Context3DCompareMode.ALWAYS : Context3DCompareMode.EQUAL;
    context.setStencilActions(Context3DTriangleFace.FRONT_AND_BACK, where);
    this.#drawShadow(context);

    context.setStencilActions();
    this.#drawShaded(context, this.#cow, this.#cowMatrix, RAINBOW, COW_FINISH);
    context.present();
  }

  #move(): void {
    this.#camera.update();

    this.#moveLight(0, Keyboard.D, Keyboard.A, -FARTHEST_LIGHT);
    this.#moveLight(1, Keyboard.E, Keyboard.Q, LOWEST_LIGHT);
    this.#moveLight(2, Keyboard.S, Keyboard.W, -FARTHEST_LIGHT);

    this.#cowMatrix.identity();
    this.#cowMatrix.appendScale(1.25, 1.25, 1.25);
    this.#cowMatrix.appendRotation(180, Vector3D.Y_AXIS);
    this.#cowMatrix.appendTranslation(0.7, -1, 1.6 + Math.sin(this.frame / 60));
  }

  #moveLight(axis: number, more: uint, less: uint, least: number): void {
    const moved = this.#light[axis] + LIGHT_STEP * this.#keys.axis(more, less);
    this.#light[axis] = Range.clamp(moved, least, FARTHEST_LIGHT);
  }

  #drawShaded(context: Context3D, mesh: Mesh, model: Matrix3D, colour: number[], finish: number[]): void {
    context.setProgram(this.#phongShader);
    context.setProgramConstantsFromMatrix(VERTEX, 4, model, true);
    context.setProgramConstantsFromVector(VERTEX, 18, colour);
    context.setProgramConstantsFromVector(FRAGMENT, 2, finish);
    mesh.draw(Mesh.NORMAL);
  }

  #drawShadow(context: Context3D): void {
    context.setProgram(this.#shadowShader);
    context.setProgramConstantsFromMatrix(VERTEX, 4, this.#cowMatrix, true);
    context.setProgramConstantsFromMatrix(VERTEX, 8, this.eyeSpace ? this.#camera.view : IDENTITY, true);
    context.setProgramConstantsFromVector(VERTEX, 12, this.#light);
    this.#cow.draw();
  }
}
