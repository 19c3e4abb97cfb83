import { nameClass } from "../../as3/declarations.ts";
import type { BitmapData } from "../display/BitmapData.ts";
import type { ByteArray } from "../utils/ByteArray.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** The end of a ShaderJob. Its target is in the one of `bitmapData`, `byteArray` and `vector` that is not null. */
export class ShaderEvent extends Event {
  static override readonly COMPLETE: EventType<ShaderEvent> = "complete";

  bitmapData: BitmapData;
  byteArray: ByteArray;
  vector: number[];

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    bitmap: BitmapData | null = null,
    array: ByteArray | null = null,
    vector: number[] | null = null,
  ) {
    super(type, bubbles, cancelable);
    this.bitmapData = bitmap as BitmapData;
    this.byteArray = array as ByteArray;
    this.vector = vector as number[];
  }

  override clone(): Event {
    return new ShaderEvent(this.type, this.bubbles, this.cancelable, this.bitmapData, this.byteArray, this.vector);
  }

  override toString(): string {
    return this.$describe("ShaderEvent", "bitmapData", "byteArray", "vector");
  }
}

nameClass(ShaderEvent, "flash.events::ShaderEvent");
