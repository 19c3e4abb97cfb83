// Draws the farm's depth as the sun sees it into a texture, then asks that texture which points the sun reaches.
import {
  type Context3D,
  Context3DProgramType,
  Context3DTextureFormat,
  Context3DTriangleFace,
  embedBytes,
  embedImage,
  Keyboard,
  Matrix3D,
  type Program3D,
  type Texture,
  type uint,
  Vector3D,
} from "molehill";
import { HeldKeys } from "../common/HeldKeys.ts";
import { Mesh } from "../common/Mesh.ts";
import { MeshData } from "../common/MeshData.ts";
import { OrbitCamera, writeDirection } from "../common/OrbitCamera.ts";
import { Range } from "../common/Range.ts";
import { Scene } from "../common/Scene.ts";
import { Upload } from "../common/Upload.ts";
import depthFragment from "./depth.fragment.agal?raw";
import depthVertex from "./depth.vertex.agal?raw";
import insetFragment from "./inset.fragment.agal?raw";
import insetVertex from "./inset.vertex.agal?raw";
import sunlitFragment from "./sunlit.fragment.agal?raw";
import sunlitVertex from "./sunlit.vertex.agal?raw";

const Farm = embedBytes(new URL("../generated/farm.mesh", import.meta.url));
const Sails = embedBytes(new URL("../generated/sails.mesh", import.meta.url));
const Cow = embedBytes(new URL("../generated/cow.mesh", import.meta.url));
const Palette = embedImage(new URL("../generated/palette.png", import.meta.url));
const Hide = embedImage(new URL("../generated/hide.png", import.meta.url));

const { VERTEX, FRAGMENT } = Context3DProgramType;
const MAP_SIZE = 1024;
/** Of a sphere round the origin that holds the whole farm. */
const RADIUS = 7.6;
const NORMAL_OFFSET = 0.035;

const CLIP_TO_TEXELS = [MAP_SIZE / 2, -MAP_SIZE / 2, MAP_SIZE / 2 - 0.5, NORMAL_OFFSET];
const DEPTH_PACKING = [1, 255, 1 / 255, 0];
const TEXEL_STEPS = [0, 1 / MAP_SIZE, 0.5 / MAP_SIZE, 0];
const SUNLIGHT = [0.82, 0.68, 0.44, 0];
const SKYLIGHT = [0.06, 0.1, 0.16, 0];
const AMBIENT = [0.42, 0.44, 0.5, 1];

interface Model {
  mesh: Mesh;
  texture: Texture;
  matrix: Matrix3D;
}

function placed(x: number, z: number, degrees: number, size: number): Matrix3D {
  const matrix = new Matrix3D();
  matrix.appendScale(size, size, size);
  matrix.appendRotation(degrees, Vector3D.Y_AXIS);
  matrix.appendTranslation(x, 0, z);
  return matrix;
}

export class ShadowMap extends Scene {
  showsMap: boolean = false;

