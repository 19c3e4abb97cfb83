import { nameClass } from "../../as3/declarations.ts";
import { flashError, requireArgument } from "../../as3/errors.ts";
import type { int, uint } from "../../as3/types.ts";
import { Event } from "../events/Event.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { IOErrorEvent } from "../events/IOErrorEvent.ts";
import { SampleDataEvent } from "../events/SampleDataEvent.ts";
import { Download } from "../net/loading/Download.ts";
import type { URLRequest } from "../net/URLRequest.ts";
import { runAs } from "../system/runtime.ts";
import { ByteArray } from "../utils/ByteArray.ts";
import { ID3Info } from "./ID3Info.ts";
import { SoundChannel } from "./SoundChannel.ts";
import type { SoundLoaderContext } from "./SoundLoaderContext.ts";
import type { SoundTransform } from "./SoundTransform.ts";
import { type Clip, clipOf, decodeAudio, decodeSound } from "./sound/Clip.ts";
import { soundError } from "./sound/errors.ts";
import { readId3 } from "./sound/id3.ts";
import { Mixer } from "./sound/Mixer.ts";
import { readMp3 } from "./sound/mp3.ts";
import { Replay } from "./sound/Replay.ts";
import { Synthesis } from "./sound/Synthesis.ts";
import { bufferOf, sidesOf } from "./sound/samples.ts";

function requireBytes(bytes: ByteArray, count: number): void {
  requireArgument(bytes, "bytes");
  if (count <= bytes.bytesAvailable) return;
  throw soundError(2084, { hint: `${count} bytes were wanted at position ${bytes.position} of ${bytes.length}.` });
}

/** A sound: embedded, loaded, given as bytes, or made by listeners. A page is silent until its first click or key. */
export class Sound extends EventDispatcher {
  #clip: Clip | null = null;
  #download: { cancel(): void } | null = null;
  #url: string | null = null;
  #bytes = { loaded: 0, total: 0 };
  #id3: ID3Info | undefined;
  /** All that `loadCompressedDataFromByteArray` has been given. */
  #mp3: ByteArray | undefined;
  /** Channels that began while it was being decoded, and are not yet heard. */
  #early: SoundChannel[] = [];
  #extracted: number = 0;
  /** Channels that wait for the load, or null if there is none under way. */
  #waiting: Map<SoundChannel, (clip: Clip) => void> | null = null;
  /** @internal Fills an instance of a class that is linked to a sound. */
  declare $link?: () => void;

  constructor(stream: URLRequest | null = null, _context: SoundLoaderContext | null = null) {
    super();
    this.$link?.();
    if (stream) this.#load(stream);
  }

  /** Milliseconds; 0 until the sound has loaded. */
  get length(): number {
    return this.#clip?.length ?? 0;
  }

  get url(): string {
    return this.#url as string;
  }

  get bytesLoaded(): uint {
    return this.#clip?.byteLength ?? this.#bytes.loaded;
  }

  get bytesTotal(): int {
    return this.#clip?.byteLength ?? this.#bytes.total;
  }

  get isBuffering(): boolean {
    return this.#waiting !== null;
  }

  /** Always false: a page may read whatever it may load. */
  get isURLInaccessible(): boolean {
    return false;
  }

  /** Filled in just before Event.ID3. */
  get id3(): ID3Info {
    this.#id3 ??= new ID3Info();
    return this.#id3;
  }

