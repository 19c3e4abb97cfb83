export type Canvas = HTMLCanvasElement | OffscreenCanvas;

export interface ConnectionListener {
  lost(): void;
  restored(): void;
  /** Whether a Context3D draws with the context or, while it is lost, waits for it. */
  isWanted(): boolean;
}

/**
 * A page may have 16 contexts, or 8 on Android, and for one more the browser takes away the least recently used. Below
 * this many, one that nothing wants is kept, because only then can its canvas get another Context3D at once.
 */
const CROWDED = 8;

/** The page's connections, oldest first. One whose canvas is dropped can still be collected. */
const known: Set<WeakRef<Connection>> = /* @__PURE__ */ new Set();
let openedCount = 0;

function allConnections(): Connection[] {
  for (const reference of known) if (!reference.deref()) known.delete(reference);
  return [...known].map((reference) => reference.deref() as Connection);
}

/** A canvas's WebGL2 context, which outlives the Context3Ds made on it: browsers allow a page only a few. */
export class Connection {
  readonly canvas: Canvas;
  readonly gl: WebGL2RenderingContext;
  readonly #listening: AbortController = new AbortController();
  readonly #reference: WeakRef<Connection> = new WeakRef(this);
  #listener: ConnectionListener;
  /** A lost context gives no extension, so this one is fetched beforehand. */
  #switch: WEBGL_lose_context | null;
  /** Who took the context, from the event that says so until it is asked for again. */
  #takenBy: "browser" | "us" | null = null;
  #isGivenUp: boolean = false;

  private constructor(canvas: Canvas, gl: WebGL2RenderingContext, listener: ConnectionListener) {
    this.canvas = canvas;
    this.gl = gl;
    this.#listener = listener;
    this.#switch = gl.getExtension("WEBGL_lose_context");
    const options = { signal: this.#listening.signal };
    canvas.addEventListener("webglcontextlost", (event) => this.#lost(event), options);
    canvas.addEventListener("webglcontextrestored", () => this.#restored(), options);
    known.add(this.#reference);
    openedCount++;
  }

  /** A canvas that has a connection keeps it, and `listener` replaces the one that it had. */
  static open(canvas: Canvas, transparent: boolean, listener: ConnectionListener): Connection | null {
    const existing = allConnections().find((connection) => connection.canvas === canvas);
    if (existing) {
      existing.#listener = listener;
      return existing;
    }
    Connection.#makeRoom();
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

  /** Asks for a context that we gave up. The listener hears when it is back. */
  reclaim(): void {
    if (this.#takenBy === "us") this.#restore();
  }

  /** Says that the context may no longer be wanted. If so, a canvas that lost its own can have its place. */
  offer(): void {
    const heirs = allConnections().filter(({ isLost }) => isLost);
    if (this.isLost || heirs.length === 0) return;
    // Waiting lets the code that runs now use this canvas again, or dispose of an heir too.
    setTimeout(() => {
      const heir = heirs.findLast((other) => other.#takenBy === "browser" && other.#listener.isWanted());
      if (!heir || this.#listener.isWanted()) return;
      this.#giveUp();
      heir.#restore();
    });
  }

  /** Hands the context back to the browser for good. */
  close(): void {
    this.#listening.abort();
    known.delete(this.#reference);
    this.offer();
    this.#giveUp();
  }

  /** Sees to it that one more context does not cost a wanted one its place, while any other could go. */
  static #makeRoom(): void {
    if (openedCount < CROWDED) return;
    const live = allConnections().filter(({ isLost }) => !isLost);
    for (const connection of live) {
      if (connection.#listener.isWanted()) connection.#markUsed();
      else if (live.length >= CROWDED) connection.#giveUp();
    }
  }

  /** WebKit goes on counting a context that was given up, and would rather take one that has drawn nothing since. */
  #markUsed(): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  #giveUp(): void {
    if (this.isLost) return;
    this.#isGivenUp = true;
    this.#switch?.loseContext();
  }

  #restore(): void {
    this.#takenBy = null;
    Connection.#makeRoom();
    this.#switch?.restoreContext();
  }

  #lost(event: Event): void {
    // Without this the browser never gives the context back.
    event.preventDefault();
    this.#takenBy = this.#isGivenUp ? "us" : "browser";
    this.#listener.lost();
    // It cannot be asked for before this event is over.
    if (this.#isGivenUp && this.#listener.isWanted()) setTimeout(() => this.reclaim());
  }

  #restored(): void {
    this.#takenBy = null;
    this.#isGivenUp = false;
    this.#switch = this.gl.getExtension("WEBGL_lose_context");
    this.#listener.restored();
  }
}
