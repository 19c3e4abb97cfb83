import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import { DisplayObject } from "../display/DisplayObject.ts";
import { Bounds } from "../display/tree/Bounds.ts";
import type { NetStream } from "../net/NetStream.ts";
import type { Camera } from "./Camera.ts";

/** Shows a Camera or NetStream, stretched to the size given here. `BitmapData.draw` takes its newest frame. */
export class Video extends DisplayObject {
  #source: HTMLVideoElement | null = null;
  #frameRequest: number = 0;
  /** Whether pixels are blended when the picture is scaled. */
  smoothing: boolean = false;
  /** Has no effect: it was for Flash's own codecs. */
  deblocking: int = 0;
  #isCleared: boolean = false;

  constructor(width: int = 320, height: int = 240) {
    super();
    const size = [width | 0 || 320, height | 0 || 240] as const;
    this.$content = {
      $bounds: () => Bounds.of(0, 0, ...size),
      $paint: (canvas) => {
        canvas.imageSmoothingEnabled = this.smoothing;
        if (this.#source && !this.#isCleared) canvas.drawImage(this.#source, 0, 0, ...size);
      },
    };
  }

  /** 0 until the picture's size is known. */
  get videoWidth(): int {
    return this.#source?.videoWidth ?? 0;
  }

  /** 0 until the picture's size is known. */
  get videoHeight(): int {
    return this.#source?.videoHeight ?? 0;
  }

  /** Null detaches. */
  attachCamera(camera: Camera | null): void {
    this.#show(camera?.$video ?? null);
  }

  /** Null detaches. */
  attachNetStream(netStream: NetStream | null): void {
    this.#show(netStream?.$video ?? null);
  }

  /** Shows nothing until the next frame. */
  clear(): void {
    this.#isCleared = true;
    this.$changed();
  }

  #show(source: HTMLVideoElement | null): void {
    this.#source?.cancelVideoFrameCallback(this.#frameRequest);
    this.#source = source;
    const onFrame = (): void => {
      this.#frameRequest = source?.requestVideoFrameCallback(onFrame) ?? 0;
      this.#isCleared = false;
      this.$changed();
    };
    onFrame();
  }
}

nameClass(Video, "flash.media::Video");
