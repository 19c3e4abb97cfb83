import { flashError } from "../../../as3/errors.ts";
import type { EventDispatcher } from "../../events/EventDispatcher.ts";
import { SampleDataEvent } from "../../events/SampleDataEvent.ts";
import type { Clock } from "../../system/clock.ts";
import { reportUncaught } from "../../system/runtime.ts";
import { ByteArray } from "../../utils/ByteArray.ts";
import type { Playback } from "./Playback.ts";
import { bufferOf, SAMPLE_RATE, type Stereo, sidesOf, silence, toMilliseconds, toSamples } from "./samples.ts";

/** Samples in an answer to SAMPLE_DATA. Fewer than the least end the sound. */
const LEAST = 2048;
const MOST = 8192;
/** How many samples are kept in hand. They are asked for between frames, so this must outlast a slow one. */
const AHEAD = 6144;
const POLLING = 10;

interface Block {
  readonly start: number;
  readonly buffer: AudioBuffer;
  source?: AudioBufferSourceNode;
}

/** Plays what a Sound's SAMPLE_DATA listeners write. */
export class Synthesis implements Playback {
  readonly #sound: EventDispatcher;
  readonly #clock: Clock;
  readonly #stopPolling: () => void;
  /** Those that are not yet played out. */
  #blocks: Block[] = [];
  #written: number = 0;
  #wantsMore: boolean = true;
  /** When the first sample was due, by the movie's clock, and in samples by the audio device's. */
  #begunAt: number;
  #heardFrom: number = 0;
  #input: AudioNode | null = null;

  constructor(sound: EventDispatcher, clock: Clock, end: (position: number) => void) {
    this.#sound = sound;
    this.#clock = clock;
    this.#begunAt = clock.now();
    this.#stopPolling = clock.repeat(POLLING, () => {
      if (!this.#wantsMore && this.#played === this.#written) end(this.position);
      else this.#refill();
    });
    // Flash asks for the first samples before `play` returns.
    this.#ask();
  }

  get position(): number {
    return Math.min(this.#clock.now() - this.#begunAt, toMilliseconds(this.#written));
  }

  peek(count: number): Stereo {
    const result = silence(count);
    const now = this.#played;
    for (const { start, buffer } of this.#blocks) {
      if (start >= now + count) break;
      for (const [side, samples] of sidesOf(buffer).entries()) {
        result[side].set(samples.subarray(Math.max(now - start, 0), now + count - start), Math.max(start - now, 0));
      }
    }
    return result;
  }

  connect(input: AudioNode | null): void {
    this.#input = input;
    if (input) this.#heardFrom = toSamples(input.context.currentTime * 1000) - this.#played;
    for (const block of this.#blocks) this.#schedule(block);
  }

  stop(): void {
    this.#wantsMore = false;
    this.#stopPolling();
  }

  get #played(): number {
    return toSamples(this.position);
  }

  #refill(): void {
    const played = this.#played;
    // A sound that has run dry goes on from where it stopped.
    if (played === this.#written) this.#begunAt = this.#clock.now() - toMilliseconds(played);
    this.#blocks = this.#blocks.filter(({ start, buffer }) => start + buffer.length > played);
    while (this.#wantsMore && this.#written - played < AHEAD) this.#ask();
  }

  #ask(): void {
    const data = new ByteArray();
    this.#sound.dispatchEvent(new SampleDataEvent(SampleDataEvent.SAMPLE_DATA, false, false, this.#written, data));
    const count = data.length >> 3;
    if (count < LEAST || count > MOST) this.#wantsMore = false;
    if (count > MOST) {
      const hint = `A SAMPLE_DATA listener may write up to ${MOST} pairs of samples, not ${count}.`;
      reportUncaught(flashError(2004, { as: RangeError, hint }));
    } else if (count > 0) {
      data.position = 0;
      const block = { start: this.#written, buffer: bufferOf(() => data.readFloat(), count, 2, SAMPLE_RATE) };
      this.#written += count;
      this.#blocks.push(block);
      this.#schedule(block);
    }
  }

  #schedule(block: Block): void {
    block.source?.stop();
    block.source = undefined;
    if (!this.#input) return;
    const { context } = this.#input;
    const skipped = Math.max(this.#played - block.start, 0);
    // The device's clock runs on while the sound is dry, and drifts from the movie's.
    this.#heardFrom = Math.max(this.#heardFrom, toSamples(context.currentTime * 1000) - block.start - skipped);
    block.source = new AudioBufferSourceNode(context, { buffer: block.buffer });
    block.source.connect(this.#input);
    block.source.start((this.#heardFrom + block.start + skipped) / SAMPLE_RATE, skipped / SAMPLE_RATE);
  }
}
