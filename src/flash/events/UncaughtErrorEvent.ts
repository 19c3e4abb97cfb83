import { nameClass } from "../../as3/declarations.ts";
import { ErrorEvent } from "./ErrorEvent.ts";
import type { Event } from "./Event.ts";
import type { EventType } from "./EventType.ts";

/** An error that nothing caught, sent by `loaderInfo.uncaughtErrorEvents`. `preventDefault` marks it as handled. */
export class UncaughtErrorEvent extends ErrorEvent {
  static readonly UNCAUGHT_ERROR: EventType<UncaughtErrorEvent> = "uncaughtError";

  // biome-ignore lint/suspicious/noExplicitAny: ActionScript's `*`.
  error: any;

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
