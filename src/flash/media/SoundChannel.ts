import { nameClass } from "../../as3/declarations.ts";
import { Event } from "../events/Event.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import type { Clock } from "../system/clock.ts";
import type { SoundTransform } from "./SoundTransform.ts";
import { Fader } from "./sound/Fader.ts";
import { Levels } from "./sound/Levels.ts";
import type { Mixer } from "./sound/Mixer.ts";
import type { Playback } from "./sound/Playback.ts";
import { type Stereo, silence } from "./sound/samples.ts";

const PEAK_WINDOW = 1024;

/** One playing of a Sound. It sends SOUND_COMPLETE at the end, unless it is stopped. */
export class SoundChannel extends EventDispatcher {
  #levels: Levels = new Levels();
  #mixer: Mixer | null = null;
  #playback: Playback | null = null;
  #fader: Fader | null = null;
  #lastPosition: number = 0;

  /** Milliseconds into the sound. */
  get position(): number {
    return this.#playback?.position ?? this.#lastPosition;
  }

  /** How loud the left side is now, from 0 to 1. */
  get leftPeak(): number {
    return this.#peak(0);
  }

  get rightPeak(): number {
    return this.#peak(1);
  }

  /** Read as a copy: to change it, assign it back. */
  get soundTransform(): SoundTransform {
    return this.#levels.toTransform();
  }
  set soundTransform(value: SoundTransform) {
    this.#levels = new Levels(value ?? null);
    this.#fader?.set(this.#levels);
  }

  stop(): void {
    this.#lastPosition = this.position;
    this.#playback?.stop();
    this.#mixer?.channels.delete(this);
    this.#mixer = null;
    this.$connect();
    this.#playback = null;
  }

  /** @internal Joins a movie's sound, silent until `$start`. */
  $open(mixer: Mixer): void {
    this.#mixer = mixer;
    mixer.channels.add(this);
  }

  /** @internal Does nothing if the channel was stopped while its sound loaded. */
  $start(begin: (clock: Clock, end: (position: number) => void) => Playback): void {
    if (!this.#mixer) return;
    this.#playback = begin(this.#mixer.clock, (position) => {
      this.stop();
      this.#lastPosition = position;
      this.dispatchEvent(new Event(Event.SOUND_COMPLETE));
    });
    // A SAMPLE_DATA listener has run by now, and may have stopped all sound.
    if (this.#mixer) this.$connect();
    else this.stop();
  }

  /** @internal Makes the channel heard from where it has got to, or silent, as the mixer now allows. */
  $connect(): void {
    const input = this.#playback && this.#mixer?.input;
    this.#fader?.disconnect();
    this.#fader = input ? new Fader(input, this.#levels) : null;
    this.#playback?.connect(this.#fader?.input ?? null);
  }

  /** @internal Adds the samples that come next to `output`. */
  $mixInto(output: Stereo): Stereo {
    return this.#playback ? this.#levels.mix(this.#playback.peek(output[0].length), output) : output;
  }

  #peak(side: number): number {
    const samples = this.$mixInto(silence(PEAK_WINDOW))[side];
    return Math.min(Math.max(...samples.map(Math.abs)), 1);
  }
}

nameClass(SoundChannel, "flash.media::SoundChannel");
