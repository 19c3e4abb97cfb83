import { Event } from "./Event.ts";

/** A tick of a Timer, or its end. */
export class TimerEvent extends Event {
  static readonly TIMER: string = "timer";
  static readonly TIMER_COMPLETE: string = "timerComplete";

  /** Has no effect: the display list is drawn as often as the display allows. */
  updateAfterEvent(): void {}

  override clone(): Event {
    return new TimerEvent(this.type, this.bubbles, this.cancelable);
  }

  override toString(): string {
    return this.$describe("TimerEvent");
  }
}
