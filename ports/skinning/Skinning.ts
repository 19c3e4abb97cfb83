// Each vertex names two bones, and the vertex shader fetches their matrices by indirect addressing.
import {
  type Context3D,
  Context3DBlendFactor,
  Context3DCompareMode,
  Context3DProgramType,
  Context3DStencilAction,
  Context3DTriangleFace,
  Context3DVertexBufferFormat,
  embedBytes,
  embedImage,
  Keyboard,
  Matrix3D,
  type Program3D,
  type Texture,
  type uint,
  Vector3D,
  type VertexBuffer3D,
} from "molehill";
import { Mesh } from "../common/Mesh.ts";
import { MeshData } from "../common/MeshData.ts";
import { OrbitCamera } from "../common/OrbitCamera.ts";
import { Planar } from "../common/Planar.ts";
import { Range } from "../common/Range.ts";
import { Scene } from "../common/Scene.ts";
import { Upload } from "../common/Upload.ts";
import meadowFragment from "./meadow.fragment.agal?raw";
import meadowVertex from "./meadow.vertex.agal?raw";
import { BONE_NAMES } from "./skeleton.ts";
import skinFragment from "./skin.fragment.agal?raw";
import skinVertex from "./skin.vertex.agal?raw";
import { METRES_PER_FRAME, Walk } from "./Walk.ts";

const Cow = embedBytes(new URL("../generated/cow.mesh", import.meta.url));
const Skin = embedBytes(new URL("../generated/cow.skin", import.meta.url));
const Hide = embedImage(new URL("../generated/hide.png", import.meta.url));
const Grass = embedImage(new URL("../generated/grass.png", import.meta.url));

const { VERTEX, FRAGMENT } = Context3DProgramType;
const FIRST_BONE = 8;
const REGISTERS_PER_BONE = 4;
const TURF_SIZE = 3;
const HAZE_DEPTH = 14;

const TOWARDS_SUN = new Vector3D(2 / 7, 6 / 7, 3 / 7);
const SKY = [0.76, 0.87, 0.95, 1];
// Sunlight, then ambient light.
const DAYLIGHT = [0.62, 0.55, 0.42, 0, 0.54, 0.57, 0.62, 1];
const SHADE = [0, 0, 0, 0, 0, 0, 0, 0.4];
const HIDE_COLOURS = [0, 0, 0, 0];
const BONE_COLOURS = [1, 0, 0, 0];

/** Hues that are far apart for neighbouring numbers. */
const COLOUR_OF_BONE = BONE_NAMES.map((_, bone) => [
  ...[0, 2.1, 4.2].map((shift) => 0.55 + 0.45 * Math.cos(2.4 * bone - shift + 0.8)),
  1,
]);

export class Skinning extends Scene {
  showsBones: boolean = false;
  isStanding: boolean = false;

