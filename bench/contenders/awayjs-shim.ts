import type { ByteArray, Matrix3D } from "@awayjs/core";
import {
  type BitmapImage2D,
  ContextGLBlendFactor,
  ContextGLCompareMode,
  ContextGLDrawMode,
  ContextGLMipFilter,
  ContextGLProgramType,
  ContextGLStencilAction,
  ContextGLTextureFilter,
  ContextGLTextureFormat,
  ContextGLTriangleFace,
  ContextGLVertexBufferFormat,
  ContextGLWrapMode,
  type ContextWebGL,
  type IndexBufferWebGL,
  type Part,
  type ProgramWebGL,
  type TextureWebGL,
  type VertexBufferWebGL,
} from "@awayjs/stage";

/** Maps Flash's "lessEqual" to AwayJS's LESS_EQUAL. A Map is the quickest look-up for a string that varies. */
function byFlashName(constants: object): (name: string) => number {
  const flashName = (key: string): string => key.toLowerCase().replace(/_(.)/g, (_, first) => first.toUpperCase());
  const values = new Map(Object.entries(constants).map(([key, value]) => [flashName(key), value]));
  return (name) => values.get(name);
}

const blendFactor = byFlashName(ContextGLBlendFactor);
const compareMode = byFlashName(ContextGLCompareMode);
const face = byFlashName(ContextGLTriangleFace);
const mipFilter = byFlashName(ContextGLMipFilter);
const stencilAction = byFlashName(ContextGLStencilAction);
const streamFormat = byFlashName(ContextGLVertexBufferFormat);
const textureFilter = byFlashName(ContextGLTextureFilter);
const wrapMode = byFlashName(ContextGLWrapMode);

/** AwayJS's ByteArray keeps its buffer in a field that its types leave out. */
export const bytesOf = (data: ByteArray, length: number = data.length): Uint8Array =>
  new Uint8Array(Reflect.get(data, "arraybytes"), 0, length);

interface Program {
  readonly native: ProgramWebGL;
  /** The registers that each stage reads, as views of the constants. */
  vertex: Float32Array;
  fragment: Float32Array;
}

interface Stream {
  buffer: VertexBufferWebGL | null;
  offset: number;
  format: string;
}

/**
 * Flash's Context3D over AwayJS's. AwayJS takes numbers for Flash's strings and a stage's constants all at once, and
 * binds streams and textures to the current program, so these wait for the draw and are sent only if they changed.
 * The shim checks nothing and allocates nothing while drawing.
 */
export class AwayContext {
  readonly #away: ContextWebGL;
  readonly #vertexConstants: Float32Array = new Float32Array(128 * 4);
  readonly #fragmentConstants: Float32Array = new Float32Array(28 * 4);
  readonly #streams: Stream[] = [];
  readonly #textures: (TextureWebGL | null)[] = [];
  readonly #changed = { vertex: true, fragment: true, streams: true, textures: true };
  #program: Program | null = null;
  #size: number = 0;

  constructor(away: ContextWebGL) {
    this.#away = away;
  }

  configureBackBuffer(width: number, height: number, antiAlias: number, depthAndStencil: boolean): void {
    this.#size = width;
    this.#away.configureBackBuffer(width, height, antiAlias, depthAndStencil);
  }

  createProgram(): object {
    const native = this.#away.createProgram();
    const program = {
      native,
      vertex: this.#vertexConstants,
      fragment: this.#fragmentConstants,
      upload: (vertex: Part, fragment: Part): void => {
        vertex.data.position = fragment.data.position = 0;
        native.upload(vertex, fragment);
        const { vc, fc } = Reflect.get(native.glProgram, "uniforms");
        program.vertex = this.#vertexConstants.subarray(0, (vc?.size ?? 0) * 4);
        program.fragment = this.#fragmentConstants.subarray(0, (fc?.size ?? 0) * 4);
      },
      dispose: () => native.dispose(),
    };
    return program;
  }

  createVertexBuffer(vertices: number, words: number, usage?: string): object {
    const native = this.#away.createVertexBuffer(vertices, words * 4);
    const floats = new Float32Array(vertices * words);
    native.dynamic = usage === "dynamicDraw";
    return {
      native,
      uploadFromVector(data: number[]): void {
        floats.set(data);
        native.uploadFromArray(floats);
      },
      uploadFromByteArray: (data: ByteArray) =>
        native.uploadFromByteArray(bytesOf(data, floats.byteLength), 0, vertices),
    };
  }

