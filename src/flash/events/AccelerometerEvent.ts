import { nameClass } from "../../as3/declarations.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** A reading of an Accelerometer, in multiples of the earth's gravity. */
export class AccelerometerEvent extends Event {
  static readonly UPDATE: EventType<AccelerometerEvent> = "update";

  /** Milliseconds since the movie started. */
  timestamp: number;
  accelerationX: number;
  accelerationY: number;
  accelerationZ: number;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    timestamp: number = 0,
    accelerationX: number = 0,
    accelerationY: number = 0,
    accelerationZ: number = 0,
  ) {
    super(type, bubbles, cancelable);
    this.timestamp = timestamp;
    this.accelerationX = accelerationX;
    this.accelerationY = accelerationY;
    this.accelerationZ = accelerationZ;
  }

  override clone(): Event {
    const { type, bubbles, cancelable, timestamp, accelerationX, accelerationY, accelerationZ } = this;
    return new AccelerometerEvent(type, bubbles, cancelable, timestamp, accelerationX, accelerationY, accelerationZ);
  }
}

nameClass(AccelerometerEvent, "flash.events::AccelerometerEvent");
