import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** The user's answer to a request for the Camera: `code` is "Camera.Unmuted" or "Camera.Muted". */
export class StatusEvent extends Event {
  static readonly STATUS: EventType<StatusEvent> = "status";

  code: string;
  level: string;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    code: string = "",
    level: string = "",
  ) {
    super(type, bubbles, cancelable);
    this.code = code;
    this.level = level;
  }

  override clone(): Event {
    return new StatusEvent(this.type, this.bubbles, this.cancelable, this.code, this.level);
  }

  override toString(): string {
    return this.$describe("StatusEvent", "code", "level");
  }
}

nameClass(StatusEvent, "flash.events::StatusEvent");
