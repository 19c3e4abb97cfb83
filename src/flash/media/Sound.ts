import type { int, uint } from "../../as3/types.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { Download } from "../net/Download.ts";
import type { URLRequest } from "../net/URLRequest.ts";
import { runAs } from "../system/runtime.ts";
import { SoundChannel } from "./SoundChannel.ts";
import type { SoundLoaderContext } from "./SoundLoaderContext.ts";
import type { SoundTransform } from "./SoundTransform.ts";

const SAMPLE_RATE = 44100;

/** @internal An offline context decodes without the click that a real one waits for. */
export async function decodeSound(file: Blob): Promise<AudioBuffer> {
  return new OfflineAudioContext(2, 1, SAMPLE_RATE).decodeAudioData(await file.arrayBuffer());
}

/** A sound, embedded or loaded. A browser keeps a page silent until its first click or key. */
export class Sound extends EventDispatcher {
  #download: Download<AudioBuffer> | null = null;
  #url: string | null = null;
  #bytes = { loaded: 0, total: 0 };
  #waiting: ((buffer: AudioBuffer) => void)[] = [];
  /** @internal */
  $buffer: AudioBuffer | null = null;

  constructor(stream: URLRequest | null = null, _context: SoundLoaderContext | null = null) {
    super();
    if (stream) this.#load(stream);
  }

  /** Milliseconds; 0 until the sound has loaded. */
  get length(): number {
    return (this.$buffer?.duration ?? 0) * 1000;
  }

  get url(): string {
    return this.#url as string;
  }

  get bytesLoaded(): uint {
    return this.#bytes.loaded;
  }

  get bytesTotal(): int {
    return this.#bytes.total;
  }

  load(stream: URLRequest, _context: SoundLoaderContext | null = null): void {
    this.#load(stream);
  }

  close(): void {
    this.#download?.cancel();
  }

  /**
   * Plays `loops` times, at least once, each from `startTime` milliseconds. A sound that is still loading starts when
   * all of it has arrived.
   */
  play(startTime: number = 0, loops: int = 0, sndTransform: SoundTransform | null = null): SoundChannel {
    const channel = new SoundChannel();
    if (sndTransform) channel.soundTransform = sndTransform;
    runAs(this.$actingRuntime(), () => channel.$open());
    const start = (buffer: AudioBuffer): void => channel.$start(buffer, startTime, loops | 0);
    if (this.$buffer) start(this.$buffer);
    else this.#waiting.push(start);
    return channel;
  }

  #load(stream: URLRequest): void {
    this.#download?.cancel();
    this.#download = new Download(this, stream, {
      notFound: [2032, "Stream Error."],
      unreadable: [2068, "Invalid sound."],
      decode: decodeSound,
      progress: (loaded, total) => Object.assign(this.#bytes, { loaded, total }),
      finish: (buffer) => {
        this.$buffer = buffer;
        for (const start of this.#waiting.splice(0)) start(buffer);
      },
    });
    this.#url = stream.url;
  }
}
