import { GpuTexture, STORAGE } from "../../../webgl/GpuTexture.ts";
import { CLEAR_ALL, CLEAR_COLOR } from "../../../webgl/vocabulary.ts";
import { stage3DError } from "../errors.ts";
import type { Core } from "./Core.ts";

const MIN_SIZE = 32;
const MAX_SIZE = 16384;

/** When the back buffer has a texel for each device pixel: never, as configured, or following the browser's zoom. */
export type Resolution = "plain" | "best" | "bestOnZoom";

/** The picture that `present` shows: its size and settings, and what of it still needs a clear. */
export class BackBuffer {
  /** Null while it is not configured. */
  texture: GpuTexture | null = null;
  antiAlias: number = 0;
  depthAndStencil: boolean = false;
  /** Texels to each unit of the size that was asked for. */
  scale: number = 1;
  /** The buffers that have not been cleared in this frame. */
  uncleared: number = 0;
  maxWidth: number = MAX_SIZE;
  maxHeight: number = MAX_SIZE;
  readonly #core: Core;
  #width: number = 0;
  #height: number = 0;
  #resolution: Resolution = "plain";

  constructor(core: Core) {
    this.#core = core;
  }

  /** What the setters of `maxBackBufferWidth` and `maxBackBufferHeight` make of a value. */
  static clampMaximum(value: number, configured: number): number {
    return Math.min(Math.max(value, MIN_SIZE, configured), MAX_SIZE);
  }

  configure(width: number, height: number, antiAlias: number, depthAndStencil: boolean, resolution: Resolution): void {
    // Content for older players switches the back buffer off this way.
    if (width === 0 && height === 0 && antiAlias === 0 && !depthAndStencil) {
      this.dispose();
      return;
    }
    this.#checkSize(3780, width, this.maxWidth);
    this.#checkSize(3781, height, this.maxHeight);
    const { device, host } = this.#core;
    const largestScale = Math.min(
      Math.min(this.maxWidth, device.maxTextureSize) / width,
      Math.min(this.maxHeight, device.maxTextureSize) / height,
    );
    const scale = resolution === "plain" ? 1 : Math.min(host.displayScale(), largestScale);
    const sameSize = width === this.#width && height === this.#height && scale === this.scale;
    this.#resolution = resolution;
    // Engines repeat the call on every frame, and Flash then keeps the contents.
    if (this.texture && sameSize && antiAlias === this.antiAlias && depthAndStencil === this.depthAndStencil) return;
    if (this.texture) device.deleteTexture(this.texture);
    const texels = (size: number): number => Math.max(1, Math.round(size * scale));
    const shape = { width: texels(width), height: texels(height), levels: 1, cube: false };
    this.texture = new GpuTexture(device.state, shape, STORAGE.rgba8);
    this.#width = width;
    this.#height = height;
    this.scale = scale;
    this.antiAlias = antiAlias;
    this.depthAndStencil = depthAndStencil;
    this.beginFrame();
    device.resizeCanvas(shape.width, shape.height);
    host.resized(width, height, scale);
  }

  /** Catches up with the browser's zoom, while there is no picture to lose. */
  followZoom(): void {
    if (this.#resolution !== "bestOnZoom" || !this.texture || this.uncleared !== this.#buffers()) return;
    this.configure(this.#width, this.#height, this.antiAlias, this.depthAndStencil, this.#resolution);
  }

  beginFrame(): void {
    this.uncleared = this.#buffers();
    this.#core.retarget();
  }

  dispose(): void {
    if (!this.texture) return;
    this.#core.device.deleteTexture(this.texture);
    this.texture = null;
    this.#core.retarget();
    this.#core.host.resized(0, 0, 1);
  }

  #buffers(): number {
    return this.depthAndStencil ? CLEAR_ALL : CLEAR_COLOR;
  }

  /** A refused size leaves the context unconfigured, as in Flash. */
  #checkSize(errorID: 3780 | 3781, size: number, maximum: number): void {
    const limit = size > maximum || size < MIN_SIZE ? maximum : Math.min(maximum, this.#core.device.maxTextureSize);
    if (size >= MIN_SIZE && size <= limit) return;
    this.dispose();
    throw stage3DError(errorID, `It is ${size}. A hidden or loading page may measure 0.`, MIN_SIZE, limit);
  }
}
