import { nameClass } from "../../as3/declarations.ts";
import type { uint } from "../../as3/types.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** A key going down, again and again while it is held, or coming up. */
export class KeyboardEvent extends Event {
  static readonly KEY_DOWN: EventType<KeyboardEvent> = "keyDown";
  static readonly KEY_UP: EventType<KeyboardEvent> = "keyUp";

  /** The character typed, or 0. */
  charCode: uint;
  /** One of Keyboard's constants. */
  keyCode: uint;
  keyLocation: uint;
  ctrlKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
  /** `ctrlKey` is true for either of these two. */
  controlKey: boolean;
  commandKey: boolean;

  constructor(
    type: string,
    bubbles: boolean = true,
    cancelable: boolean = false,
    charCode: uint = 0,
    keyCode: uint = 0,
    keyLocation: uint = 0,
    ctrlKey: boolean = false,
    altKey: boolean = false,
    shiftKey: boolean = false,
    controlKey: boolean = false,
    commandKey: boolean = false,
  ) {
    super(type, bubbles, cancelable);
    this.charCode = charCode >>> 0;
    this.keyCode = keyCode >>> 0;
    this.keyLocation = keyLocation >>> 0;
    this.ctrlKey = ctrlKey;
    this.altKey = altKey;
    this.shiftKey = shiftKey;
    this.controlKey = controlKey;
    this.commandKey = commandKey;
  }

  /** Has no effect: the display list is drawn as often as the display allows. */
  updateAfterEvent(): void {}

  override clone(): Event {
    return new KeyboardEvent(
      this.type,
      this.bubbles,
      this.cancelable,
      this.charCode,
      this.keyCode,
      this.keyLocation,
      this.ctrlKey,
      this.altKey,
      this.shiftKey,
      this.controlKey,
      this.commandKey,
    );
  }

  override toString(): string {
    return this.$describe("KeyboardEvent", "charCode", "keyCode", "keyLocation", "ctrlKey", "altKey", "shiftKey");
  }
}

nameClass(KeyboardEvent, "flash.events::KeyboardEvent");
