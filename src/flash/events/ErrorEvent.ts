import { nameClass } from "../../as3/declarations.ts";
import type { int } from "../../as3/types.ts";
import type { EventType } from "./dispatch/EventType.ts";
import type { Event } from "./Event.ts";
import { TextEvent } from "./TextEvent.ts";

/** The failure of something asynchronous. One that has no listener is reported as uncaught error #2044. */
export class ErrorEvent extends TextEvent {
  static readonly ERROR: EventType<ErrorEvent> = "error";

  readonly #errorID: int;

  constructor(type: string, bubbles: boolean = false, cancelable: boolean = false, text: string = "", id: int = 0) {
    super(type, bubbles, cancelable, text);
    this.#errorID = id | 0;
  }

  get errorID(): int {
    return this.#errorID;
  }

  override clone(): Event {
    return new ErrorEvent(this.type, this.bubbles, this.cancelable, this.text, this.errorID);
  }

  override toString(): string {
    return this.$describe("ErrorEvent", "text");
  }
}

nameClass(ErrorEvent, "flash.events::ErrorEvent");
