import { type Clock, currentClock } from "../../system/clock.ts";
import { currentRuntime, type Runtime } from "../../system/runtime.ts";
import type { SoundChannel } from "../SoundChannel.ts";
import { Fader } from "./Fader.ts";
import { Levels } from "./Levels.ts";
import { SAMPLE_RATE, type Stereo, silence } from "./samples.ts";

const MAX_CHANNELS = 32;

const mixers: WeakMap<object, Mixer> = /* @__PURE__ */ new WeakMap();

/**
 * One movie's sound. Channels keep time by the movie's clock, and are heard only while it runs and the browser allows:
 * a sound begun before the first click joins in where it has got to, and one that is over by then is never heard.
 */
export class Mixer {
  readonly clock: Clock;
  readonly channels: Set<SoundChannel> = new Set();
  #levels: Levels = new Levels();
  #output: { context: AudioContext; fader: Fader } | null = null;
  readonly #signal: AbortSignal | undefined;

  /** Of the given movie or, without one, of the current one. */
  static of(movie: Runtime | null = null): Mixer {
    const runtime = movie ?? currentRuntime();
    const clock = runtime?.clock ?? currentClock();
    const mixer = mixers.get(clock) ?? new Mixer(clock, runtime?.signal);
    mixers.set(clock, mixer);
    return mixer;
  }

  constructor(clock: Clock, signal: AbortSignal | undefined) {
    this.clock = clock;
    this.#signal = signal;
    this.clock.watchers?.add(() => this.#reconnect());
    this.#signal?.addEventListener("abort", () => {
      this.stopAll();
      void this.#output?.context.close();
    });
  }

  get isFull(): boolean {
    return this.channels.size >= MAX_CHANNELS;
  }

  get levels(): Levels {
    return this.#levels;
  }
  set levels(value: Levels) {
    this.#levels = value;
    this.#output?.fader.set(value);
  }

  /** Where channels connect; null while nothing can be heard. */
  get input(): AudioNode | null {
    if (!this.clock.running) return null;
    this.#output ??= this.#open();
    return this.#output.context.state === "running" ? this.#output.fader.input : null;
  }

  /** The samples that come next, from all channels together. */
  peek(count: number): Stereo {
    const sum = silence(count);
    for (const channel of this.channels) channel.$mixInto(sum);
    return this.#levels.mix(sum, silence(count));
  }

  stopAll(): void {
    for (const channel of this.channels) channel.stop();
  }

  #open(): { context: AudioContext; fader: Fader } {
    // At any other rate, each block of a made sound would be resampled by itself, and click at its ends.
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    const fader = new Fader(context.destination, this.#levels);
    context.onstatechange = () => this.#reconnect();
    for (const gesture of ["pointerup", "keydown"]) {
      addEventListener(gesture, () => void context.resume(), { signal: this.#signal, capture: true });
    }
    return { context, fader };
  }

  #reconnect(): void {
    for (const channel of this.channels) channel.$connect();
  }
}
