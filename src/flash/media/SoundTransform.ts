import { nameClass } from "../../as3/declarations.ts";

/** How loud a sound is, and how much of each of its sides goes to each speaker. */
export class SoundTransform {
  /** From 0, silent, to 1. */
  volume: number;
  leftToLeft: number;
  leftToRight: number = 0;
  rightToLeft: number = 0;
  rightToRight: number;

  constructor(vol: number = 1, panning: number = 0) {
    this.volume = vol;
    this.leftToLeft = Math.sqrt(1 - panning);
    this.rightToRight = Math.sqrt(1 + panning);
  }

  /** From -1, left, to 1, right. It is only another view of the four shares. */
  get pan(): number {
    return this.leftToRight || this.rightToLeft ? 0 : 1 - this.leftToLeft * this.leftToLeft;
  }
  set pan(panning: number) {
    Object.assign(this, new SoundTransform(this.volume, panning));
  }

  toString(): string {
    return "[object SoundTransform]";
  }
}

nameClass(SoundTransform, "flash.media::SoundTransform");
