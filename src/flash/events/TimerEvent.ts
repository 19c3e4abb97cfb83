import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** A tick of a Timer, or its end. */
export class TimerEvent extends Event {
  static readonly TIMER: EventType<TimerEvent> = "timer";
  static readonly TIMER_COMPLETE: EventType<TimerEvent> = "timerComplete";

  /** Has no effect: the display list is drawn as often as the display allows. */
  updateAfterEvent(): void {}

  override clone(): Event {
    return new TimerEvent(this.type, this.bubbles, this.cancelable);
  }

  override toString(): string {
    return this.$describe("TimerEvent");
  }
}

nameClass(TimerEvent, "flash.events::TimerEvent");
