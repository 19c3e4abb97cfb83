import { after, type Clock } from "../../system/clock.ts";
import type { Clip } from "./Clip.ts";
import type { Playback } from "./Playback.ts";
import { type Stereo, sidesOf, silence, toSamples } from "./samples.ts";

/** Plays a clip a number of times, each from `start` milliseconds. */
export class Replay implements Playback {
  readonly stop: () => void;
  readonly #clip: Clip;
  readonly #clock: Clock;
  readonly #begunAt: number;
  readonly #start: number;
  /** The milliseconds of one pass, and of all. */
  readonly #pass: number;
  readonly #total: number;
  #source: AudioBufferSourceNode | null = null;

  constructor(clip: Clip, start: number, loops: number, clock: Clock, end: (position: number) => void) {
    this.#clip = clip;
    this.#clock = clock;
    this.#begunAt = clock.now();
    this.#start = Math.min(Math.max(start || 0, 0), clip.length);
    this.#pass = clip.length - this.#start;
    this.#total = this.#pass * Math.max(loops, 1);
    this.stop = after(clock, Math.min(this.#total, 0x7fffffff), () => end(clip.length));
  }

  get position(): number {
    return this.#start + (this.#elapsed % this.#pass || 0);
  }

  peek(count: number): Stereo {
    const result = silence(count);
    if (!this.#clip.buffer) return result;
    const [now, start, pass, total] = [this.#elapsed, this.#start, this.#pass, this.#total].map(toSamples);
    for (const [side, samples] of sidesOf(this.#clip.buffer).entries()) {
      for (let i = 0; i < count && now + i < total; i++) result[side][i] = samples[start + ((now + i) % pass)] ?? 0;
    }
    return result;
  }

  connect(input: AudioNode | null): void {
    this.#source?.stop();
    this.#source = null;
    const { buffer } = this.#clip;
    if (!input || !buffer) return;
    const loop = { loop: true, loopStart: this.#start / 1000, loopEnd: buffer.duration };
    this.#source = new AudioBufferSourceNode(input.context, { buffer, ...loop });
    this.#source.connect(input);
    this.#source.start(0, this.position / 1000, Math.max(this.#total - this.#elapsed, 0) / 1000);
  }

  get #elapsed(): number {
    return this.#clock.now() - this.#begunAt;
  }
}
