import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { ErrorEvent } from "./ErrorEvent.ts";
import type { Event } from "./Event.ts";

/** An error that nothing caught, sent by `loaderInfo.uncaughtErrorEvents`. `preventDefault` marks it as handled. */
export class UncaughtErrorEvent extends ErrorEvent {
  static readonly UNCAUGHT_ERROR: EventType<UncaughtErrorEvent> = "uncaughtError";

  error: Untyped;

  constructor(
    type: string = "uncaughtError",
    bubbles: boolean = true,
    cancelable: boolean = true,
    error: unknown = null,
  ) {
    super(type, bubbles, cancelable);
    this.error = error;
  }

  override clone(): Event {
    return new UncaughtErrorEvent(this.type, this.bubbles, this.cancelable, this.error);
  }

  override toString(): string {
    return this.$describe("UncaughtErrorEvent", "error");
  }
}

nameClass(UncaughtErrorEvent, "flash.events::UncaughtErrorEvent");
