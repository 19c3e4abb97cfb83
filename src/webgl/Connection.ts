export type Canvas = HTMLCanvasElement | OffscreenCanvas;

export interface ConnectionListener {
  lost(): void;
  restored(): void;
}

/** A canvas's WebGL2 context, which outlives the Context3Ds made on it: browsers allow a page only a few. */
export class Connection {
  readonly canvas: Canvas;
  readonly gl: WebGL2RenderingContext;
  readonly #listening: AbortController = new AbortController();

  private constructor(canvas: Canvas, gl: WebGL2RenderingContext, listener: ConnectionListener) {
    this.canvas = canvas;
    this.gl = gl;
    const options = { signal: this.#listening.signal };
    const onLost = (event: Event): void => {
      // Without this the browser never gives the context back.
      event.preventDefault();
      listener.lost();
    };
    canvas.addEventListener("webglcontextlost", onLost, options);
    canvas.addEventListener("webglcontextrestored", () => listener.restored(), options);
  }

  static open(canvas: Canvas, transparent: boolean, listener: ConnectionListener): Connection | null {
    // Drawing goes to a buffer of our own, so the canvas needs colour alone. Preserving it keeps the presented
    // picture readable from later tasks, as screenshots need.
    const attributes = { alpha: transparent, depth: false, antialias: false, preserveDrawingBuffer: true };
    const gl = canvas.getContext("webgl2", attributes) as WebGL2RenderingContext | null;
    return gl && new Connection(canvas, gl, listener);
  }

  get isLost(): boolean {
    return this.gl.isContextLost();
  }

  get maxTextureSize(): number {
    const { gl } = this;
    return Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
  }

  /** Stops listening. With `release`, also hands the context back to the browser for good. */
  close(release: boolean): void {
    this.#listening.abort();
    if (release && !this.isLost) this.gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}
