import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import { ActivityEvent } from "../events/ActivityEvent.ts";
import { EventDispatcher } from "../events/EventDispatcher.ts";
import { StatusEvent } from "../events/StatusEvent.ts";
import { currentClock } from "../system/clock.ts";
import { VideoFeed } from "./video/VideoFeed.ts";

const cameras: WeakMap<object, Camera> = /* @__PURE__ */ new WeakMap();

/** The device's default camera. The browser asks the user for it when it is first attached to a Video or texture. */
export class Camera extends EventDispatcher {
  #mode = { width: 160, height: 120, frameRate: 15 };
  #feed: VideoFeed | null = null;
  #track: MediaStreamTrack | null = null;

  /** False also on a page that is not served securely. */
  static get isSupported(): boolean {
    return navigator.mediaDevices !== undefined;
  }

  /** Null where cameras are not supported. The name has no effect: the user picks the device. */
  static getCamera(_name: string | null = null): Camera {
    if (!Camera.isSupported) return null as never;
    const camera = cameras.get(currentClock()) ?? new Camera();
    cameras.set(currentClock(), camera);
    return camera;
  }

  get width(): int {
    return this.#track?.getSettings().width ?? this.#mode.width;
  }

  get height(): int {
    return this.#track?.getSettings().height ?? this.#mode.height;
  }

  get fps(): number {
    return this.#track?.getSettings().frameRate ?? this.#mode.frameRate;
  }

  /** True until the user allows the camera. */
  get muted(): boolean {
    return this.#track === null;
  }

  /** Asks for a size and rate; the camera gives the nearest that it has. */
  setMode(width: int, height: int, fps: number, _favorArea: boolean = true): void {
    this.#mode = { width: width | 0, height: height | 0, frameRate: fps };
    void this.#track?.applyConstraints(this.#mode);
  }

  /** @internal */
  get $video(): HTMLVideoElement {
    this.#feed ??= this.#start();
    return this.#feed.element;
  }

  #start(): VideoFeed {
    const feed = new VideoFeed();
    feed.on("loadeddata", () => this.dispatchEvent(new ActivityEvent(ActivityEvent.ACTIVITY, false, false, true)));
    const answer = (stream: MediaStream | null): void => {
      feed.open(stream);
      this.#track = stream?.getVideoTracks()[0] ?? null;
      if (this.$runtime?.signal.aborted) return;
      this.dispatchEvent(
        new StatusEvent(StatusEvent.STATUS, false, false, stream ? "Camera.Unmuted" : "Camera.Muted", "status"),
      );
    };
    navigator.mediaDevices.getUserMedia({ video: this.#mode }).then(answer, () => answer(null));
    return feed;
  }
}

nameClass(Camera, "flash.media::Camera");
