import {
  BitmapData,
  type Context3D,
  createContext3D,
  type IndexBuffer3D,
  type Program3D,
  type Texture,
  type VertexBuffer3D,
} from "molehill";
import { MeshData } from "../../ports/common/MeshData.ts";
import { type Assets, ATTRIBUTES, type ModelName } from "./assets.ts";
import { type Build, STAGES } from "./build.ts";
import { type Constants, constantsAt, HEIGHT, WIDTH } from "./constants.ts";

/** All that decides the picture. */
export interface Frame extends Assets {
  readonly built: Build;
  readonly model: ModelName;
  readonly constants: Constants;
  readonly seconds: number;
}

interface UploadedMesh {
  readonly source: MeshData;
  readonly vertices: VertexBuffer3D;
  readonly indices: IndexBuffer3D;
}

export const SAMPLES_PER_PIXEL = 4;
const SAMPLER_COUNT = 16;

function uploadTexture(context: Context3D, levels: BitmapData[]): Texture {
  const texture = context.createTexture(levels[0].width, levels[0].height, "bgra", false);
  for (const [level, image] of levels.entries()) texture.uploadFromBitmapData(image, level);
  return texture;
}

function uploadMesh(context: Context3D, source: MeshData): UploadedMesh {
  const count = source.vertices.length / MeshData.STRIDE;
  const vertices = context.createVertexBuffer(count, MeshData.STRIDE);
  vertices.uploadFromVector(source.vertices, 0, count);
  const indices = context.createIndexBuffer(source.indices.length);
  indices.uploadFromVector(source.indices, 0, source.indices.length);
  return { source, vertices, indices };
}

/** The live model. */
export class Preview {
  #context!: Context3D;
  #mesh: UploadedMesh | undefined;
  /** One for each sampler, since Flash refuses a texture that two samplers read with different flags. */
  #textures: ({ readonly source: BitmapData[]; readonly uploaded: Texture } | undefined)[] = [];
  #program: { readonly source: Build; readonly uploaded: Program3D } | undefined;

  /** `onRecreate` is called when the picture was lost and can be drawn again. */
  constructor(canvas: HTMLCanvasElement, onRecreate: () => void) {
    const recreate = (context: Context3D): void => {
      this.#adopt(context);
      onRecreate();
    };
    this.#adopt(createContext3D(canvas, { profile: "standardExtended", onRecreate: recreate }));
  }

  /** Draws a frame, or only the background, and copies it into `copy` if there is one. */
  draw(frame: Frame | undefined, copy?: BitmapData): void {
    const context = this.#context;
    if (context.driverInfo === "Disposed") return;
    context.clear(0.17, 0.2, 0.27);
    if (frame) this.#drawModel(frame);
    if (copy) context.drawToBitmapData(copy);
    context.present();
  }

  /** Draws a frame and returns the red, green and blue of one pixel, each 0 to 255. */
  colorAt(frame: Frame, x: number, y: number): number[] {
    const picture = new BitmapData(WIDTH, HEIGHT, false);
    this.draw(frame, picture);
    return [16, 8, 0].map((shift) => (picture.getPixel(x, y) >> shift) & 0xff);
  }

  #adopt(context: Context3D): void {
    this.#context = context;
    this.#mesh = undefined;
    this.#textures = [];
    this.#program = undefined;
    context.enableErrorChecking = true;
    context.configureBackBuffer(WIDTH, HEIGHT, SAMPLES_PER_PIXEL);
  }

  #drawModel(frame: Frame): void {
    const context = this.#context;
    const { vertices, indices } = this.#meshFor(frame.mesh);
    const { attributes } = frame.built.translation.uses.vertex;
    context.setProgram(this.#programFor(frame.built));
    // Flash refuses a stream or a texture that the program does not read.
    for (const [slot, { offset, format }] of ATTRIBUTES.entries()) {
      context.setVertexBufferAt(slot, attributes.includes(`va${slot}`) ? vertices : null, offset, format);
    }
    for (let slot = 0; slot < SAMPLER_COUNT; slot++) {
      const levels = frame.textures.get(`fs${slot}`);
      context.setTextureAt(slot, levels ? this.#textureFor(slot, levels) : null);
    }
    const banks = constantsAt(frame.constants, frame);
    for (const stage of STAGES) context.setProgramConstantsFromVector(stage, 0, banks[stage]);
    context.drawTriangles(indices);
  }

  #meshFor(source: MeshData): UploadedMesh {
    if (this.#mesh?.source === source) return this.#mesh;
    this.#mesh?.vertices.dispose();
    this.#mesh?.indices.dispose();
    this.#mesh = uploadMesh(this.#context, source);
    return this.#mesh;
  }

  #textureFor(slot: number, source: BitmapData[]): Texture {
    const old = this.#textures[slot];
    if (old?.source === source) return old.uploaded;
    old?.uploaded.dispose();
    const uploaded = uploadTexture(this.#context, source);
    this.#textures[slot] = { source, uploaded };
    return uploaded;
  }

  #programFor(source: Build): Program3D {
    const uploaded = this.#program?.uploaded ?? this.#context.createProgram();
    if (this.#program?.source !== source) uploaded.upload(source.bytes.vertex, source.bytes.fragment);
    this.#program = { source, uploaded };
    return uploaded;
  }
}
