import { OUTPUT_COUNT } from "./descriptors.ts";
import type { GLState } from "./GLState.ts";
import type { GpuTexture } from "./GpuTexture.ts";

export const DEPTH_SLOT = OUTPUT_COUNT;

/** A framebuffer that is always bound at the same point, and is re-attached only where it changes. */
export class Framebuffer {
  readonly handle: WebGLFramebuffer;
  readonly #state: GLState;
  readonly #bindPoint: GLenum;
  readonly #attached: (WebGLTexture | WebGLRenderbuffer | null)[] = new Array(DEPTH_SLOT + 1).fill(null);
  readonly #images: number[] = new Array(DEPTH_SLOT + 1).fill(0);

  constructor(state: GLState, bindPoint: GLenum) {
    this.#state = state;
    this.#bindPoint = bindPoint;
    this.handle = state.gl.createFramebuffer();
  }

  attachTexture(slot: number, texture: GpuTexture, side: number, level: number): void {
    const { handle } = texture;
    const image = level * 6 + side;
    if (this.#attached[slot] === handle && this.#images[slot] === image) return;
    this.#attached[slot] = handle;
    this.#images[slot] = image;
    this.#state.gl.framebufferTexture2D(this.#bindPoint, this.#attachment(slot), texture.face(side), handle, level);
  }

  attachRenderbuffer(slot: number, buffer: WebGLRenderbuffer | null): void {
    if (this.#attached[slot] === buffer) return;
    this.#attached[slot] = buffer;
    const { gl } = this.#state;
    gl.framebufferRenderbuffer(this.#bindPoint, this.#attachment(slot), gl.RENDERBUFFER, buffer);
  }

  discard(slot: number): void {
    this.#state.gl.invalidateFramebuffer(this.#bindPoint, [this.#attachment(slot)]);
  }

  detachAll(): void {
    for (let slot = 0; slot <= DEPTH_SLOT; slot++) this.attachRenderbuffer(slot, null);
  }

  delete(): void {
    this.#state.gl.deleteFramebuffer(this.handle);
  }

  #attachment(slot: number): GLenum {
    const { gl } = this.#state;
    return slot === DEPTH_SLOT ? gl.DEPTH_STENCIL_ATTACHMENT : gl.COLOR_ATTACHMENT0 + slot;
  }
}
