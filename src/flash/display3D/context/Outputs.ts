import { wrongType } from "../../../as3/errors.ts";
import { OUTPUT_COUNT, type Target } from "../../../webgl/descriptors.ts";
import { STORAGE } from "../../../webgl/GpuTexture.ts";
import { type Fault, fault, stage3DError } from "../errors.ts";
import { TextureBase } from "../textures/TextureBase.ts";
import type { Core } from "./Core.ts";
import { requireFeature } from "./profiles.ts";

interface Output {
  texture: TextureBase | null;
  side: number;
  depthAndStencil: boolean;
  antiAlias: number;
}

const SURFACE_ERRORS = { Texture: 3771, CubeTexture: 3772, RectangleTexture: 3773, VideoTexture: 3773 } as const;

/** The textures that `setRenderToTexture` has selected. With none, the target is the back buffer. */
export class Outputs {
  readonly slots: Output[] = Array.from({ length: OUTPUT_COUNT }, () => ({
    texture: null,
    side: 0,
    depthAndStencil: false,
    antiAlias: 0,
  }));
  /** A bit for each slot that holds a texture. */
  bound: number = 0;
  readonly #core: Core;

  constructor(core: Core) {
    this.#core = core;
  }

  select(slot: number, texture: TextureBase | null, depthAndStencil: boolean, antiAlias: number, side: number): void {
    if (slot >>> 0 >= OUTPUT_COUNT) throw stage3DError(3770, `colorOutputIndex is ${slot}.`);
    if (slot > 0) requireFeature(this.#core.profile, "A second colour output");
    if (texture) this.#checkSelectable(texture, side);
    // Flash takes a disposed texture for none.
    const selected = texture?.$allocation.owner ? texture : null;
    if (selected) selected.$passedIn = null;
    const output = this.slots[slot];
    output.texture = selected;
    output.side = side;
    output.depthAndStencil = depthAndStencil;
    output.antiAlias = antiAlias;
    this.bound = selected ? this.bound | (1 << slot) : this.bound & ~(1 << slot);
    this.#core.retarget();
  }

  selectBackBuffer(): void {
    if (this.bound === 0) return;
    for (let slot = 0; slot < OUTPUT_COUNT; slot++) this.slots[slot].texture = null;
    this.bound = 0;
    this.#core.retarget();
  }

  /** Lets go of a texture that is being disposed. */
  forget(texture: TextureBase): void {
    for (let slot = 0; slot < OUTPUT_COUNT; slot++) {
      if (this.slots[slot].texture === texture) this.select(slot, null, false, 0, 0);
    }
  }

  includes(texture: TextureBase): boolean {
    for (let slot = 0; this.bound >> slot !== 0; slot++) if (this.slots[slot].texture === texture) return true;
    return false;
  }

  /** Fills in `target` from the selected textures, unless they cannot be drawn into together. */
  describe(target: Target): Fault | null {
    const [first] = this.slots;
    if (!first.texture) return fault(3728, "Select a texture with colorOutputIndex 0, or call setRenderToBackBuffer.");
    if (this.bound & (this.bound + 1)) return fault(3774, "Colour outputs must be numbered from 0 with no gap.");
    target.outputCount = 32 - Math.clz32(this.bound);
    target.depthAndStencil = first.depthAndStencil;
    target.antiAlias = first.antiAlias;
    for (let slot = 0; slot < target.outputCount; slot++) {
      const found = this.#findFault(slot, first.texture);
      if (found) return found;
      target.textures[slot] = (this.slots[slot].texture as TextureBase).$gpu;
      target.sides[slot] = this.slots[slot].side;
    }
    return null;
  }

  /** Whether every selected texture has had its first clear or upload. */
  areDrawable(): boolean {
    for (let slot = 0; this.bound >> slot !== 0; slot++) if (!this.slots[slot].texture?.$isDrawable) return false;
    return true;
  }

  markDrawn(): void {
    for (let slot = 0; this.bound >> slot !== 0; slot++) this.slots[slot].texture?.$markDrawn(this.slots[slot].side);
  }

  #checkSelectable(texture: TextureBase, side: number): void {
    if (!(texture instanceof TextureBase)) throw wrongType(texture, "flash.display3D.textures.TextureBase");
    if (side >>> 0 >= (texture.$gpu.cube ? 6 : 1)) {
      throw stage3DError(SURFACE_ERRORS[texture.$kind], `surfaceSelector is ${side}.`);
    }
    if (texture.$kind === "VideoTexture") throw stage3DError(3676, "A VideoTexture cannot be drawn into.");
    if (texture.$gpu.storage === STORAGE.rgba16f && !this.#core.device.drawsHalfFloats) {
      throw stage3DError(3676, 'This device cannot draw into half floats; use the format "bgra".');
    }
  }

  #findFault(slot: number, firstTexture: TextureBase): Fault | null {
    const [first] = this.slots;
    const { side, depthAndStencil, antiAlias } = this.slots[slot];
    const texture = this.slots[slot].texture as TextureBase;
    if (texture.$allocation.owner !== this.#core) {
      return fault(3605, "The render target is disposed, or belongs to another Context3D.", slot);
    }
    if (texture.$format.readMode !== 0) return fault(3746, 'Create the render target with the format "bgra".');
    if (texture.$streamingLevels > 0) return fault(3712, "Create the render target with streamingLevels 0.");
    const sameSize = texture.$gpu.width === firstTexture.$gpu.width && texture.$gpu.height === firstTexture.$gpu.height;
    const sameSettings = depthAndStencil === first.depthAndStencil && antiAlias === first.antiAlias;
    if (!sameSize || !sameSettings || texture.$format !== firstTexture.$format) {
      return fault(3729, `Output ${slot} differs from output 0 in size, format, enableDepthAndStencil or antiAlias.`);
    }
    for (let other = 0; other < slot; other++) {
      // A cube has one multisample buffer, so it can take only one antialiased side at a time.
      if (this.slots[other].texture === texture && (this.slots[other].side === side || antiAlias > 1)) {
        return fault(3730, `Outputs ${other} and ${slot} are the same texture.`);
      }
    }
    return null;
  }
}
