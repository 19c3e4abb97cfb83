import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import type { Event } from "./Event.ts";
import { TextEvent } from "./TextEvent.ts";

/** An event that carries a string, for a program's own use: nothing in Molehill sends one. */
export class DataEvent extends TextEvent {
  static readonly DATA: EventType<DataEvent> = "data";
  static readonly UPLOAD_COMPLETE_DATA: EventType<DataEvent> = "uploadCompleteData";

  get data(): string {
    return this.text;
  }
  set data(value: string) {
    this.text = value;
  }

  override clone(): Event {
    return new DataEvent(this.type, this.bubbles, this.cancelable, this.data);
  }

  override toString(): string {
    return this.$describe("DataEvent", "data");
  }
}

nameClass(DataEvent, "flash.events::DataEvent");
