import type { FlashError } from "../../../as3/errors.ts";
import { AtfError, type AtfLevel, decodeDxt, readAtfHeader, readAtfLevels } from "../../../atf/index.ts";
import { levelSize, STORAGE, type Texels } from "../../../webgl/GpuTexture.ts";
import { Event } from "../../events/Event.ts";
import { type Bytes, bytesOf, checkSource } from "../checks/arguments.ts";
import type { Core } from "../context/Core.ts";
import { type ErrorID, errorEventOf, stage3DError } from "../errors.ts";
import { fitPixels, type Picture, pixelsOf } from "./sources.ts";
import type { TextureBase } from "./TextureBase.ts";

function withFlashErrors<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof AtfError ? stage3DError(error.errorID as ErrorID, error.message) : error;
  }
}

/** The uploads that the texture classes share: they differ only in which of them they offer. */
export class TextureUploader {
  readonly #core: Core;
  readonly #texture: TextureBase;
  /** The levels that GL holds compressed, kept because a later upload of pixels needs them all decoded. */
  readonly #compressed: Map<number, AtfLevel> = new Map();

  constructor(core: Core, texture: TextureBase) {
    this.#core = core;
    this.#texture = texture;
  }

  uploadPicture(source: Picture, side: number, level: number, async: boolean): void {
    const picture = pixelsOf(source);
    if (!this.#accepts(side, level, async)) return;
    const { $gpu, $format } = this.#texture;
    const pixels = fitPixels(picture, levelSize($gpu.width, level), levelSize($gpu.height, level));
    this.#send(side, level, $format.fromRGBA(pixels), async);
  }

  uploadBytes(data: Bytes, offset: number, side: number, level: number, async: boolean): void {
    const bytes = bytesOf(data, "data");
    if (!this.#accepts(side, level, async)) return;
    const { $gpu, $format } = this.#texture;
    const length = levelSize($gpu.width, level) * levelSize($gpu.height, level) * $format.uploadBytes;
    checkSource(bytes.length, offset, length, "bytes");
    this.#send(side, level, $format.fromBytes(bytes.subarray(offset, offset + length)), async);
  }

  uploadAtf(data: Bytes, offset: number, async: boolean): void {
    const bytes = bytesOf(data, "data");
    if (!this.#accepts(0, 0, false)) return;
    const file = bytes.subarray(offset);
    const header = withFlashErrors(() => readAtfHeader(file));
    const { $gpu, $format } = this.#texture;
    const shape = { format: $format.name, width: $gpu.width, height: $gpu.height, cube: $gpu.cube };
    const kept = async ? new Uint8Array(file.subarray(0, header.end)) : file;
    const upload = (): void => {
      for (const level of withFlashErrors(() => readAtfLevels(kept, header, shape))) this.#writeAtfLevel(level);
    };
    if (async) this.#later(3677, upload);
    else upload();
  }

  /** Flash ignores uploads to a disposed texture. */
  #accepts(side: number, level: number, async: boolean): boolean {
    const { $allocation, $gpu } = this.#texture;
    this.#core.requireAlive();
    if (!$allocation.owner) return false;
    if (side > 5) throw stage3DError(3673, `side is ${side}.`);
    if (async && level > 0) throw stage3DError(3791, `miplevel is ${level}.`);
    if (level < $gpu.levels) return true;
    throw stage3DError(3674, `miplevel is ${level}; the last of a ${$gpu.width}x${$gpu.height} is ${$gpu.levels - 1}.`);
  }

  #send(side: number, level: number, texels: Texels, async: boolean): void {
    if (!async) {
      this.#writeTexels(side, level, texels);
      return;
    }
    const kept = texels.slice();
    this.#later(3790, () => this.#writeTexels(side, level, kept));
  }

  #later(errorIfDisposed: ErrorID, upload: () => void): void {
    const texture = this.#texture;
    this.#core.host.later(() => {
      let event = new Event(Event.TEXTURE_READY);
      try {
        if (!texture.$allocation.owner) throw stage3DError(errorIfDisposed, "The texture was disposed meanwhile.");
        upload();
      } catch (error) {
        event = errorEventOf(error as FlashError);
      }
      texture.dispatchEvent(event);
    });
  }

  #writeAtfLevel(level: AtfLevel): void {
    if (level.encoding === "rgba") {
      this.#writeTexels(level.side, level.level, level.data);
      return;
    }
    const holdsPixels = this.#compressed.size === 0 && !this.#texture.$levels.isEmpty;
    if (holdsPixels || !this.#core.device.hasS3TC) {
      this.#writeTexels(level.side, level.level, decodeDxt(level));
      return;
    }
    this.#texture.$gpu.reshape(STORAGE[level.encoding]);
    this.#compressed.set(level.level * 6 + level.side, { ...level, data: new Uint8Array(level.data) });
    this.#write(level.side, level.level, level.data);
  }

  #writeTexels(side: number, level: number, texels: Texels): void {
    this.#texture.$gpu.reshape(this.#texture.$format.storage);
    for (const kept of this.#compressed.values()) this.#write(kept.side, kept.level, decodeDxt(kept));
    this.#compressed.clear();
    this.#write(side, level, texels);
  }

  #write(side: number, level: number, texels: Texels): void {
    const texture = this.#texture;
    this.#core.device.uploadTexels(texture.$gpu, side, level, texels);
    texture.$levels.fill(side, level);
    texture.$isDrawable ||= level === 0 && !texture.$gpu.cube;
    this.#core.state.changed = true;
  }
}
