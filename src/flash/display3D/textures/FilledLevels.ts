import { ALL_LEVELS, type GpuTexture } from "../../../webgl/GpuTexture.ts";
import { lowestBit } from "../../../webgl/vocabulary.ts";
import { type Fault, fault } from "../errors.ts";

/** Which of a texture's levels hold a picture, and so whether it may be sampled. */
export class FilledLevels {
  readonly #gpu: GpuTexture;
  readonly #streamingLevels: number;
  /** Bit masks of levels: for each side, for all sides, for any side, and those that a mip filter needs. */
  readonly #bySide: number[];
  #onAllSides: number = 0;
  #onAnySide: number = 0;
  readonly #needed: number;

  constructor(gpu: GpuTexture, streamingLevels: number) {
    this.#gpu = gpu;
    this.#streamingLevels = streamingLevels;
    this.#bySide = new Array(gpu.cube ? 6 : 1).fill(0);
    this.#needed = (1 << gpu.levels) - (1 << streamingLevels);
  }

  get isEmpty(): boolean {
    return this.#onAnySide === 0;
  }

  fill(side: number, level: number): void {
    this.#add(side, 1 << level);
  }

  fillAll(side: number): void {
    this.#add(side, (1 << this.#gpu.levels) - 1);
  }

  /** Flash wants every level of a cube even without a mip filter, but only when it checks errors. */
  findFault(slot: number, readsMips: boolean, strict: boolean): Fault | null {
    const filled = this.#onAllSides;
    const { cube } = this.#gpu;
    const hasBase = (filled & 1) !== 0;
    const hasChain = (filled & this.#needed) === this.#needed;
    if (cube ? hasBase && (hasChain || !strict) : hasBase && !readsMips) return null;
    if (hasChain && readsMips) return null;
    if (this.#onAnySide === 0) return fault(3605, "Upload to the texture, or draw into it, before sampling it.", slot);
    if (this.#streamingLevels > 0 && !readsMips && !hasBase) {
      return fault(3713, `Upload level 0 of fs${slot}, or sample it with a mip filter.`);
    }
    const level = readsMips || cube ? lowestBit(this.#needed & ~filled) : 0;
    const side = this.#bySide.findIndex((levels) => !(levels & (1 << level)));
    return fault(3700, `The texture in slot ${slot} lacks level ${level}${cube ? ` of side ${side}` : ""}.`);
  }

  #add(side: number, levels: number): void {
    if ((this.#bySide[side] & levels) === levels) return;
    const gpu = this.#gpu;
    this.#bySide[side] |= levels;
    this.#onAnySide |= levels;
    this.#onAllSides = this.#bySide.reduce((all, filled) => all & filled);
    const missing = ~this.#onAllSides & ((1 << gpu.levels) - 1);
    const hasChain = (missing & this.#needed) === 0;
    // A streaming texture shows the finest level of the unbroken run that ends at 1x1.
    gpu.finestLevel = hasChain ? 32 - Math.clz32(missing) : 0;
    gpu.coarsestLevel = hasChain || !gpu.cube ? ALL_LEVELS : Math.max(0, lowestBit(missing) - 1);
  }
}
