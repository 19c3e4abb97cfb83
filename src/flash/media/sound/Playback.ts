import type { Stereo } from "./samples.ts";

/** What a SoundChannel plays. It keeps time by the movie's clock, whether or not it can be heard. */
export interface Playback {
  /** Milliseconds into the sound. */
  readonly position: number;
  /** The samples that come next. */
  peek(count: number): Stereo;
  /** Makes it heard through `input` from where it has got to, or not at all. */
  connect(input: AudioNode | null): void;
  stop(): void;
}
