import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import type { InteractiveObject } from "../display/InteractiveObject.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** `stage.focus` coming to an object or leaving it. */
export class FocusEvent extends Event {
  static readonly FOCUS_IN: EventType<FocusEvent> = "focusIn";
  static readonly FOCUS_OUT: EventType<FocusEvent> = "focusOut";
  /** These two come before Tab or a click moves the focus, and can prevent that. */
  static readonly KEY_FOCUS_CHANGE: EventType<FocusEvent> = "keyFocusChange";
  static readonly MOUSE_FOCUS_CHANGE: EventType<FocusEvent> = "mouseFocusChange";

  /** The other object in the change. */
  relatedObject: InteractiveObject | null;
  shiftKey: boolean;
  keyCode: uint;
  direction: string;
  isRelatedObjectInaccessible: boolean = false;

  constructor(
    type: string,
    bubbles: boolean = true,
    cancelable: boolean = false,
    relatedObject: InteractiveObject | null = null,
    shiftKey: boolean = false,
    keyCode: uint = 0,
    direction: string = "none",
  ) {
    super(type, bubbles, cancelable);
    this.relatedObject = relatedObject;
    this.shiftKey = shiftKey;
    this.keyCode = keyCode >>> 0;
    this.direction = direction;
  }

  override clone(): Event {
    return new FocusEvent(
      this.type,
      this.bubbles,
      this.cancelable,
      this.relatedObject,
      this.shiftKey,
      this.keyCode,
      this.direction,
    );
  }

  override toString(): string {
    return this.$describe("FocusEvent", "relatedObject", "shiftKey", "keyCode");
  }
}

nameClass(FocusEvent, "flash.events::FocusEvent");