  /** A Sound loads only once. */
  load(stream: URLRequest, _context: SoundLoaderContext | null = null): void {
    if (this.#url || this.#clip) throw soundError(2037, { hint: "This Sound is in use. Make a new one." });
    this.#load(stream);
  }

  /** Adds MP3 data. It can be played at once, but `extract` must wait a moment, for the browser to decode it. */
  loadCompressedDataFromByteArray(bytes: ByteArray, bytesLength: uint): void {
    requireBytes(bytes, bytesLength >>> 0);
    this.#mp3 ??= new ByteArray();
    if (bytesLength) bytes.readBytes(this.#mp3, this.#mp3.length, bytesLength);
    const mp3 = readMp3(this.#mp3.$bytes());
    if (!mp3) throw soundError(2068, { hint: `No MP3 frame was found in these ${this.#mp3.length} bytes.` });
    const clip: Clip = { length: mp3.milliseconds, byteLength: this.#mp3.length, buffer: null };
    this.$take(clip);
    void this.#decode(clip, mp3.audio);
    if (!this.#id3?.songName) this.#readTags(this.#mp3.$bytes());
  }

  /** `format` is "float" or "short", and `samples` counts a stereo pair as one. */
  loadPCMFromByteArray(
    bytes: ByteArray,
    samples: uint,
    format: string = "float",
    stereo: boolean = true,
    sampleRate: number = 44100,
  ): void {
    if (format !== "float" && format !== "short") {
      throw flashError(2008, { args: ["format"], hint: `format is "${format}"; use "float" or "short".` });
    }
    if (!(sampleRate >= 1000)) throw flashError(2004, { hint: `sampleRate is ${sampleRate}; the least is 1000.` });
    const channels = stereo ? 2 : 1;
    const size = (samples >>> 0) * channels * (format === "float" ? 4 : 2);
    requireBytes(bytes, size);
    const next = format === "float" ? () => bytes.readFloat() : () => bytes.readShort() / 32768;
    this.$take(clipOf(bufferOf(next, samples >>> 0, channels, sampleRate), size));
  }

  /** Writes up to `length` pairs of floats at 44,100 Hz, and gives their number. -1 goes on from the last call. */
  extract(target: ByteArray, length: number, startPosition: number = -1): number {
    requireArgument(target, "target");
    const buffer = this.#clip?.buffer;
    if (this.#clip && !buffer) console.warn("Sound.extract gave nothing: the browser is still decoding the MP3.");
    if (!buffer) return 0;
    const [left, right] = sidesOf(buffer);
    const start = startPosition >= 0 ? Math.floor(startPosition) : this.#extracted;
    const count = Math.max(Math.min(Math.floor(length) || 0, left.length - start), 0);
    for (let i = start; i < start + count; i++) {
      target.writeFloat(left[i]);
      target.writeFloat(right[i]);
    }
    this.#extracted = start + count;
    return count;
  }

  close(): void {
    this.#download?.cancel();
    this.#abandon();
  }

  /**
   * Plays `loops` times, at least once, each from `startTime` milliseconds. A sound that is still loading starts when
   * all of it has arrived, and an empty one asks its SAMPLE_DATA listeners. The result is null if `startTime` is past
   * the end, or 32 sounds are playing.
   */
  play(startTime: number = 0, loops: int = 0, sndTransform: SoundTransform | null = null): SoundChannel {
    const mixer = Mixer.of(this.$actingRuntime());
    if (mixer.isFull || (this.#clip && startTime > this.length)) return null as never;
    const channel = new SoundChannel();
    if (sndTransform) channel.soundTransform = sndTransform;
    channel.$open(mixer);
    const start = (clip: Clip): void =>
      channel.$start((clock, end) => new Replay(clip, startTime, loops | 0, clock, end));
    if (this.#clip?.buffer === null) this.#early.push(channel);
    if (this.#clip) start(this.#clip);
    else if (this.#waiting) this.#waiting.set(channel, start);
    else if (this.hasEventListener(SampleDataEvent.SAMPLE_DATA)) {
      channel.$start((clock, end) => new Synthesis(this, clock, end));
    } else channel.stop();
    return channel;
  }

  /** @internal Makes `clip` the whole of this sound. */
  $take(clip: Clip): void {
    this.#clip = clip;
    for (const start of this.#waiting?.values() ?? []) start(clip);
    this.#waiting = null;
  }

  #load(stream: URLRequest): void {
    this.#download = new Download(this, stream, {
      notFound: [2032, "Stream Error."],
      unreadable: [2068, "Invalid sound."],
      decode: async (blob) => {
        const file = new Uint8Array(await blob.arrayBuffer());
        return { file, clip: await decodeSound(file) };
      },
      progress: (loaded, total) => Object.assign(this.#bytes, { loaded, total }),
      fail: () => this.#abandon(),
      finish: ({ file, clip }) => {
        this.$take(clip);
        this.#readTags(file);
      },
    });
    this.#waiting = new Map();
    this.#url = stream.url;
  }

  #abandon(): void {
    for (const channel of this.#waiting?.keys() ?? []) channel.stop();
    this.#waiting = null;
  }

  async #decode(clip: Clip, audio: Uint8Array<ArrayBuffer>): Promise<void> {
    const runtime = this.$actingRuntime();
    try {
      clip.buffer = await decodeAudio(audio);
      for (const channel of this.#early.splice(0)) channel.$connect();
    } catch {
      const event = new IOErrorEvent(IOErrorEvent.IO_ERROR, false, false, soundError(2068).message, 2068);
      runAs(runtime, () => this.dispatchEvent(event));
    }
  }

  #readTags(file: Uint8Array): void {
    const tags = readId3(file);
    if (!tags) return;
    this.#id3 = tags;
    this.dispatchEvent(new Event(Event.ID3));
  }
}

nameClass(Sound, "flash.media::Sound");
