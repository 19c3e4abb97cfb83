import { nameClass } from "../../as3/declarations.ts";
import type { InteractiveObject } from "../display/InteractiveObject.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** Never dispatched: a browser moves the page clear of its keyboard by itself. */
export class SoftKeyboardEvent extends Event {
  static readonly SOFT_KEYBOARD_ACTIVATE: EventType<SoftKeyboardEvent> = "softKeyboardActivate";
  static readonly SOFT_KEYBOARD_ACTIVATING: EventType<SoftKeyboardEvent> = "softKeyboardActivating";
  static readonly SOFT_KEYBOARD_DEACTIVATE: EventType<SoftKeyboardEvent> = "softKeyboardDeactivate";

  relatedObject: InteractiveObject | null;
  triggerType: string | null;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    relatedObject: InteractiveObject | null = null,
    triggerType: string | null = null,
  ) {
    super(type, bubbles, cancelable);
    this.relatedObject = relatedObject;
    this.triggerType = triggerType;
  }

  override clone(): Event {
    return new SoftKeyboardEvent(this.type, this.bubbles, this.cancelable, this.relatedObject, this.triggerType);
  }

  override toString(): string {
    return this.$describe("SoftKeyboardEvent", "relatedObject", "triggerType");
  }
}

nameClass(SoftKeyboardEvent, "flash.events::SoftKeyboardEvent");
