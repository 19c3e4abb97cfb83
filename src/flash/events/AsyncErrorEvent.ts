import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { ErrorEvent } from "./ErrorEvent.ts";
import type { Event } from "./Event.ts";

/** An error in a call that a connection made to its `client`. */
export class AsyncErrorEvent extends ErrorEvent {
  static readonly ASYNC_ERROR: EventType<AsyncErrorEvent> = "asyncError";

  error: Error;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    text: string = "",
    error: Error | null = null,
  ) {
    super(type, bubbles, cancelable, text);
    this.error = error as Error;
  }

  override clone(): Event {
    return new AsyncErrorEvent(this.type, this.bubbles, this.cancelable, this.text, this.error);
  }

  override toString(): string {
    return this.$describe("AsyncErrorEvent", "text", "error");
  }
}

nameClass(AsyncErrorEvent, "flash.events::AsyncErrorEvent");
