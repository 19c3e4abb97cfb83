import { ErrorEvent } from "./ErrorEvent.ts";
import type { Event } from "./Event.ts";

/** A load that failed. */
export class IOErrorEvent extends ErrorEvent {
  static readonly IO_ERROR: string = "ioError";
  /** Flash had these three names, and never sent them. */
  static readonly DISK_ERROR: string = "diskError";
  static readonly NETWORK_ERROR: string = "networkError";
  static readonly VERIFY_ERROR: string = "verifyError";

  override clone(): Event {
    return new IOErrorEvent(this.type, this.bubbles, this.cancelable, this.text, this.errorID);
  }

  override toString(): string {
    return this.$describe("IOErrorEvent", "text");
  }
}
