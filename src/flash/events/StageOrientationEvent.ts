import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** AIR's stage turning with its device. The player never sends one: the page turns, and the stage gets RESIZE. */
export class StageOrientationEvent extends Event {
  static readonly ORIENTATION_CHANGE: EventType<StageOrientationEvent> = "orientationChange";
  static readonly ORIENTATION_CHANGING: EventType<StageOrientationEvent> = "orientationChanging";

  readonly beforeOrientation: string;
  readonly afterOrientation: string;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    beforeOrientation: string | null = null,
    afterOrientation: string | null = null,
  ) {
    super(type, bubbles, cancelable);
    this.beforeOrientation = beforeOrientation as string;
    this.afterOrientation = afterOrientation as string;
  }

  override clone(): Event {
    const { type, bubbles, cancelable, beforeOrientation, afterOrientation } = this;
    return new StageOrientationEvent(type, bubbles, cancelable, beforeOrientation, afterOrientation);
  }

  override toString(): string {
    return this.$describe("StageOrientationEvent", "beforeOrientation", "afterOrientation");
  }
}

nameClass(StageOrientationEvent, "flash.events::StageOrientationEvent");
