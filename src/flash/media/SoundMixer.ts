import { requireArgument } from "../../as3/errors.ts";
import { Mixer } from "./Mixer.ts";
import { SoundTransform } from "./SoundTransform.ts";

/** Controls all of a movie's sound at once. */
export class SoundMixer {
  /** Read as a copy: to change it, assign it back. */
  static get soundTransform(): SoundTransform {
    const { volume, pan } = Mixer.current().transform;
    return new SoundTransform(volume, pan);
  }
  static set soundTransform(value: SoundTransform) {
    requireArgument(value, "soundTransform");
    Mixer.current().transform = new SoundTransform(value.volume, value.pan);
  }

  static stopAll(): void {
    Mixer.current().stopAll();
  }
}