  createIndexBuffer(count: number): object {
    const native = this.#away.createIndexBuffer(count);
    const indices = new Uint16Array(count);
    return {
      native,
      uploadFromVector(data: number[]): void {
        indices.set(data);
        native.uploadFromArray(indices, 0, count);
      },
    };
  }

  createTexture(width: number, height: number, _format: string, forRendering: boolean): object {
    const native = this.#away.createTexture(width, height, ContextGLTextureFormat.BGRA, forRendering);
    return {
      native,
      uploadFromBitmapData: (image: BitmapImage2D) => native.uploadFromArray(new Uint8Array(image.data.buffer)),
      uploadFromByteArray: (data: ByteArray) => native.uploadFromArray(bytesOf(data, width * height * 4)),
    };
  }

  setProgram(program: Program): void {
    if (program === this.#program) return;
    this.#program = program;
    this.#away.setProgram(program.native);
    const changed = this.#changed;
    changed.vertex = changed.fragment = changed.streams = changed.textures = true;
  }

  setVertexBufferAt(index: number, buffer: { native: VertexBufferWebGL }, offset: number, format: string): void {
    this.#streams[index] ??= { buffer: null, offset, format };
    const stream = this.#streams[index];
    if (stream.buffer === buffer.native && stream.offset === offset && stream.format === format) return;
    stream.buffer = buffer.native;
    stream.offset = offset;
    stream.format = format;
    this.#changed.streams = true;
  }

  setTextureAt(index: number, texture: { native: TextureWebGL } | null): void {
    this.#textures[index] = texture?.native ?? null;
    this.#changed.textures = true;
  }

  setProgramConstantsFromVector(stage: string, first: number, data: ArrayLike<number>): void {
    const constants = this.#changeConstants(stage);
    if (data.length > 16) constants.set(data, first * 4);
    else for (let i = 0; i < data.length; i++) constants[first * 4 + i] = data[i];
  }

  setProgramConstantsFromMatrix(stage: string, first: number, matrix: Matrix3D, transposed: boolean): void {
    matrix.copyRawDataTo(this.#changeConstants(stage), first * 4, transposed);
  }

  drawTriangles(indices: { native: IndexBufferWebGL }): void {
    const away = this.#away;
    const changed = this.#changed;
    const program = this.#program as Program;
    for (let i = 0; changed.streams && i < this.#streams.length; i++) {
      const { buffer, offset, format } = this.#streams[i];
      away.setVertexBufferAt(i, buffer as VertexBufferWebGL, offset * 4, streamFormat(format));
    }
    for (let i = 0; changed.textures && i < this.#textures.length; i++) {
      const texture = this.#textures[i];
      if (texture) away.setTextureAt(i, texture);
    }
    if (changed.vertex) away.setProgramConstantsFromArray(ContextGLProgramType.VERTEX, program.vertex);
    if (changed.fragment) away.setProgramConstantsFromArray(ContextGLProgramType.FRAGMENT, program.fragment);
    changed.vertex = changed.fragment = changed.streams = changed.textures = false;
    away.drawIndices(ContextGLDrawMode.TRIANGLES, indices.native);
  }

  setSamplerStateAt(index: number, wrap: string, filter: string, mip: string): void {
    this.#away.setSamplerStateAt(index, wrapMode(wrap), textureFilter(filter), mipFilter(mip));
  }

  setBlendFactors(source: string, destination: string): void {
    this.#away.setBlendFactors(blendFactor(source), blendFactor(destination));
  }

  setCulling(culled: string): void {
    this.#away.setCulling(face(culled));
  }

  setDepthTest(write: boolean, compare: string): void {
    this.#away.setDepthTest(write, compareMode(compare));
  }

  setStencilActions(faces: string, compare: string, bothPass: string): void {
    this.#away.setStencilActions(face(faces), compareMode(compare), stencilAction(bothPass));
  }

  setStencilReferenceValue(value: number): void {
    this.#away.setStencilReferenceValue(value);
  }

  setRenderToTexture(texture: { native: TextureWebGL }, depthAndStencil: boolean = false): void {
    this.#away.setRenderToTexture(texture.native, depthAndStencil);
  }

  setRenderToBackBuffer(): void {
    this.#away.setRenderToBackBuffer();
    this.#away.configureBackBuffer(this.#size, this.#size, 0, true);
  }

  clear(red?: number, green?: number, blue?: number): void {
    this.#away.clear(red, green, blue);
  }

  present(): void {
    this.#away.present();
  }

  #changeConstants(stage: string): Float32Array {
    if (stage === "vertex") this.#changed.vertex = true;
    else this.#changed.fragment = true;
    return stage === "vertex" ? this.#vertexConstants : this.#fragmentConstants;
  }
}
