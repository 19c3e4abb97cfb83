import { nameClass } from "../../as3/declarations.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** A Sound's request for more: write from 2,048 to 8,192 pairs of floats to `data`, or fewer to end it. */
export class SampleDataEvent extends Event {
  static readonly SAMPLE_DATA: EventType<SampleDataEvent> = "sampleData";

  /** How many pairs have been written so far. */
  position: number;
  data: ByteArray;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    position: number = 0,
    data: ByteArray | null = null,
  ) {
    super(type, bubbles, cancelable);
    this.position = position;
    this.data = data as ByteArray;
  }

  override clone(): Event {
    return new SampleDataEvent(this.type, this.bubbles, this.cancelable, this.position, this.data);
  }

  override toString(): string {
    return this.$describe("SampleDataEvent", "position", "data");
  }
}

nameClass(SampleDataEvent, "flash.events::SampleDataEvent");
