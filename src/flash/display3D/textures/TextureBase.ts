import { nameClass } from "../../../as3/declarations.ts";
import { GpuTexture, type TextureShape } from "../../../webgl/GpuTexture.ts";
import { EventDispatcher } from "../../events/EventDispatcher.ts";
import type { Core } from "../context/Core.ts";
import { type Allocation, refuseConstruction } from "../context/Ledger.ts";
import { FilledLevels } from "./FilledLevels.ts";
import type { TextureFormat } from "./formats.ts";
import { TextureUploader } from "./TextureUploader.ts";

/** @internal */
export type TextureKind = "Texture" | "CubeTexture" | "RectangleTexture" | "VideoTexture";

/** @internal */
export interface TexturePlan extends TextureShape {
  readonly core: Core;
  readonly kind: TextureKind;
  readonly format: TextureFormat;
  readonly streamingLevels: number;
  readonly bytes: number;
}

/** What the four kinds of texture share. They are made by Context3D's `create…Texture` methods. */
export class TextureBase extends EventDispatcher {
  /** @internal */
  readonly $gpu: GpuTexture;
  /** @internal */
  readonly $allocation: Allocation;
  /** @internal */
  readonly $kind: TextureKind;
  /** @internal */
  readonly $format: TextureFormat;
  /** @internal */
  readonly $streamingLevels: number;
  /** @internal */
  readonly $levels: FilledLevels;
  /** @internal */
  readonly $uploader: TextureUploader;
  /** @internal Whether it has had the clear, or the upload, that must come before the first draw into it. */
  $isDrawable: boolean = false;
  /** @internal The context and the way in which a draw last sampled it, for as long as another such draw is valid. */
  $passedIn: Core | null = null;
  /** @internal */
  $passedAs: number = 0;
  readonly #core: Core;

  /** @internal */
  constructor(plan: TexturePlan) {
    super();
    if (!plan?.core) refuseConstruction(new.target.name, "a Context3D");
    const { core, kind, format, streamingLevels, bytes } = plan;
    const { device, ledger } = core;
    ledger.admit(kind, 1, bytes);
    const gpu = new GpuTexture(device.state, plan, format.storage);
    this.#core = core;
    this.$gpu = gpu;
    this.$kind = kind;
    this.$format = format;
    this.$streamingLevels = streamingLevels;
    this.$levels = new FilledLevels(gpu, streamingLevels);
    this.$uploader = new TextureUploader(core, this);
    this.$allocation = ledger.record(this, kind, bytes, () => device.deleteTexture(gpu), gpu);
  }

  /** Frees the GPU's copy. Later uploads are ignored. */
  dispose(): void {
    this.$passedIn = null;
    this.#core.outputs.forget(this);
    this.#core.ledger.release(this.$allocation);
  }

  /** @internal Drawing fills every level of a side, since the mips are made from what was drawn. */
  $markDrawn(side: number): void {
    this.$isDrawable = true;
    this.$gpu.lastFrame = this.#core.frame;
    this.$levels.fillAll(side);
  }
}

nameClass(TextureBase, "flash.display3D.textures::TextureBase");
