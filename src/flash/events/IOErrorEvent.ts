import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { ErrorEvent } from "./ErrorEvent.ts";
import type { Event } from "./Event.ts";

/** A load that failed. */
export class IOErrorEvent extends ErrorEvent {
  static readonly IO_ERROR: EventType<IOErrorEvent> = "ioError";
  /** Flash had these three names, and never sent them. */
  static readonly DISK_ERROR: EventType<IOErrorEvent> = "diskError";
  static readonly NETWORK_ERROR: EventType<IOErrorEvent> = "networkError";
  static readonly VERIFY_ERROR: EventType<IOErrorEvent> = "verifyError";

  override clone(): Event {
    return new IOErrorEvent(this.type, this.bubbles, this.cancelable, this.text, this.errorID);
  }

  override toString(): string {
    return this.$describe("IOErrorEvent", "text");
  }
}

nameClass(IOErrorEvent, "flash.events::IOErrorEvent");