  readonly #camera: OrbitCamera = new OrbitCamera(this.stage, {
    yaw: 16,
    pitch: 24,
    lowestPitch: 4,
    distance: 22,
    height: 1.1,
    fieldOfView: 32,
  });
  readonly #keys: HeldKeys = new HeldKeys(this.stage);
  readonly #sunMatrix: Matrix3D = new Matrix3D();
  readonly #sailsMatrix: Matrix3D = new Matrix3D();
  readonly #towardsSun: number[] = [0, 0, 0, 0];
  #sunYaw: number = -50;
  #sunPitch: number = 38;
  #depthShader!: Program3D;
  #sunlitShader!: Program3D;
  #insetShader!: Program3D;
  #map!: Texture;
  #inset!: Mesh;
  #models!: Model[];

  protected createResources(context: Context3D): void {
    this.#depthShader = Upload.program(context, depthVertex, depthFragment);
    this.#sunlitShader = Upload.program(context, sunlitVertex, sunlitFragment);
    this.#insetShader = Upload.program(context, insetVertex, insetFragment);
    this.#map = context.createTexture(MAP_SIZE, MAP_SIZE, Context3DTextureFormat.BGRA, true);
    const inset = MeshData.quad(new Vector3D(0.46, 0.96, 0), new Vector3D(0.51, 0, 0), new Vector3D(0, -0.68, 0));
    this.#inset = new Mesh(context, inset);

    const palette = Upload.texture(context, new Palette());
    const hide = Upload.texture(context, new Hide());
    const cow = new Mesh(context, MeshData.read(new Cow()));
    this.#models = [
      { mesh: new Mesh(context, MeshData.read(new Farm())), texture: palette, matrix: new Matrix3D() },
      { mesh: new Mesh(context, MeshData.read(new Sails())), texture: palette, matrix: this.#sailsMatrix },
      { mesh: cow, texture: hide, matrix: placed(-1.9, 2.6, -15, 1.1) },
      { mesh: cow, texture: hide, matrix: placed(2.2, 2.4, -150, 0.75) },
    ];

    context.setProgramConstantsFromVector(VERTEX, 12, CLIP_TO_TEXELS);
    context.setProgramConstantsFromVector(FRAGMENT, 0, [...DEPTH_PACKING, ...TEXEL_STEPS]);
    context.setProgramConstantsFromVector(FRAGMENT, 3, [...SUNLIGHT, ...SKYLIGHT, ...AMBIENT]);
  }

  protected onKeyUp(keyCode: uint): void {
    if (keyCode === Keyboard.M) this.showsMap = !this.showsMap;
  }

  protected render(context: Context3D): void {
    this.#move();
    context.setProgramConstantsFromMatrix(VERTEX, 0, this.#camera.viewProjection, true);
    context.setProgramConstantsFromMatrix(VERTEX, 8, this.#sunMatrix, true);
    context.setProgramConstantsFromVector(FRAGMENT, 2, this.#towardsSun);
    context.setCulling(Context3DTriangleFace.FRONT);

    this.#drawMap(context);
    this.#drawFarm(context);
    if (this.showsMap) {
      context.setCulling(Context3DTriangleFace.NONE);
      context.setProgram(this.#insetShader);
      this.#inset.draw(Mesh.UV);
    }
    context.present();
  }

  #drawMap(context: Context3D): void {
    context.setTextureAt(1, null);
    context.setRenderToTexture(this.#map, true);
    context.clear(1, 1, 1);
    context.setProgram(this.#depthShader);
    for (const { mesh, matrix } of this.#models) {
      context.setProgramConstantsFromMatrix(VERTEX, 4, matrix, true);
      mesh.draw();
    }
  }

  #drawFarm(context: Context3D): void {
    context.setRenderToBackBuffer();
    context.clear(0.62, 0.8, 0.94);
    context.setProgram(this.#sunlitShader);
    context.setTextureAt(1, this.#map);
    for (const { mesh, texture, matrix } of this.#models) {
      context.setProgramConstantsFromMatrix(VERTEX, 4, matrix, true);
      context.setTextureAt(0, texture);
      mesh.draw(Mesh.UV | Mesh.NORMAL);
    }
    context.setTextureAt(0, null);
  }

  #move(): void {
    this.#camera.update();

    this.#sailsMatrix.identity();
    this.#sailsMatrix.appendRotation(-0.6 * this.frame, Vector3D.Z_AXIS);
    this.#sailsMatrix.appendTranslation(-1.5, 3.75, -1.6);

    this.#sunYaw += (this.still ? 0 : 0.1) + 1.5 * this.#keys.axis(Keyboard.D, Keyboard.A);
    this.#sunPitch = Range.clamp(this.#sunPitch + this.#keys.axis(Keyboard.W, Keyboard.S), 12, 90);
    writeDirection(this.#towardsSun, this.#sunYaw, this.#sunPitch);

    // The sun's rays are parallel, so its projection only squeezes the farm into clip space.
    this.#sunMatrix.identity();
    this.#sunMatrix.appendRotation(-this.#sunYaw, Vector3D.Y_AXIS);
    this.#sunMatrix.appendRotation(this.#sunPitch, Vector3D.X_AXIS);
    this.#sunMatrix.appendScale(1 / RADIUS, 1 / RADIUS, -0.5 / RADIUS);
    this.#sunMatrix.appendTranslation(0, 0, 0.5);
  }
}
