import { type Canvas, Connection } from "../../../webgl/Connection.ts";
import { Device } from "../../../webgl/Device.ts";
import { Context3D } from "../Context3D.ts";
import { stage3DError } from "../errors.ts";
import { Core } from "./Core.ts";
import type { ContextHost } from "./host.ts";
import type { ProfileLimits } from "./profiles.ts";

const NO_WEBGL2 =
  "WebGL2 is not available. Use a current browser, with hardware acceleration on, and a canvas with no other context.";

/** Called when a context has been made, before the program hears of it. */
export const contextWatchers: Set<() => void> = /* @__PURE__ */ new Set();

/** Makes the Context3Ds of one canvas, one after another, and ends the current one when the GPU is lost. */
export class ContextProvider {
  readonly #canvas: Canvas;
  readonly #host: ContextHost;
  #connection: Connection | null = null;
  #context: Context3D | null = null;
  /** Whether to ask for a new context when the GPU comes back. */
  #waiting: boolean = false;

  constructor(canvas: Canvas, host: ContextHost) {
    this.#canvas = canvas;
    this.#host = host;
  }

  get context(): Context3D | null {
    return this.#context?.$core.ended ? null : this.#context;
  }

  /**
   * Disposes the current context, and makes one with the highest of the profiles that the device can run.
   * While the GPU is lost it gives null, and the host's `recreate` is called later.
   */
  create(wanted: readonly ProfileLimits[]): Context3D | null {
    this.#context?.$core.end("disposed");
    const connection = this.#connect();
    this.#waiting = connection.isLost;
    if (this.#waiting) {
      connection.reclaim();
      return null;
    }
    const { maxTextureSize } = connection;
    const [profile] = wanted.filter(({ textureSize }) => textureSize <= maxTextureSize).sort((a, b) => b.rank - a.rank);
    if (!profile) throw stage3DError(3702, `This device's textures stop at ${maxTextureSize}; ask for "baseline".`);
    const device = new Device(connection, this.#host.options.mergeDraws ?? true);
    this.#context = new Context3D(new Core(device, profile, this.#host));
    for (const watcher of contextWatchers) watcher();
    return this.#context;
  }

  /** With `release`, the canvas can never be drawn on again. */
  close(release: boolean): void {
    this.#context?.$core.end("disposed");
    this.#waiting = false;
    if (release) this.#connection?.close();
    this.#connection = null;
  }

  #connect(): Connection {
    this.#connection ??= Connection.open(this.#canvas, this.#host.options.transparent ?? false, {
      lost: () => {
        this.#waiting ||= this.context !== null;
        this.#context?.$core.end("lost");
        if (this.#waiting) this.#host.lost?.();
      },
      restored: () => {
        if (this.#waiting) this.#host.recreate();
      },
      isWanted: () => this.context !== null || (this.#waiting && this.#host.wantsAnother()),
    });
    if (!this.#connection) throw stage3DError(3702, NO_WEBGL2);
    return this.#connection;
  }
}
