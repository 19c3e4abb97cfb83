import { type ClearValues, SLOT_COUNT } from "./descriptors.ts";
import { RasterCache } from "./RasterCache.ts";
import { VertexArray } from "./VertexArray.ts";

/** The units above Stage3D's sixteen. WebGL2 guarantees 32. */
export const MERGE_UNIT = SLOT_COUNT;
export const SCRATCH_UNIT = SLOT_COUNT + 1;

/** Draws that are held back, and that rely on the target, and on what they read, staying as they are. */
export interface HeldDraws {
  flush(): void;
}

/**
 * The one owner of GL's bindings. Each method calls GL only for a real change.
 * A new one assumes nothing about the context, which an earlier Context3D may have used.
 */
export class GLState {
  readonly gl: WebGL2RenderingContext;
  readonly raster: RasterCache;
  held: HeldDraws | null = null;
  /** How many frames have been presented. */
  frame: number = 0;
  /** Set by work other than a draw, after which the next draw must select its target again. */
  disturbed: boolean = true;
  /** For draws that read no attribute. */
  readonly noVertices: VertexArray;
  vertexArray!: VertexArray;

  readonly #textures: (WebGLTexture | null)[] = new Array(SCRATCH_UNIT + 1).fill(null);
  readonly #samplers: (WebGLSampler | null)[] = new Array(SLOT_COUNT).fill(null);
  readonly #clearValues: ClearValues = { red: -1, green: -1, blue: -1, alpha: -1, depth: -1, stencil: -1 };
  #activeUnit: number = -1;
  #program: WebGLProgram | null = null;
  #arrayBuffer: WebGLBuffer | null = null;
  #framebuffer: WebGLFramebuffer | null | undefined;
  #willReturnToCanvas: boolean = false;
  #viewportWidth: number = -1;
  #viewportHeight: number = -1;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.raster = new RasterCache(gl);
    this.noVertices = new VertexArray(this, []);
    gl.disable(gl.DITHER);
    // Flash's front is clockwise on screen, and every target is stored top row first, which mirrors the winding.
    gl.frontFace(gl.CCW);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  }

  /** Sends the draws that are held back. */
  settle(): void {
    const held = this.held;
    if (held === null) return;
    this.held = null;
    held.flush();
  }

  /** To be called before a change to something that was last drawn with in `lastFrame`. */
  settleFor({ lastFrame }: { readonly lastFrame: number }): void {
    if (lastFrame === this.frame) this.settle();
  }

  /** To be called before any GL work that draws, reads or deletes, apart from a Stage3D draw. */
  interrupt(): void {
    this.settle();
    this.disturbed = true;
  }

  useProgram(program: WebGLProgram | null): void {
    if (program === this.#program) return;
    this.#program = program;
    this.gl.useProgram(program);
  }

  deleteProgram(program: WebGLProgram): void {
    this.interrupt();
    // GL keeps the current program alive.
    if (program === this.#program) this.useProgram(null);
    this.gl.deleteProgram(program);
  }

  bindArrayBuffer(buffer: WebGLBuffer): void {
    if (buffer === this.#arrayBuffer) return;
    this.#arrayBuffer = buffer;
    this.gl.bindBuffer(this.gl.ARRAY_BUFFER, buffer);
  }

  bindIndexBuffer(buffer: WebGLBuffer): void {
    if (buffer === this.vertexArray.indexBuffer) return;
    this.vertexArray.indexBuffer = buffer;
    this.gl.bindBuffer(this.gl.ELEMENT_ARRAY_BUFFER, buffer);
  }

  bindVertexArray(array: VertexArray): void {
    if (array === this.vertexArray) return;
    this.vertexArray = array;
    this.gl.bindVertexArray(array.handle);
  }

  deleteVertexArray(array: VertexArray): void {
    this.settle();
    if (array === this.vertexArray) this.bindVertexArray(this.noVertices);
    this.gl.deleteVertexArray(array.handle);
  }

  bindTexture(unit: number, kind: GLenum, texture: WebGLTexture): void {
    if (texture === this.#textures[unit]) return;
    this.#activate(unit);
    this.#textures[unit] = texture;
    this.gl.bindTexture(kind, texture);
  }

  /** Makes a texture the one that uploads and parameters apply to. */
  editTexture(unit: number, kind: GLenum, texture: WebGLTexture): void {
    this.bindTexture(unit, kind, texture);
    this.#activate(unit);
  }

  bindSampler(unit: number, sampler: WebGLSampler): void {
    if (sampler === this.#samplers[unit]) return;
    this.#samplers[unit] = sampler;
    this.gl.bindSampler(unit, sampler);
  }

  /** Selects the framebuffer to draw into; null is the canvas. */
  bindFramebuffer(framebuffer: WebGLFramebuffer | null): void {
    if (framebuffer === this.#framebuffer) return;
    this.settle();
    this.#framebuffer = framebuffer;
    this.gl.bindFramebuffer(this.gl.DRAW_FRAMEBUFFER, framebuffer);
    if (framebuffer === null || this.#willReturnToCanvas) return;
    this.#willReturnToCanvas = true;
    queueMicrotask(this.#returnToCanvas);
  }

  /** WebKitGTK takes whatever framebuffer is bound for the canvas's own, so a task must end with none. */
  readonly #returnToCanvas = (): void => {
    this.#willReturnToCanvas = false;
    if (this.#framebuffer === null) return;
    this.interrupt();
    this.bindFramebuffer(null);
  };

  setViewport(width: number, height: number): void {
    if (width === this.#viewportWidth && height === this.#viewportHeight) return;
    this.settle();
    this.#viewportWidth = width;
    this.#viewportHeight = height;
    this.gl.viewport(0, 0, width, height);
  }

  setClearValues({ red, green, blue, alpha, depth, stencil }: ClearValues): void {
    const current = this.#clearValues;
    if (red !== current.red || green !== current.green || blue !== current.blue || alpha !== current.alpha) {
      this.gl.clearColor(red, green, blue, alpha);
    }
    if (depth !== current.depth) this.gl.clearDepth(depth);
    if (stencil !== current.stencil) this.gl.clearStencil(stencil);
    current.red = red;
    current.green = green;
    current.blue = blue;
    current.alpha = alpha;
    current.depth = depth;
    current.stencil = stencil;
  }

  dispose(): void {
    this.gl.deleteVertexArray(this.noVertices.handle);
  }

  #activate(unit: number): void {
    if (unit === this.#activeUnit) return;
    this.#activeUnit = unit;
    this.gl.activeTexture(this.gl.TEXTURE0 + unit);
  }
}
