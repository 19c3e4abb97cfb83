/** How loud a sound is, and where. */
export class SoundTransform {
  /** From 0, silent, to 1. */
  volume: number;
  /** From -1, left, to 1, right. */
  pan: number;

  constructor(vol: number = 1, panning: number = 0) {
    this.volume = vol;
    this.pan = panning;
  }
}
