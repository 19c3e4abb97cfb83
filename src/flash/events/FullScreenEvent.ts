import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** The stage entering or leaving full screen. */
export class FullScreenEvent extends Event {
  static readonly FULL_SCREEN: EventType<FullScreenEvent> = "fullScreen";
  static readonly FULL_SCREEN_INTERACTIVE_ACCEPTED: EventType<FullScreenEvent> = "fullScreenInteractiveAccepted";

  fullScreen: boolean;
  interactive: boolean;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    fullScreen: boolean = false,
    interactive: boolean = false,
  ) {
    super(type, bubbles, cancelable);
    this.fullScreen = fullScreen;
    this.interactive = interactive;
  }

  override clone(): Event {
    return new FullScreenEvent(this.type, this.bubbles, this.cancelable, this.fullScreen, this.interactive);
  }

  override toString(): string {
    return this.$describe("FullScreenEvent", "fullScreen", "interactive");
  }
}

nameClass(FullScreenEvent, "flash.events::FullScreenEvent");
