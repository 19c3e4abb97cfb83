import type { Framebuffer } from "./Framebuffer.ts";
import { type GLState, SCRATCH_UNIT } from "./GLState.ts";

/** Sized internal formats. The last two are from WEBGL_compressed_texture_s3tc. */
export const STORAGE = { rgba8: 0x8058, rgb8: 0x8051, rgba16f: 0x881a, dxt1: 0x83f1, dxt5: 0x83f3 } as const;

/** GL's own default for a texture's last level. */
export const ALL_LEVELS = 1000;

export interface TextureShape {
  readonly width: number;
  readonly height: number;
  readonly levels: number;
  readonly cube: boolean;
}

/** Where antialiased drawing goes until it is resolved into the texture. */
export interface Multisample {
  readonly samples: number;
  readonly color: WebGLRenderbuffer;
  depth: WebGLRenderbuffer | null;
  /** The side whose picture `color` holds, or -1. */
  side: number;
  /** Whether `color` is newer than the texture. */
  ahead: boolean;
}

/** RGBA texels (RGB for `rgb8`), top row first: bytes, half floats as their bits, or floats. */
export type Texels = Uint8Array | Uint16Array | Float32Array;

export const levelSize = (size: number, level: number): number => Math.max(1, size >> level);

/** A texture, and the buffers that it gains when it is drawn into. Storage is allocated on first use. */
export class GpuTexture {
  readonly kind: GLenum;
  readonly levels: number;
  readonly cube: boolean;
  /** The latest frame that drew with it or into it. */
  lastFrame: number = -1;
  width: number;
  height: number;
  storage: GLenum;
  /** The levels that a mip filter may read: fewer than all only while the texture is part filled. */
  finestLevel: number = 0;
  coarsestLevel: number = ALL_LEVELS;
  /** A bit for each side that was drawn into since its mips were made. */
  staleMips: number = 0;
  framebuffer: Framebuffer | null = null;
  multisample: Multisample | null = null;
  depth: WebGLRenderbuffer | null = null;
  /** A flat texture that a cube's antialiased sides pass through. */
  staging: GpuTexture | null = null;
  #handle: WebGLTexture | null = null;
  #baseLevel: number = 0;
  #maxLevel: number = ALL_LEVELS;
  readonly #state: GLState;

  constructor(state: GLState, { width, height, levels, cube }: TextureShape, storage: GLenum) {
    this.#state = state;
    this.kind = cube ? state.gl.TEXTURE_CUBE_MAP : state.gl.TEXTURE_2D;
    this.width = width;
    this.height = height;
    this.levels = levels;
    this.cube = cube;
    this.storage = storage;
  }

  get handle(): WebGLTexture {
    return this.#handle ?? this.#allocate();
  }

  get isAllocated(): boolean {
    return this.#handle !== null;
  }

  /** The name by which GL addresses one side. */
  face(side: number): GLenum {
    return this.cube ? this.#state.gl.TEXTURE_CUBE_MAP_POSITIVE_X + side : this.kind;
  }

  /** Throws the contents away if they are stored in another format. */
  reshape(storage: GLenum): void {
    if (storage === this.storage) return;
    this.#state.interrupt();
    this.#deleteStorage();
    this.storage = storage;
  }

  write(side: number, level: number, texels: Texels): void {
    const gl = this.#edit();
    const face = this.face(side);
    const width = levelSize(this.width, level);
    const height = levelSize(this.height, level);
    if (this.storage === STORAGE.dxt1 || this.storage === STORAGE.dxt5) {
      gl.compressedTexSubImage2D(face, level, 0, 0, width, height, this.storage, texels);
    } else {
      const type =
        texels instanceof Float32Array ? gl.FLOAT : texels instanceof Uint16Array ? gl.HALF_FLOAT : gl.UNSIGNED_BYTE;
      const channels = this.storage === STORAGE.rgb8 ? gl.RGB : gl.RGBA;
      gl.texSubImage2D(face, level, 0, 0, width, height, channels, type, texels);
    }
  }

  /** The browser sizes the storage: a frame whose pixels are not square need not be `videoWidth` of them wide. */
  writeVideoFrame(video: HTMLVideoElement): void {
    const { gl } = this.#state;
    this.width = video.videoWidth;
    this.height = video.videoHeight;
    this.#handle ??= gl.createTexture();
    this.#edit().texImage2D(this.kind, 0, this.storage, gl.RGBA, gl.UNSIGNED_BYTE, video);
  }

  generateMips(): void {
    this.#edit().generateMipmap(this.kind);
  }

  exposeLevels(base: number, max: number): void {
    if (base === this.#baseLevel && max === this.#maxLevel) return;
    const gl = this.#edit();
    gl.texParameteri(this.kind, gl.TEXTURE_BASE_LEVEL, base);
    gl.texParameteri(this.kind, gl.TEXTURE_MAX_LEVEL, max);
    this.#baseLevel = base;
    this.#maxLevel = max;
  }

  /** Before a draw, Firefox clears every exposed level that was never written, with a warning for each. */
  hideMips(): void {
    if (this.#maxLevel !== 0 && this.levels > 1) this.exposeLevels(0, 0);
  }

  /** The framebuffer goes too, as an attachment would keep their memory. */
  deleteMultisample(): void {
    this.framebuffer?.delete();
    this.framebuffer = null;
    if (!this.multisample) return;
    const { gl } = this.#state;
    gl.deleteRenderbuffer(this.multisample.color);
    gl.deleteRenderbuffer(this.multisample.depth);
    this.multisample = null;
  }

  delete(): void {
    this.#deleteStorage();
    this.deleteMultisample();
    if (this.depth) this.#state.gl.deleteRenderbuffer(this.depth);
    this.staging?.delete();
  }

  #allocate(): WebGLTexture {
    const { gl } = this.#state;
    const handle = gl.createTexture();
    this.#handle = handle;
    this.#state.editTexture(SCRATCH_UNIT, this.kind, handle);
    gl.texStorage2D(this.kind, this.levels, this.storage, this.width, this.height);
    return handle;
  }

  #deleteStorage(): void {
    if (this.#handle) this.#state.gl.deleteTexture(this.#handle);
    this.#handle = null;
    this.#baseLevel = 0;
    this.#maxLevel = ALL_LEVELS;
  }

  #edit(): WebGL2RenderingContext {
    this.#state.settle();
    this.#state.editTexture(SCRATCH_UNIT, this.kind, this.handle);
    return this.#state.gl;
  }
}
