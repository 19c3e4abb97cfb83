import { requireArgument } from "../../as3/errors.ts";
import type { int } from "../../as3/types.ts";
import { Event } from "../events/Event.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { after } from "../system/clock.ts";
import { Fader, Mixer } from "./Mixer.ts";
import { SoundTransform } from "./SoundTransform.ts";

interface Playback {
  readonly buffer: AudioBuffer;
  /** Milliseconds into the sound at which each pass starts. */
  readonly start: number;
  /** The milliseconds of one pass, and of all. */
  readonly pass: number;
  readonly total: number;
  /** On the movie's clock. */
  readonly begunAt: number;
  readonly cancelEnd: () => void;
}

/** One playing of a Sound. It sends SOUND_COMPLETE at the end, unless it is stopped. */
export class SoundChannel extends EventDispatcher {
  #transform: SoundTransform = new SoundTransform();
  #mixer: Mixer | null = null;
  #playback: Playback | null = null;
  #nodes: { source: AudioBufferSourceNode; fader: Fader } | null = null;
  #lastPosition: number = 0;

  /** Milliseconds into the sound. */
  get position(): number {
    const playback = this.#playback;
    return playback ? playback.start + (this.#elapsed(playback) % playback.pass || 0) : this.#lastPosition;
  }

  /** Read as a copy: to change it, assign it back. */
  get soundTransform(): SoundTransform {
    return new SoundTransform(this.#transform.volume, this.#transform.pan);
  }
  set soundTransform(value: SoundTransform) {
    requireArgument(value, "soundTransform");
    this.#transform = new SoundTransform(value.volume, value.pan);
    this.#nodes?.fader.set(value);
  }

  stop(): void {
    this.#lastPosition = this.position;
    this.#playback?.cancelEnd();
    this.#playback = null;
    this.#mixer?.channels.delete(this);
    this.$connect();
  }

  /** @internal Joins the current movie's sound, silent until `$start`. */
  $open(): void {
    this.#mixer = Mixer.current();
    this.#mixer.channels.add(this);
  }

  /** @internal Does nothing if the channel was stopped while its sound loaded. */
  $start(buffer: AudioBuffer, startTime: number, loops: int): void {
    if (!this.#mixer?.channels.has(this)) return;
    const { clock } = this.#mixer;
    const length = buffer.duration * 1000;
    const start = Math.min(Math.max(startTime || 0, 0), length);
    const total = (length - start) * Math.max(loops, 1);
    const cancelEnd = after(clock, Math.min(total, 0x7fffffff), () => {
      this.stop();
      this.#lastPosition = length;
      this.dispatchEvent(new Event(Event.SOUND_COMPLETE));
    });
    this.#playback = { buffer, start, pass: length - start, total, begunAt: clock.now(), cancelEnd };
    this.$connect();
  }

  /** @internal Makes the channel heard from where it has got to, or silent, as the mixer now allows. */
  $connect(): void {
    this.#nodes?.source.stop();
    this.#nodes?.fader.disconnect();
    this.#nodes = null;
    const playback = this.#playback;
    const input = playback && this.#mixer?.input;
    if (!playback || !input) return;
    const { buffer, start, total } = playback;
    const source = new AudioBufferSourceNode(input.context, {
      buffer,
      loop: true,
      loopStart: start / 1000,
      loopEnd: buffer.duration,
    });
    const fader = new Fader(input);
    fader.set(this.#transform);
    source.connect(fader.input);
    source.start(0, this.position / 1000, Math.max(total - this.#elapsed(playback), 0) / 1000);
    this.#nodes = { source, fader };
  }

  #elapsed({ begunAt }: Playback): number {
    return (this.#mixer?.clock.now() ?? begunAt) - begunAt;
  }
}
