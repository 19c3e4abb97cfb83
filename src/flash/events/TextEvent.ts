import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** An event that carries text: what was typed, or what follows `event:` in a clicked link. */
export class TextEvent extends Event {
  static readonly LINK: EventType<TextEvent> = "link";
  static readonly TEXT_INPUT: EventType<TextEvent> = "textInput";

  text: string;

  constructor(type: string, bubbles: boolean = false, cancelable: boolean = false, text: string = "") {
    super(type, bubbles, cancelable);
    this.text = text;
  }

  override clone(): Event {
    return new TextEvent(this.type, this.bubbles, this.cancelable, this.text);
  }

  override toString(): string {
    return this.$describe("TextEvent", "text");
  }
}

nameClass(TextEvent, "flash.events::TextEvent");