  readonly #camera: OrbitCamera = new OrbitCamera(this.stage, {
    yaw: 32,
    pitch: 9,
    lowestPitch: 0,
    distance: 5.2,
    height: 0.8,
    fieldOfView: 32,
  });
  readonly #walk: Walk = new Walk();
  readonly #flatten: Matrix3D = new Matrix3D(
    Planar.getShadowMatrix(new Vector3D(0, -1, 0), new Vector3D(), TOWARDS_SUN, new Array(16)),
  );
  readonly #shadowMatrix: Matrix3D = new Matrix3D();
  readonly #travel: number[] = [0, 0, 0, 0];
  #vigour: number = 1;
  #skinShader!: Program3D;
  #meadowShader!: Program3D;
  #cow!: Mesh;
  #skin!: VertexBuffer3D;
  #meadow!: Mesh;
  #hide!: Texture;
  #grass!: Texture;

  protected createResources(context: Context3D): void {
    this.#skinShader = Upload.program(context, skinVertex, skinFragment);
    this.#meadowShader = Upload.program(context, meadowVertex, meadowFragment);
    this.#hide = Upload.texture(context, new Hide());
    this.#grass = Upload.texture(context, new Grass());
    this.#cow = new Mesh(context, MeshData.read(new Cow()));
    const meadow = MeshData.quad(new Vector3D(-50, 0, 50), new Vector3D(100, 0, 0), new Vector3D(0, 0, -100));
    this.#meadow = new Mesh(context, meadow);

    const skin = new Skin();
    this.#skin = context.createVertexBuffer(skin.length / 4, 1);
    this.#skin.uploadFromByteArray(skin, 0, 0, skin.length / 4);

    context.setCulling(Context3DTriangleFace.FRONT);
    context.setBlendFactors(Context3DBlendFactor.ONE, Context3DBlendFactor.ONE_MINUS_SOURCE_ALPHA);
    context.setProgramConstantsFromVector(VERTEX, 4, [255 * REGISTERS_PER_BONE, 1 / TURF_SIZE, 1 / HAZE_DEPTH, 0]);
    context.setProgramConstantsFromVector(FRAGMENT, 0, [TOWARDS_SUN.x, TOWARDS_SUN.y, TOWARDS_SUN.z, 0]);
    context.setProgramConstantsFromVector(FRAGMENT, 4, SKY);
  }

  protected onKeyUp(keyCode: uint): void {
    if (keyCode === Keyboard.B) this.showsBones = !this.showsBones;
    if (keyCode === Keyboard.S) this.isStanding = !this.isStanding;
  }

  protected render(context: Context3D): void {
    this.#move();
    context.clear(SKY[0], SKY[1], SKY[2]);
    this.#drawMeadow(context);
    this.#bindCow(context);

    // The shadow is the same skinned mesh, flattened. The stencil lets it darken a pixel only once.
    context.setStencilActions(
      Context3DTriangleFace.FRONT_AND_BACK,
      Context3DCompareMode.EQUAL,
      Context3DStencilAction.INCREMENT_SATURATE,
    );
    this.#drawCow(context, this.#shadowMatrix, SHADE);

    context.setStencilActions();
    context.setDepthTest(true, Context3DCompareMode.LESS);
    this.#drawCow(context, this.#camera.viewProjection, DAYLIGHT);
    context.present();
  }

  #move(): void {
    this.#camera.update();
    this.#shadowMatrix.copyFrom(this.#flatten);
    this.#shadowMatrix.append(this.#camera.viewProjection);

    const change = this.still ? 1 : 0.05;
    this.#vigour = Range.clamp(this.#vigour + (this.isStanding ? -change : change), 0, 1);
    this.#walk.pose(this.frame, this.#vigour);
    if (!this.still) this.#travel[0] = (this.#travel[0] + this.#vigour * METRES_PER_FRAME) % TURF_SIZE;
  }

  #drawMeadow(context: Context3D): void {
    context.setDepthTest(false, Context3DCompareMode.ALWAYS);
    context.setProgram(this.#meadowShader);
    context.setTextureAt(0, this.#grass);
    context.setVertexBufferAt(3, null);
    context.setProgramConstantsFromMatrix(VERTEX, 0, this.#camera.viewProjection, true);
    context.setProgramConstantsFromVector(VERTEX, 5, this.#travel);
    this.#meadow.draw();
  }

  #bindCow(context: Context3D): void {
    context.setProgram(this.#skinShader);
    context.setTextureAt(0, this.#hide);
    context.setVertexBufferAt(3, this.#skin, 0, Context3DVertexBufferFormat.BYTES_4);
    context.setProgramConstantsFromVector(FRAGMENT, 3, this.showsBones ? BONE_COLOURS : HIDE_COLOURS);
    for (let bone = 0; bone < BONE_NAMES.length; bone++) {
      const register = FIRST_BONE + REGISTERS_PER_BONE * bone;
      context.setProgramConstantsFromMatrix(VERTEX, register, this.#walk.matrices[bone], true);
      // A bone's fourth row is always (0, 0, 0, 1), so its colour can take that register.
      context.setProgramConstantsFromVector(VERTEX, register + 3, COLOUR_OF_BONE[bone]);
    }
  }

  #drawCow(context: Context3D, matrix: Matrix3D, lighting: number[]): void {
    context.setProgramConstantsFromMatrix(VERTEX, 0, matrix, true);
    context.setProgramConstantsFromVector(FRAGMENT, 1, lighting);
    this.#cow.draw(Mesh.UV | Mesh.NORMAL);
  }
}
