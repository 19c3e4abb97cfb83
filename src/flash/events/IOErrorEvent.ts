import { ErrorEvent } from "./ErrorEvent.ts";
import type { Event } from "./Event.ts";

/** A load that failed. */
export class IOErrorEvent extends ErrorEvent {
  static readonly IO_ERROR: string = "ioError";

  override clone(): Event {
    return new IOErrorEvent(this.type, this.bubbles, this.cancelable, this.text, this.errorID);
  }

  override toString(): string {
    return this.$describe("IOErrorEvent", "text");
  }
}
