import { nameClass } from "../../as3/declarations.ts";
import { ArgumentError, numberedError, requireArgument } from "../../as3/errors.ts";
import type { Untyped } from "../../as3/values.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { SoundTransform } from "../media/SoundTransform.ts";
import { VideoFeed } from "../media/video/VideoFeed.ts";
import { currentRuntime } from "../system/runtime.ts";
import { locate } from "./loading/address.ts";
import { type NetConnection, statusEvent } from "./NetConnection.ts";

const STATUS_CODES = {
  loadstart: "NetStream.Play.Start",
  loadeddata: "NetStream.Buffer.Full",
  seeked: "NetStream.Seek.Notify",
  ended: "NetStream.Play.Stop",
} as const;

/** Plays a video file that the browser can, such as MP4 or WebM. An FLV ends in NetStream.Play.StreamNotFound. */
export class NetStream extends EventDispatcher {
  readonly #feed: VideoFeed;
  /** Its `onMetaData` is given the video's `width`, `height` and `duration`, and its `onPlayStatus` hears of the end. */
  client: Untyped = this;
  /** Has no effect: the browser decides how much to buffer. */
  bufferTime: number = 0.1;
  /** Has no effect: CORS decides what a page may read. */
  checkPolicyFile: boolean = false;

  constructor(connection: NetConnection) {
    super();
    requireArgument(connection, "connection");
    if (!connection.connected) {
      throw numberedError(ArgumentError, 2126, "NetConnection object must be connected.", "Call connect(null) first.");
    }
    this.#feed = new VideoFeed();
    for (const type of Object.keys(STATUS_CODES) as (keyof typeof STATUS_CODES)[]) {
      this.#feed.on(type, () => this.dispatchEvent(statusEvent(STATUS_CODES[type])));
    }
    this.#feed.on("ended", () => this.client?.onPlayStatus?.(statusEvent("NetStream.Play.Complete").info));
    this.#feed.on("error", () => this.dispatchEvent(statusEvent("NetStream.Play.StreamNotFound", "error")));
    this.#feed.on("loadedmetadata", () => {
      const { videoWidth: width, videoHeight: height, duration } = this.$video;
      this.client?.onMetaData?.({ width, height, duration });
    });
  }

  /** Seconds into the video. */
  get time(): number {
    return this.$video.currentTime;
  }

  /** The seconds that are ready to play. */
  get bufferLength(): number {
    const { buffered, currentTime } = this.$video;
    const ranges = Array.from({ length: buffered.length }, (_, i) => [buffered.start(i), buffered.end(i)]);
    return (
      (ranges.find(([start, end]) => start <= currentTime && currentTime <= end)?.[1] ?? currentTime) - currentTime
    );
  }

  /** Only its volume is applied. */
  get soundTransform(): SoundTransform {
    return new SoundTransform(this.$video.volume);
  }
  set soundTransform(value: SoundTransform) {
    requireArgument(value, "soundTransform");
    this.$video.volume = Math.min(Math.max(value.volume || 0, 0), 1);
  }

  /** A video that starts before the page's first click or key is silent. */
  play(url: string): void {
    requireArgument(url, "url");
    this.#feed.open(locate(url, currentRuntime()));
  }

  pause(): void {
    this.#feed.playing = false;
  }

  resume(): void {
    this.#feed.playing = true;
  }

  togglePause(): void {
    this.#feed.playing = !this.#feed.playing;
  }

  /** `offset` is in seconds. A video that had ended plays on from there, which is how movies loop one. */
  seek(offset: number): void {
    this.$video.currentTime = offset || 0;
    if (this.#feed.playing) this.resume();
  }

  close(): void {
    this.#feed.open(null);
  }

  dispose(): void {
    this.close();
  }

  /** @internal */
  get $video(): HTMLVideoElement {
    return this.#feed.element;
  }
}

nameClass(NetStream, "flash.net::NetStream");
