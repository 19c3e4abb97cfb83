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
import { type Build, STAGES } from "./build.ts";
import { ATTRIBUTES, constantsAt, HEIGHT, type Model, textureFor, WIDTH } from "./inputs.ts";

/** All that decides the picture. */
export interface Frame {
  readonly built: Build;
  readonly model: Model;
  readonly seconds: number;
}

interface UploadedModel {
  readonly source: Model;
  readonly vertices: VertexBuffer3D;
  readonly indices: IndexBuffer3D;
  readonly textures: Map<BitmapData[], Texture>;
}

const SAMPLERS = Array.from({ length: 16 }, (_, slot) => `fs${slot}`);

function uploadTexture(context: Context3D, levels: BitmapData[]): Texture {
  const texture = context.createTexture(levels[0].width, levels[0].height, "bgra", false);
  for (const [level, image] of levels.entries()) texture.uploadFromBitmapData(image, level);
  return texture;
}

function uploadModel(context: Context3D, source: Model): UploadedModel {
  const { mesh, texture, stone } = source;
  const count = mesh.vertices.length / MeshData.STRIDE;
  const vertices = context.createVertexBuffer(count, MeshData.STRIDE);
  vertices.uploadFromVector(mesh.vertices, 0, count);
  const indices = context.createIndexBuffer(mesh.indices.length);
  indices.uploadFromVector(mesh.indices, 0, mesh.indices.length);
  const textures = new Map([texture, stone].map((levels) => [levels, uploadTexture(context, levels)]));
  return { source, vertices, indices, textures };
}

/** The live model. */
export class Preview {
  #context!: Context3D;
  #model: UploadedModel | undefined;
  #program: { readonly source: Build; readonly uploaded: Program3D } | undefined;

  /** `onRecreate` is called when the picture was lost and can be drawn again. */
  constructor(canvas: HTMLCanvasElement, onRecreate: () => void) {
    const recreate = (context: Context3D): void => {
      this.#adopt(context);
      onRecreate();
    };
    this.#adopt(createContext3D(canvas, { profile: "standardExtended", onRecreate: recreate }));
  }

  /** Draws a frame, and copies it into `copy` if there is one. */
  draw(frame: Frame, copy?: BitmapData): void {
    const context = this.#context;
    if (context.driverInfo === "Disposed") return;
    const model = this.#modelFor(frame.model);
    const { uses } = frame.built.translation;
    context.clear(0.17, 0.2, 0.27);
    context.setProgram(this.#programFor(frame.built));
    // Flash refuses a stream or a texture that the program does not read.
    for (const [slot, { offset, format }] of ATTRIBUTES.entries()) {
      context.setVertexBufferAt(
        slot,
        uses.vertex.attributes.includes(`va${slot}`) ? model.vertices : null,
        offset,
        format,
      );
    }
    for (const [slot, name] of SAMPLERS.entries()) {
      const texture = uses.fragment.samplers.includes(name) && model.textures.get(textureFor(frame.model, name));
      context.setTextureAt(slot, texture || null);
    }
    const constants = constantsAt(frame.seconds, frame.model);
    for (const stage of STAGES) context.setProgramConstantsFromVector(stage, 0, constants[stage]);
    context.drawTriangles(model.indices);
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
    this.#model = undefined;
    this.#program = undefined;
    context.enableErrorChecking = true;
    context.configureBackBuffer(WIDTH, HEIGHT, 4);
  }

  #modelFor(source: Model): UploadedModel {
    const old = this.#model;
    if (old?.source === source) return old;
    for (const resource of old ? [old.vertices, old.indices, ...old.textures.values()] : []) resource.dispose();
    this.#model = uploadModel(this.#context, source);
    return this.#model;
  }

  #programFor(source: Build): Program3D {
    const uploaded = this.#program?.uploaded ?? this.#context.createProgram();
    if (this.#program?.source !== source) uploaded.upload(source.bytes.vertex, source.bytes.fragment);
    this.#program = { source, uploaded };
    return uploaded;
  }
}
