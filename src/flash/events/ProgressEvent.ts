import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** How far a load has come. */
export class ProgressEvent extends Event {
  static readonly PROGRESS: EventType<ProgressEvent> = "progress";
  static readonly SOCKET_DATA: EventType<ProgressEvent> = "socketData";

  bytesLoaded: number;
  /** 0 while it is not known. */
  bytesTotal: number;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    bytesLoaded: number = 0,
    bytesTotal: number = 0,
  ) {
    super(type, bubbles, cancelable);
    this.bytesLoaded = bytesLoaded;
    this.bytesTotal = bytesTotal;
  }

  override clone(): Event {
    return new ProgressEvent(this.type, this.bubbles, this.cancelable, this.bytesLoaded, this.bytesTotal);
  }

  override toString(): string {
    return this.$describe("ProgressEvent", "bytesLoaded", "bytesTotal");
  }
}

nameClass(ProgressEvent, "flash.events::ProgressEvent");
