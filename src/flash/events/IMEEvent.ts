import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import type { Event } from "./Event.ts";

import { TextEvent } from "./TextEvent.ts";

/** Never dispatched: the browser shows what is being composed, and the result comes as TEXT_INPUT. */
export class IMEEvent extends TextEvent {
  static readonly IME_COMPOSITION: EventType<IMEEvent> = "imeComposition";
  static readonly IME_START_COMPOSITION: EventType<IMEEvent> = "imeStartComposition";

  imeClient: object | null;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    text: string = "",
    imeClient: object | null = null,
  ) {
    super(type, bubbles, cancelable, text);
    this.imeClient = imeClient;
  }

  override clone(): Event {
    return new IMEEvent(this.type, this.bubbles, this.cancelable, this.text, this.imeClient);
  }

  override toString(): string {
    return this.$describe("IMEEvent", "text", "imeClient");
  }
}

nameClass(IMEEvent, "flash.events::IMEEvent");
