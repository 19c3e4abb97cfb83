import { requireArgument } from "../../../as3/errors.ts";
import { SoundTransform } from "../SoundTransform.ts";
import type { Stereo } from "./samples.ts";

const FIELDS = ["volume", "leftToLeft", "leftToRight", "rightToLeft", "rightToRight"] as const;

/** A SoundTransform as a channel or the mixer holds it: in whole hundredths, as in Flash. */
export class Levels {
  readonly #hundredths: readonly number[];

  constructor(transform: SoundTransform = new SoundTransform()) {
    requireArgument(transform, "soundTransform");
    this.#hundredths = FIELDS.map((field) => (transform[field] * 100) | 0);
  }

  toTransform(): SoundTransform {
    const transform = new SoundTransform();
    for (const [i, field] of FIELDS.entries()) transform[field] = this.#hundredths[i] / 100;
    return transform;
  }

  /** How much of one side goes to one speaker. Left is 0. */
  gain(from: number, to: number): number {
    return (this.#hundredths[0] * this.#hundredths[1 + 2 * from + to]) / 10000;
  }

  /** Adds `input`, at these levels, to `output`. */
  mix(input: Stereo, output: Stereo): Stereo {
    for (const [to, sum] of output.entries()) {
      const [left, right] = [this.gain(0, to), this.gain(1, to)];
      for (let i = 0; i < sum.length; i++) sum[i] += input[0][i] * left + input[1][i] * right;
    }
    return output;
  }
}
