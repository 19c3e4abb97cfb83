import { nameClass } from "../../as3/declarations.ts";
import { requireArgument } from "../../as3/errors.ts";
import type { int } from "../../as3/types.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import type { SoundTransform } from "./SoundTransform.ts";
import { Levels } from "./sound/Levels.ts";
import { Mixer } from "./sound/Mixer.ts";
import { spectrumOf, WINDOW } from "./sound/spectrum.ts";

/** Controls all of a movie's sound at once. */
export class SoundMixer {
  /** Seconds. It has no effect, as a sound starts when all of it has arrived. */
  static bufferTime: int = 5;

  /** Read as a copy: to change it, assign it back. */
  static get soundTransform(): SoundTransform {
    return Mixer.of().levels.toTransform();
  }
  static set soundTransform(value: SoundTransform) {
    Mixer.of().levels = new Levels(value ?? null);
  }

  static stopAll(): void {
    Mixer.of().stopAll();
  }

  /** Always false: a page may read whatever it may play. */
  static areSoundsInaccessible(): boolean {
    return false;
  }

  /** Fills `outputArray` with 256 floats for the left and 256 for the right: the wave, or its frequencies. */
  static computeSpectrum(outputArray: ByteArray, FFTMode: boolean = false, stretchFactor: int = 0): void {
    requireArgument(outputArray, "outputArray");
    outputArray.length = 0;
    for (const side of Mixer.of().peek(WINDOW)) {
      for (const value of spectrumOf(side, FFTMode, stretchFactor | 0)) outputArray.writeFloat(value);
    }
    outputArray.position = 0;
  }
}

nameClass(SoundMixer, "flash.media::SoundMixer");
