import { nameClass } from "../../as3/declarations.ts";
import type { GameInputDevice } from "../ui/GameInputDevice.ts";
import type { EventType } from "./dispatch/EventType.ts";
import { Event } from "./Event.ts";

/** A game controller coming or going. */
export class GameInputEvent extends Event {
  static readonly DEVICE_ADDED: EventType<GameInputEvent> = "deviceAdded";
  static readonly DEVICE_REMOVED: EventType<GameInputEvent> = "deviceRemoved";
  static readonly DEVICE_UNUSABLE: EventType<GameInputEvent> = "deviceUnusable";

  readonly device: GameInputDevice;

  constructor(
    type: string,
    bubbles: boolean = false,
    cancelable: boolean = false,
    device: GameInputDevice | null = null,
  ) {
    super(type, bubbles, cancelable);
    this.device = device as GameInputDevice;
  }

  override clone(): Event {
    return new GameInputEvent(this.type, this.bubbles, this.cancelable, this.device);
  }
}

nameClass(GameInputEvent, "flash.events::GameInputEvent");
