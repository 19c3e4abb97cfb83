import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** Sent by a VideoTexture when it starts to show a video. */
export class VideoTextureEvent extends Event {
  static readonly RENDER_STATE: EventType<VideoTextureEvent> = "renderState";

  readonly status: string | null;
  readonly colorSpace: string | null;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    status: string | null = null,
    colorSpace: string | null = null,
  ) {
    super(type, bubbles, cancelable);
    this.status = status;
    this.colorSpace = colorSpace;
  }

  override clone(): Event {
    return new VideoTextureEvent(this.type, this.bubbles, this.cancelable, this.status, this.colorSpace);
  }
}

nameClass(VideoTextureEvent, "flash.events::VideoTextureEvent");
