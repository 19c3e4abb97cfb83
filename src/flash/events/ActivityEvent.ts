import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** Sent once by a Camera, when its picture starts. Motion is not measured. */
export class ActivityEvent extends Event {
  static readonly ACTIVITY: EventType<ActivityEvent> = "activity";

  activating: boolean;

  constructor(type: string, bubbles: boolean = false, cancelable: boolean = false, activating: boolean = false) {
    super(type, bubbles, cancelable);
    this.activating = activating;
  }

  override clone(): Event {
    return new ActivityEvent(this.type, this.bubbles, this.cancelable, this.activating);
  }

  override toString(): string {
    return this.$describe("ActivityEvent", "activating");
  }
}

nameClass(ActivityEvent, "flash.events::ActivityEvent");
