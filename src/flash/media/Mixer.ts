import { type Clock, currentClock } from "../system/clock.ts";
import { currentRuntime, type Runtime } from "../system/runtime.ts";
import type { SoundChannel } from "./SoundChannel.ts";
import { SoundTransform } from "./SoundTransform.ts";

const mixers: WeakMap<object, Mixer> = /* @__PURE__ */ new WeakMap();

/** A volume and pan control between sound and its destination. */
export class Fader {
  readonly input: GainNode;
  readonly #panner: StereoPannerNode;

  constructor(destination: AudioNode) {
    this.input = new GainNode(destination.context);
    this.#panner = new StereoPannerNode(destination.context);
    this.input.connect(this.#panner).connect(destination);
  }

  set({ volume, pan }: SoundTransform): void {
    this.input.gain.value = Number.isFinite(volume) ? volume : 0;
    this.#panner.pan.value = Math.min(Math.max(pan || 0, -1), 1);
  }

  disconnect(): void {
    this.#panner.disconnect();
  }
}

/**
 * One movie's sound. Channels keep time by the movie's clock, and are heard only while it runs and the browser allows:
 * a sound begun before the first click joins in where it has got to, and one that is over by then is never heard.
 */
export class Mixer {
  readonly clock: Clock = currentClock();
  readonly channels: Set<SoundChannel> = new Set();
  #transform: SoundTransform = new SoundTransform();
  #output: { context: AudioContext; fader: Fader } | null = null;
  readonly #signal: AbortSignal | undefined;

  static current(): Mixer {
    const mixer = mixers.get(currentClock()) ?? new Mixer(currentRuntime());
    mixers.set(mixer.clock, mixer);
    return mixer;
  }

  constructor(runtime: Runtime | null) {
    this.#signal = runtime?.signal;
    this.clock.watchers?.add(() => this.#reconnect());
    this.#signal?.addEventListener("abort", () => {
      this.stopAll();
      void this.#output?.context.close();
    });
  }

  get transform(): SoundTransform {
    return this.#transform;
  }
  set transform(value: SoundTransform) {
    this.#transform = value;
    this.#output?.fader.set(value);
  }

  /** Where channels connect; null while nothing can be heard. */
  get input(): AudioNode | null {
    if (!this.clock.running) return null;
    this.#output ??= this.#open();
    return this.#output.context.state === "running" ? this.#output.fader.input : null;
  }

  stopAll(): void {
    for (const channel of this.channels) channel.stop();
  }

  #open(): { context: AudioContext; fader: Fader } {
    const context = new AudioContext();
    const fader = new Fader(context.destination);
    fader.set(this.#transform);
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
