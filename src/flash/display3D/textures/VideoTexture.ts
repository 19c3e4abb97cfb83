import { nameClass } from "../../../as3/declarations.ts";
import { wrongType } from "../../../as3/errors.ts";
import type { int } from "../../../as3/types.ts";
import { Event } from "../../events/Event.ts";
import { VideoTextureEvent } from "../../events/VideoTextureEvent.ts";
import type { Camera } from "../../media/Camera.ts";
import type { NetStream } from "../../net/NetStream.ts";
import type { Core } from "../context/Core.ts";
import { errorEventOf, stage3DError } from "../errors.ts";
import { TextureBase, type TexturePlan } from "./TextureBase.ts";

/** The web's own kinds of video. You play an element yourself; a stream is played for you, muted. */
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
  attachNetStream(netStream: NetStream | VideoSource | null): void {
    this.#attach(netStream, "flash.net.NetStream");
  }

  /** Also takes a stream from `getUserMedia`. Null detaches. */
  attachCamera(theCamera: Camera | VideoSource | null): void {
    this.#attach(theCamera, "flash.media.Camera");
  }

  #attach(given: NetStream | Camera | VideoSource | null, flashClass: string): void {
    this.#core.requireAlive();
    // Known by its member and not by its class, which would add it to every bundle.
    const source = (given as NetStream | null)?.$video ?? given;
    if (source && !(source instanceof HTMLVideoElement || source instanceof MediaStream)) {
      throw wrongType(source, flashClass);
    }
    this.#detach?.();
    this.#detach = source && this.$allocation.owner ? this.#follow(source) : null;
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

nameClass(VideoTexture, "flash.display3D.textures::VideoTexture");
