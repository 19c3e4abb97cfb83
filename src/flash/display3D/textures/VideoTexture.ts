import type { int } from "../../../as3/types.ts";
import { Event } from "../../events/Event.ts";
import { VideoTextureEvent } from "../../events/VideoTextureEvent.ts";
import { wrongType } from "../checks/arguments.ts";
import type { Core } from "../context/Core.ts";
import { errorEventOf, stage3DError } from "../errors.ts";
import { TextureBase, type TexturePlan } from "./TextureBase.ts";

/** What stands for Flash's NetStream and Camera. You play an element yourself; a stream is played for you, muted. */
export type VideoSource = HTMLVideoElement | MediaStream;

function playStream(stream: MediaStream): HTMLVideoElement {
  const video = document.createElement("video");
  return Object.assign(video, { muted: true, playsInline: true, srcObject: stream });
}

/** Shows a video's newest frame, and sends `textureReady` for each. It is sampled like a RectangleTexture. */
export class VideoTexture extends TextureBase {
  readonly #core: Core;
  #detach: (() => void) | null = null;

  /** @internal */
  constructor(plan: TexturePlan) {
    super(plan);
    this.#core = plan.core;
    const { free } = this.$allocation;
    this.$allocation.free = () => {
      this.#detach?.();
      free();
    };
  }

  /** 0 until the first frame. */
  get videoWidth(): int {
    return this.$levels.isEmpty ? 0 : this.$gpu.width;
  }

  /** 0 until the first frame. */
  get videoHeight(): int {
    return this.$levels.isEmpty ? 0 : this.$gpu.height;
  }

  /** Null detaches, and leaves the last frame in the texture. */
  attachNetStream(netStream: VideoSource | null): void {
    this.#core.requireAlive();
    if (netStream && !(netStream instanceof HTMLVideoElement || netStream instanceof MediaStream)) {
      throw wrongType(netStream, "HTMLVideoElement or MediaStream");
    }
    this.#detach?.();
    this.#detach = netStream && this.$allocation.owner ? this.#follow(netStream) : null;
  }

  /** Takes a stream from `getUserMedia`. Null detaches. */
  attachCamera(theCamera: VideoSource | null): void {
    this.attachNetStream(theCamera);
  }

  #follow(source: VideoSource): () => void {
    const video = source instanceof MediaStream ? playStream(source) : source;
    const attached = new AbortController();
    let request = 0;
    let announced = false;
    const showFrame = (): void => {
      if (attached.signal.aborted || video.readyState < video.HAVE_CURRENT_DATA || video.videoWidth === 0) return;
      if (!this.#upload(video)) return;
      if (!announced) this.dispatchEvent(new VideoTextureEvent("renderState", false, false, "accelerated"));
      announced = true;
      this.dispatchEvent(new Event(Event.TEXTURE_READY));
    };
    const onFrame = (): void => {
      request = video.requestVideoFrameCallback(onFrame);
      showFrame();
    };
    request = video.requestVideoFrameCallback(onFrame);
    // A paused video presents no new frame, so the one that it has is fetched too.
    this.#core.host.later(showFrame);
    for (const type of ["loadeddata", "seeked"]) video.addEventListener(type, showFrame, { signal: attached.signal });
    if (video !== source) video.play().catch((error: Error) => attached.signal.aborted || this.#fail(error.message));
    return () => {
      attached.abort();
      video.cancelVideoFrameCallback(request);
      if (video !== source) video.srcObject = null;
    };
  }

  #upload(video: HTMLVideoElement): boolean {
    const { device, state } = this.#core;
    state.changed = true;
    try {
      if (Math.max(video.videoWidth, video.videoHeight) > device.maxTextureSize) {
        throw new RangeError(`The video is larger than ${device.maxTextureSize} pixels.`);
      }
      this.$gpu.writeVideoFrame(video);
    } catch (error) {
      // Most often the video is from another origin, and lacks the crossorigin attribute.
      this.#fail((error as Error).message);
      return false;
    }
    this.$levels.fillAll(0);
    return true;
  }

  #fail(hint: string): void {
    this.#detach?.();
    this.dispatchEvent(errorEventOf(stage3DError(3790, hint)));
  }
}
